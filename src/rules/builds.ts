// What a character's class, specialisation, talents and gear come to. The browser uses this too.

import type { Table } from '../content/content.ts';
import { type Codex, entryOf } from '../content/content.ts';
import type { AbilityChange, Spec, Talent } from '../content/schema/builds.ts';
import type { Ability, CharacterClass, Role } from '../content/schema/classes.ts';
import type { Effect, Passive, Stat, Trigger } from '../content/schema/effects.ts';
import { SLOTS, type Slot } from '../content/schema/items.ts';
import { cached } from '../kernel/cached.ts';
import { EMPTY, orEmpty } from '../kernel/empty.ts';
import { entriesOf } from '../kernel/extensible.ts';
import { shaped } from '../kernel/shapes.ts';

export type Outfit = Partial<Record<Slot, string>>;

export interface Specialist {
  readonly class: string;
  readonly spec?: string | null;
}

export interface Builder extends Specialist {
  readonly level: number;
  readonly talents: readonly string[];
  readonly gear: Readonly<Outfit>;
}

/** `key` is among its owner's cooldowns while it waits. */
export interface OwnTrigger extends Trigger {
  key: string;
}

export interface Build {
  readonly role: Role;
  readonly attack: CharacterClass['attack'];
  readonly threat: number;
  /** Those that it has learned, as its talents have changed them. */
  readonly abilities: readonly Ability[];
  readonly stats: Readonly<Record<Stat, number>>;
  readonly triggers: readonly OwnTrigger[];
}

interface Index {
  specs: Map<string, Spec[]>;
  /** By class and specialisation. */
  offers: Map<string, { abilities: Ability[]; talents: Talent[] }>;
  /** By the ids of an ability and of the talents that change it. */
  changed: Map<string, Ability>;
  /** By class, specialisation, number of abilities, and the talents that change any. */
  learned: Map<string, readonly Ability[]>;
}
const indexes = new WeakMap<Codex, Index>();

function newIndex(codex: Codex): Index {
  const specs = new Map<string, Spec[]>();
  for (const spec of codex.specs.values()) cached(specs, spec.class, () => []).push(spec);
  return { specs, offers: new Map(), changed: new Map(), learned: new Map() };
}

function indexOf(codex: Codex): Index {
  return cached(indexes, codex, newIndex);
}

export function specsOf(codex: Codex, characterClass: string): readonly Spec[] {
  return indexOf(codex).specs.get(characterClass) ?? [];
}

/** Its class's first, if it has chosen none or the pack has lost its own. Undefined if its class has none. */
export function specOf(codex: Codex, who: Specialist): Spec | undefined {
  const chosen = who.spec ? codex.specs.get(who.spec) : undefined;
  return chosen?.class === who.class ? chosen : specsOf(codex, who.class)[0];
}

export function roleOf(codex: Codex, who: Specialist): Role {
  return specOf(codex, who)?.role ?? entryOf(codex.classes, who.class).role;
}

function offerTo(codex: Codex, who: Specialist): { abilities: Ability[]; talents: Talent[] } {
  const spec = specOf(codex, who)?.id ?? null;
  const open = <T extends Ability | Talent>(all: Table<T>): T[] =>
    [...all.values()]
      .filter((each) => each.class === who.class && (each.spec ?? spec) === spec)
      .sort((a, b) => a.level - b.level);
  return cached(indexOf(codex).offers, `${who.class} ${spec}`, () => ({
    abilities: open(codex.abilities),
    talents: open(codex.talents),
  }));
}

/** In the order in which they are learned, those of higher levels included. */
export function abilitiesOf(codex: Codex, who: Specialist): readonly Ability[] {
  return offerTo(codex, who).abilities;
}

/** By level, those of higher levels included. */
export function talentsFor(codex: Codex, who: Specialist): readonly Talent[] {
  return offerTo(codex, who).talents;
}

/** Those that it has chosen and that count now: one of each level. */
export function talentsOf(codex: Codex, who: Omit<Builder, 'gear'>): Talent[] {
  const chosen = talentsFor(codex, who).filter(({ id }) => who.talents.includes(id));
  return chosen.filter(({ level }, at, all) => level <= who.level && all[at + 1]?.level !== level);
}

