import { type Codex, entryOf } from '../content/content.ts';
import type { Role } from '../content/schema/classes.ts';
import { MAX_LEVEL } from '../content/schema/common.ts';
import { type Gear, type Item, type Quality, SLOTS, type Slot } from '../content/schema/items.ts';
import { cached } from '../kernel/cached.ts';
import { entriesOf } from '../kernel/extensible.ts';
import { type HeldAura, statFromAuras } from './auras.ts';
import { type Builder, buildOf, type Outfit, roleOf, type Specialist, specOf } from './builds.ts';
import { strengthAt } from './levels.ts';

export const MAX_MANA = 100;
/** At this much wear, gear gives half. */
export const BROKEN = 100;

export interface Wearer extends Specialist {
  readonly level: number;
}

export interface Stats {
  health: number;
  power: number;
}

const QUALITY_FACTORS: Record<Quality, number> = { common: 1, fine: 1.3, rare: 1.6, epic: 2 };

const SLOT_STATS: Record<Slot, Stats> = {
  weapon: { health: 0, power: 3 },
  head: { health: 12, power: 0 },
  chest: { health: 20, power: 0 },
  feet: { health: 10, power: 0 },
  trinket: { health: 4, power: 1 },
};

export function statsOfGear(gear: Gear): Stats {
  const factor = ratingOf(gear);
  const { health, power } = SLOT_STATS[gear.slot];
  return { health: Math.round(health * factor), power: Math.round(power * factor) };
}

export function gearIn(codex: Codex, outfit: Outfit, slot: Slot): Gear | null {
  const id = outfit[slot];
  const item = id === undefined ? undefined : codex.items.get(id);
  return item?.kind === 'gear' ? item : null;
}

export function statsOf(codex: Codex, wearer: Builder & { wear: number; auras?: readonly HeldAura[] }): Stats {
  const base = entryOf(codex.classes, wearer.class);
  const condition = wearer.wear >= BROKEN ? 0.5 : 1;
  let health = base.health * strengthAt(wearer.level);
  let power = base.power * strengthAt(wearer.level);
  for (const slot of SLOTS) {
    const gear = gearIn(codex, wearer.gear, slot);
    if (!gear) continue;
    const stats = statsOfGear(gear);
    health += stats.health * condition;
    power += stats.power * condition;
  }
  health *= Math.max(0.1, 1 + buildOf(codex, wearer).stats.health + statFromAuras(codex, wearer.auras ?? [], 'health'));
  return { health: Math.round(health), power: Math.round(power) };
}

export function suitsClass(gear: Gear, characterClass: string): boolean {
  return gear.classes.length === 0 || gear.classes.includes(characterClass);
}

function canWear(wearer: Wearer, item: Item): item is Gear {
  return item.kind === 'gear' && item.level <= wearer.level && suitsClass(item, wearer.class);
}

/** Its health and power are in proportion to this. */
function ratingOf(gear: Gear | null): number {
  return gear ? strengthAt(gear.level) * QUALITY_FACTORS[gear.quality] * (gear.strength ?? 1) : 0;
}

/** A common piece of the highest level has 100. */
export function scoreOf(gear: Gear | null): number {
  return Math.round((100 * ratingOf(gear)) / strengthAt(MAX_LEVEL));
}

/** The mean over all slots. */
export function gearScoreOf(codex: Codex, outfit: Outfit): number {
  return Math.round(SLOTS.reduce((sum, slot) => sum + scoreOf(gearIn(codex, outfit, slot)), 0) / SLOTS.length);
}

/** What 1% more health is worth to each role, beside 1% more power. */
const HEALTH_WORTH: Record<Role, number> = { tank: 1.2, healer: 0.5, damage: 0.4 };
const TRIGGER_WORTH = 0.02;
/** Of a character in common gear, at level 1. */
const USUAL: Stats = { health: 150, power: 12 };

