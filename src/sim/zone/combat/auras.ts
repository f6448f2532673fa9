// Auras being put on and taken off.
import { type AuraKind, type EffectOf, isAuraKind } from '../../../content/schema/effects.ts';
import { NEVER, TICKS_PER_SECOND, ticks } from '../../../kernel/time.ts';
import type { Aura } from '../../../protocol/bodies.ts';
import { isHarmful, isPerSource } from '../../../rules/auras.ts';
import { keepAuras, setAuras } from '../../../rules/condition.ts';
import { isBoss } from '../../../rules/ranks.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { kindOf } from './sides.ts';
import { factorOf } from './stats.ts';

function replaces(aura: Aura, held: Aura): boolean {
  if (held.id !== aura.id || held.kind !== aura.kind) return false;
  return held.source === aura.source || (aura.id !== undefined && !isPerSource(aura.kind));
}

/** A new aura replaces one like it from the same source. A named one takes over its stacks. */
export function addAura(zone: Zone, target: Fighter, aura: Aura): void {
  const most = zone.content.auras.get(aura.id ?? '')?.stacks ?? 1;
  const old = target.auras.find((held) => replaces(aura, held));
  if (most > 1) aura.stacks = Math.min(most, (old?.stacks ?? 0) + (aura.stacks ?? 1));
  else delete aura.stacks;
  setAuras(zone.content, target, [...target.auras.filter((held) => held !== old), aura]);
  // The pulse may have been put off until the end of a boon.
  if (target.pulseAt > zone.tick + TICKS_PER_SECOND) target.pulseAt = NEVER;
  if (aura.kind === 'stun' && target.kind === 'character') target.task = null;
  zone.bodies.wake(target);
}

function amountOf({ content }: Zone, source: Fighter, kind: AuraKind, power: number): number {
  if (!isPerSource(kind)) return power;
  return Math.round(source.power * power * (kind === 'burn' ? 1 : factorOf(content, source, 'healing')));
}

export function castAura(
  zone: Zone,
  source: Fighter,
  target: Fighter,
  effect: Pick<EffectOf<'aura'>, 'aura' | 'power' | 'seconds' | 'stacks'>,
): void {
  const named = zone.content.auras.get(effect.aura);
  const kind = named?.kind ?? effect.aura;
  if (!isAuraKind(kind)) return;
  const hinders = kind === 'stun' || kind === 'root' || kind === 'slow';
  if (hinders && target.kind === 'monster' && isBoss(kindOf(zone, target))) return;
  const amount = amountOf(zone, source, kind, effect.power ?? named?.power ?? 0);
  const until = zone.tick + ticks(effect.seconds ?? named?.seconds ?? 0);
  const aura: Aura = named
    ? { kind, amount, source: source.id, until, id: named.id }
    : { kind, amount, source: source.id, until };
  if (effect.stacks) aura.stacks = effect.stacks;
  addAura(zone, target, aura);
}

/** A stun cannot be dispelled. */
export function isDispellable({ content }: Pick<Zone, 'content'>, { kind, id }: Aura, fromFriend: boolean): boolean {
  return kind !== 'stun' && isHarmful(kind) === fromFriend && content.auras.get(id ?? '')?.dispellable !== false;
}

export function dispel(zone: Zone, target: Fighter, isFriend: boolean): void {
  keepAuras(zone.content, target, (aura) => !isDispellable(zone, aura, isFriend));
}
