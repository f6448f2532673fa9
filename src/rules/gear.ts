import { type Codex, entryOf } from '../content/content.ts';
import { type Gear, type Item, type Quality, SLOTS, type Slot } from '../content/schema/items.ts';
import { strengthAt } from './levels.ts';

export const MAX_MANA = 100;
/** At this much wear, gear gives half. */
export const BROKEN = 100;

export type Outfit = Partial<Record<Slot, string>>;

export interface Wearer {
  class: string;
  level: number;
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
  const factor = strengthAt(gear.level) * QUALITY_FACTORS[gear.quality];
  const { health, power } = SLOT_STATS[gear.slot];
  return { health: Math.round(health * factor), power: Math.round(power * factor) };
}

export function gearIn(codex: Codex, outfit: Outfit, slot: Slot): Gear | null {
  const id = outfit[slot];
  const item = id === undefined ? undefined : codex.items.get(id);
  return item?.kind === 'gear' ? item : null;
}

export function statsOf(codex: Codex, wearer: Wearer & { gear: Outfit; wear: number }): Stats {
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
  return { health: Math.round(health), power: Math.round(power) };
}

export function suitsClass(gear: Gear, characterClass: string): boolean {
  return gear.classes.length === 0 || gear.classes.includes(characterClass);
}

function canWear(wearer: Wearer, item: Item): item is Gear {
  return item.kind === 'gear' && item.level <= wearer.level && suitsClass(item, wearer.class);
}

/** One number by which to compare pieces for the same slot. */
export function ratingOf(gear: Gear | null): number {
  return gear ? strengthAt(gear.level) * QUALITY_FACTORS[gear.quality] : 0;
}

export function isUpgrade(codex: Codex, wearer: Wearer & { gear: Outfit }, item: Item): boolean {
  return canWear(wearer, item) && ratingOf(item) > ratingOf(gearIn(codex, wearer.gear, item.slot));
}

const racks = new WeakMap<Codex['items'], Map<string, Gear[]>>();

/** The pieces of one quality, for any class, at the highest level up to this one at which there are any for their slot. */
export function gearAt(codex: Codex, level: number, quality: Quality): readonly Gear[] {
  const known = racks.get(codex.items) ?? new Map<string, Gear[]>();
  racks.set(codex.items, known);
  const key = `${quality} ${level}`;
  let rack = known.get(key);
  if (!rack) {
    const eligible = [...codex.items.values()].filter(
      (item): item is Gear => item.kind === 'gear' && item.quality === quality && item.level <= level,
    );
    const outdone = (gear: Gear): boolean =>
      eligible.some(
        (other) =>
          other.slot === gear.slot && other.level > gear.level && gear.classes.every((id) => suitsClass(other, id)),
      );
    rack = eligible.filter((gear) => !outdone(gear));
    known.set(key, rack);
  }
  return rack;
}

/** The best common piece for each slot: what a new character wears, and what outfitters sell. */
export function commonGearFor(codex: Codex, wearer: Wearer): Gear[] {
  const rack = gearAt(codex, wearer.level, 'common');
  return SLOTS.flatMap((slot) => rack.find((gear) => gear.slot === slot && suitsClass(gear, wearer.class)) ?? []);
}

/** How splendid an outfit looks, from 0 to 3. */
export function gearTierOf(codex: Codex, outfit: Outfit): number {
  const chest = gearIn(codex, outfit, 'chest');
  if (!chest) return 0;
  return Math.min(3, Math.floor(chest.level / 30) + (chest.quality === 'common' ? 0 : 1));
}