/** About the share by which a piece makes this wearer better than an empty slot would. */
export function worthOf(codex: Codex, wearer: Wearer, gear: Gear | null): number {
  if (!gear) return 0;
  const { health, power } = SLOT_STATS[gear.slot];
  const basics = power / USUAL.power + (HEALTH_WORTH[roleOf(codex, wearer)] * health) / USUAL.health;
  let worth = (basics * ratingOf(gear)) / strengthAt(wearer.level) + TRIGGER_WORTH * gear.triggers.length;
  const wants = specOf(codex, wearer)?.wants;
  for (const [stat, amount = 0] of entriesOf(gear.stats)) worth += amount * (wants?.[stat] ?? 0);
  return worth;
}

/** Above 0 if it is better than what is worn in its slot. */
export function gainFrom(codex: Codex, wearer: Wearer & { gear: Outfit }, gear: Gear): number {
  return worthOf(codex, wearer, gear) - worthOf(codex, wearer, gearIn(codex, wearer.gear, gear.slot));
}

export function isUpgrade(codex: Codex, wearer: Wearer & { gear: Outfit }, item: Item): boolean {
  if (!canWear(wearer, item) || wearer.gear[item.slot] === item.id) return false;
  // Bots ask this of every vendor's wares.
  const isPlain = item.quality === 'common' && item.triggers.length === 0 && Object.keys(item.stats).length === 0;
  if (isPlain && ratingOf(item) <= ratingOf(gearIn(codex, wearer.gear, item.slot))) return false;
  return gainFrom(codex, wearer, item) > 0;
}

const racks = new WeakMap<Codex['items'], Map<string, Gear[]>>();

function rackOf(codex: Codex, key: string, fill: () => Gear[]): readonly Gear[] {
  const known = cached(racks, codex.items, () => new Map<string, Gear[]>());
  return cached(known, key, fill);
}

/** The pieces of one quality, for any class, at the highest level up to this one at which there are any for their slot. */
export function gearAt(codex: Codex, level: number, quality: Quality): readonly Gear[] {
  return rackOf(codex, `${quality} ${level}`, () => {
    const eligible = [...codex.items.values()].filter(
      (item): item is Gear => item.kind === 'gear' && !item.boss && item.quality === quality && item.level <= level,
    );
    const outdone = (gear: Gear): boolean =>
      eligible.some(
        (other) =>
          other.slot === gear.slot && other.level > gear.level && gear.classes.every((id) => suitsClass(other, id)),
      );
    return eligible.filter((gear) => !outdone(gear));
  });
}

/** The best common piece for each slot: what a new character wears, and what outfitters sell. */
export function commonGearFor(codex: Codex, wearer: Wearer): readonly Gear[] {
  return rackOf(codex, `${wearer.class} wears at ${wearer.level}`, () => {
    const rack = gearAt(codex, wearer.level, 'common');
    return SLOTS.flatMap((slot) => rack.find((gear) => gear.slot === slot && suitsClass(gear, wearer.class)) ?? []);
  });
}

/** For each slot, the best for this wearer of the weakest pieces that have this score, or else of the strongest. */
export function gearWithScore(codex: Codex, wearer: Wearer, score: number): Gear[] {
  const wearable = [...codex.items.values()].filter((item) => canWear(wearer, item));
  return SLOTS.flatMap((slot) => {
    const pieces = wearable.filter((gear) => gear.slot === slot);
    const scores = pieces.map(scoreOf);
    const fitting = Math.min(Math.max(...scores), ...scores.filter((each) => each >= score));
    const alike = pieces.filter((gear) => scoreOf(gear) === fitting);
    return alike.sort((a, b) => worthOf(codex, wearer, b) - worthOf(codex, wearer, a)).slice(0, 1);
  });
}

/** How splendid an outfit looks, from 0 to 3. */
export function gearTierOf(codex: Codex, outfit: Outfit): number {
  const chest = gearIn(codex, outfit, 'chest');
  if (!chest) return 0;
  return Math.min(3, Math.floor(chest.level / 30) + (chest.quality === 'common' ? 0 : 1));
}