function strengthened({ auras }: Codex, effect: Effect, factor: number): Effect {
  if (effect.type === 'damage' || effect.type === 'heal') return shaped({ ...effect, power: effect.power * factor });
  if (effect.type !== 'aura') return effect;
  const { kind = effect.aura, power = 0 } = auras.get(effect.aura) ?? {};
  return ['burn', 'renew', 'shield'].includes(kind)
    ? shaped({ ...effect, power: (effect.power ?? power) * factor })
    : effect;
}

function changed(codex: Codex, ability: Ability, change: AbilityChange): Ability {
  if (change.ability !== ability.id) return ability;
  const plus = (field: 'mana' | 'castSeconds' | 'cooldownSeconds' | 'radius'): number =>
    Math.max(0, ability[field] + change[field]);
  return shaped({
    ...ability,
    mana: plus('mana'),
    castSeconds: plus('castSeconds'),
    cooldownSeconds: plus('cooldownSeconds'),
    radius: plus('radius'),
    effects: [...ability.effects.map((effect) => strengthened(codex, effect, 1 + change.power)), ...change.effects],
  });
}

function idsOf(entries: readonly { id: string }[]): string {
  return entries.map(({ id }) => id).join();
}

function changedBy(codex: Codex, ability: Ability, talents: readonly Talent[]): Ability {
  const changing = talents.filter(({ changes }) => changes.some((change) => change.ability === ability.id));
  const changes = changing.flatMap((talent) => talent.changes);
  return cached(indexOf(codex).changed, idsOf([ability, ...changing]), () =>
    changes.reduce((so, change) => changed(codex, so, change), ability),
  );
}

/** Characters who have the same abilities share one list. */
function learnedBy(codex: Codex, who: Builder, talents: readonly Talent[]): readonly Ability[] {
  const open = abilitiesOf(codex, who).filter(({ level }) => level <= who.level);
  const changing = talents.filter(({ changes }) => changes.length > 0);
  const key = `${who.class} ${specOf(codex, who)?.id} ${open.length} ${idsOf(changing)}`;
  return cached(indexOf(codex).learned, key, () => open.map((ability) => changedBy(codex, ability, changing)));
}

const ownTriggers = new WeakMap<Passive, readonly OwnTrigger[]>();

export function triggersOf(passive: Passive): readonly OwnTrigger[] {
  if (passive.triggers.length === 0) return EMPTY;
  return cached(ownTriggers, passive, ({ id, triggers }) =>
    triggers.map(({ on, ability, chance, everySeconds, when, effects }, index) => {
      return { on, ability, chance, everySeconds, when, effects, key: `trigger/${id}/${index}` };
    }),
  );
}

function statsFrom(passives: readonly Passive[]): Record<Stat, number> {
  const sums = {
    damage: 0,
    healing: 0,
    haste: 0,
    crit: 0,
    armour: 0,
    health: 0,
    speed: 0,
    mana: 0,
    threat: 0,
    mending: 0,
    pet: 0,
  };
  for (const { stats } of passives) for (const [stat, amount = 0] of entriesOf(stats)) sums[stat] += amount;
  return sums;
}

function workOut(codex: Codex, who: Builder): Known {
  const [base, spec, talents] = [entryOf(codex.classes, who.class), specOf(codex, who), talentsOf(codex, who)];
  const worn = SLOTS.flatMap((slot) => codex.items.get(who.gear[slot] ?? '') ?? []).filter(
    (item) => item.kind === 'gear',
  );
  const passives: Passive[] = [...(spec ? [spec] : []), ...talents, ...worn];
  return {
    codex,
    level: who.level,
    talents: who.talents,
    role: spec?.role ?? base.role,
    attack: spec?.attack ?? base.attack,
    threat: spec?.threat ?? base.threat,
    abilities: learnedBy(codex, who, talents),
    stats: statsFrom(passives),
    triggers: orEmpty(passives.flatMap(triggersOf)),
  };
}

interface Known extends Build, Pick<Builder, 'level' | 'talents'> {
  readonly codex: Codex;
}
const builds = new WeakMap<Builder, Known>();

/** Every blow and step asks for this, so it is remembered. A list of talents is never changed, only replaced. */
export function buildOf(codex: Codex, who: Builder): Build {
  const known = builds.get(who);
  return known?.codex === codex && known.level === who.level && known.talents === who.talents
    ? known
    : renewBuild(codex, who);
}

/** After a change of class, specialisation or gear. */
export function renewBuild(codex: Codex, who: Builder): Build {
  const build = workOut(codex, who);
  builds.set(who, build);
  return build;
}
