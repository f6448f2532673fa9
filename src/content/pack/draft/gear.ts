import { z } from 'zod';
import { power } from '../../../kernel/arithmetic.ts';
import { ICONS } from '../../icons.ts';
import { id, level } from '../../schema/common.ts';
import { type StatChanges, statsSchema } from '../../schema/effects.ts';
import { type Gear, QUALITIES, SLOTS } from '../../schema/items.ts';
import type { Located } from '../files/origin.ts';

/** Three of these make an item's name, which may have 60 characters. */
const namePart = z.string().min(1).max(19);
const amount = z.number().min(0).max(1_000_000);

/** Stands for one item for every tier, piece and quality. */
export const gearSchema = z.strictObject({
  price: z
    .strictObject({
      base: amount.describe('The Zen that every item costs at least, before its quality counts.'),
      perLevelSquared: amount.describe('The Zen added for each unit of the level squared.'),
    })
    .describe('An item costs (base + perLevelSquared × level²) × priceFactor Zen.'),
  qualities: z
    .partialRecord(
      z.enum(QUALITIES),
      z.strictObject({
        prefix: namePart.optional().describe('The word before the item\'s name, such as "Fine".'),
        priceFactor: amount.describe('A factor on the price.'),
        bonus: amount.default(0).describe('A factor on the `stats` of items of this quality.'),
      }),
    )
    .describe('The qualities in which each item is made.'),
  stats: z.array(statsSchema).default([]).describe('Each item gets one of these, in turn.'),
  tiers: z
    .array(
      z.strictObject({
        id: id.describe('The tier\'s part of the item id, as "jade" in "jade-spear".'),
        name: namePart.describe('The tier\'s part of the item name, as "Jade" in "Jade Spear".'),
        level: level.describe('The level needed to wear this tier.'),
      }),
    )
    .min(1)
    .describe('The materials, each for one level.'),
  pieces: z
    .array(
      z.strictObject({
        id: id.describe('The piece\'s part of the item id, as "spear" in "jade-spear".'),
        name: namePart.describe('The piece\'s part of the item name, as "Spear" in "Jade Spear".'),
        slot: z.enum(SLOTS).describe('Where it is worn.'),
        icon: z.enum(ICONS).describe('The icon that is shown for it.'),
        classes: z.array(id).default([]).describe('The ids of the classes that may wear it. If empty, all may.'),
      }),
    )
    .min(1)
    .describe('The kinds of weapon and armour.'),
});
export type GearPlan = z.output<typeof gearSchema>;

function scaled(stats: StatChanges | undefined, factor: number): StatChanges {
  const entries = Object.entries(factor > 0 ? (stats ?? {}) : {});
  return Object.fromEntries(entries.map(([stat, amount]) => [stat, Math.round(1000 * amount * factor) / 1000]));
}

/** Ids run `iron-sword`, `fine-iron-sword`, and so on. Each item's origin is its piece. */
export function expandGear({ value: plan, origin }: Located<GearPlan>): Located<Gear>[] {
  const items: Located<Gear>[] = [];
  for (const [tierIndex, tier] of plan.tiers.entries()) {
    const commonPrice = plan.price.base + plan.price.perLevelSquared * power(tier.level, 2);
    for (const [index, piece] of plan.pieces.entries()) {
      const pieceOrigin = origin.at('pieces', index);
      for (const [rank, quality] of QUALITIES.entries()) {
        const grade = plan.qualities[quality];
        if (!grade) continue;
        const value: Gear = {
          id: `${quality === 'common' ? '' : `${quality}-`}${tier.id}-${piece.id}`,
          name: `${grade.prefix ?? ''} ${tier.name} ${piece.name}`.trim(),
          icon: piece.icon,
          quality,
          level: tier.level,
          price: Math.round(commonPrice * grade.priceFactor),
          kind: 'gear',
          slot: piece.slot,
          classes: piece.classes,
          stats: scaled(plan.stats[(tierIndex + index + rank) % plan.stats.length], grade.bonus),
          triggers: [],
        };
        items.push({ value, origin: pieceOrigin });
      }
    }
  }
  return items;
}
