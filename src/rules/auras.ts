// What a body's auras come to, and the conditions that ask about them. The browser uses these too.

import type { Codex } from '../content/content.ts';
import type { AuraKind, Condition, Stat } from '../content/schema/effects.ts';
import { cached } from '../kernel/cached.ts';
import { entriesOf } from '../kernel/extensible.ts';
import { type Point, within } from '../kernel/geometry.ts';

export interface HeldAura {
  readonly kind?: AuraKind;
  readonly id?: string;
  readonly source: number;
  readonly stacks?: number;
}

export interface Subject extends Readonly<Point> {
  readonly id: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly auras: readonly HeldAura[];
}

export interface User extends Subject {
  readonly mana: number;
  readonly hasPet: boolean;
}

export function isHarmful(kind: AuraKind): boolean {
  return kind === 'burn' || kind === 'slow' || kind === 'root' || kind === 'stun' || kind === 'bane';
}

/** A body holds one of these from each source, and one in all of any other named aura. */
export function isPerSource(kind: AuraKind | undefined): boolean {
  return kind === 'burn' || kind === 'renew' || kind === 'shield';
}

/** Of an aura with this id or kind. Another's damage, healing or shield does not count as the user's own. */
export function stacksOf({ auras }: Pick<Subject, 'auras'>, aura: string, user: number): number {
  for (const held of auras) {
    const isIt = held.id === aura ? held.source === user || !isPerSource(held.kind) : held.kind === aura;
    if (isIt) return held.stacks ?? 1;
  }
  return 0;
}

const changes = new WeakMap<Codex, Map<Stat, Map<string, number>>>();

/** The few auras that change each stat, and by how much. */
function changesByStat(codex: Codex): Map<Stat, Map<string, number>> {
  const byStat = new Map<Stat, Map<string, number>>();
  for (const { id, stats } of codex.auras.values())
    for (const [stat, amount = 0] of entriesOf(stats))
      cached(byStat, stat, () => new Map<string, number>()).set(id, amount);
  return byStat;
}

export function statFromAuras(codex: Codex, auras: readonly HeldAura[], stat: Stat): number {
  const amounts = auras.length > 0 ? cached(changes, codex, changesByStat).get(stat) : undefined;
  let sum = 0;
  if (amounts) for (const { id, stacks = 1 } of auras) if (id !== undefined) sum += (amounts.get(id) ?? 0) * stacks;
  return sum;
}

/** `slack` is added to the target's share of health. */
export function holds(condition: Condition | undefined, user: User, target: Subject, slack = 0): boolean {
  if (!condition) return true;
  const { has, lacks, targetHas, targetLacks, stacks = 1, below, targetBelow, targetAbove } = condition;
  const { targetWithin, targetBeyond, manaBelow, pet } = condition;
  const share = target.health / target.maxHealth + slack;
  return (
    (has === undefined || stacksOf(user, has, user.id) >= stacks) &&
    (lacks === undefined || stacksOf(user, lacks, user.id) === 0) &&
    (targetHas === undefined || stacksOf(target, targetHas, user.id) >= stacks) &&
    (targetLacks === undefined || stacksOf(target, targetLacks, user.id) === 0) &&
    (below === undefined || user.health / user.maxHealth < below) &&
    (targetBelow === undefined || share < targetBelow) &&
    (targetAbove === undefined || share > targetAbove) &&
    (targetWithin === undefined || within(user, target, targetWithin)) &&
    (targetBeyond === undefined || !within(user, target, targetBeyond)) &&
    (manaBelow === undefined || user.mana < manaBelow) &&
    (pet === undefined || user.hasPet === pet)
  );
}
