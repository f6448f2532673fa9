// What a MU client is shown for the pack's classes, maps, creatures and items.

import { type Content, entryOf } from '../../content/content.ts';
import type { Item } from '../../content/schema/items.ts';
import type { MuItem, MuNumbers } from '../../content/schema/mu.ts';
import type { Pose } from '../../protocol/commands.ts';
import type { EntityView } from '../../protocol/views.ts';
import type { Dialect } from '../wire/dialect.ts';
import { EQUIPMENT, type ItemCode } from '../wire/looks.ts';

const FIRST_ARMOUR_GROUP = 7;
const BOW_GROUP = 4;
const SITTING = 2;
/** MU's gear glows more with each of its 15 levels. */
const LEVELS_PER_GEAR_TIER = 3;
const LEVELS_PER_ITEM_LEVEL = 8;
/** Gear has no durability of its own here. */
const AS_NEW = 255;
const MOST_SHOWN = 255;

export function mapNumberOf({ maps, otherMaps }: MuNumbers, map: string): number {
  return maps[map] ?? otherMaps;
}

/** A bow is held in the left hand. */
export function handFor(group: number): number {
  return group === BOW_GROUP ? EQUIPMENT.leftHand : EQUIPMENT.rightHand;
}

export function appearanceOf(
  dialect: Dialect,
  { classes }: MuNumbers,
  className: string,
  gearTier = 0,
  pose: Pose = 'stand',
): Buffer {
  const look = classes[className] ?? Object.values(classes)[0];
  const level = gearTier * LEVELS_PER_GEAR_TIER;
  const worn: (ItemCode | undefined)[] = [];
  if (look) worn[handFor(look.weapon.group)] = { level, ...look.weapon };
  const set = look?.armour[gearTier] ?? look?.armour.at(-1);
  for (let slot = EQUIPMENT.helm; set !== undefined && slot <= EQUIPMENT.boots; slot++) {
    worn[slot] = { group: FIRST_ARMOUR_GROUP + slot - EQUIPMENT.helm, number: set, level };
  }
  return dialect.appearanceBytes(look?.number ?? 0, pose === 'sit' || pose === 'sleep' ? SITTING : 0, worn);
}

/** Undefined for what is not shown as a monster or an NPC. */
export function typeNumberOf(content: Content, numbers: MuNumbers, entity: EntityView): number | undefined {
  switch (entity.kind) {
    case 'monster':
    case 'pet':
      return numbers.monsters[entity.monster] ?? numbers.creatures[entryOf(content.monsters, entity.monster).creature];
    case 'npc':
      return numbers.npcs[entity.npc] ?? numbers.figures[entryOf(content.npcs, entity.npc).figure];
    case 'structure':
      return numbers.structures[entity.structure];
    case 'fitting':
      return numbers.fittings[entity.fitting]?.[entity.number - 1] ?? numbers.fittings[entity.fitting]?.at(-1);
    default:
      return undefined;
  }
}

export function muItemOf(numbers: MuNumbers, item: Item): MuItem {
  return (
    numbers.items[item.id] ??
    (item.kind === 'gear' ? numbers.gear[item.icon] : numbers.goods[item.icon]) ??
    numbers.otherItems
  );
}

/** How many of a stack a client shows. Gear has no count, so a stack of it looks like one piece. */
export function shownCountOf(item: Item, count: number): number {
  return Math.min(count, item.kind === 'gear' ? 1 : MOST_SHOWN);
}

/** A stack's count goes in the byte for durability. */
export function durabilityOf(item: Item, count: number): number {
  return item.kind === 'gear' ? AS_NEW : shownCountOf(item, count);
}

export function itemDataOf(dialect: Dialect, numbers: MuNumbers, item: Item, count: number): Buffer {
  const { item: code, level } = muItemOf(numbers, item);
  const shown = item.kind === 'gear' ? Math.floor(item.level / LEVELS_PER_ITEM_LEVEL) : level;
  return dialect.itemBytes({ level: shown, ...code }, durabilityOf(item, count));
}
