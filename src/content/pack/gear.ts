import { z } from 'zod';
import { power } from '../../kernel/arithmetic.ts';
import { ICONS } from '../looks.ts';
import { id, level } from '../schema/common.ts';
import { type Gear, QUALITIES, SLOTS } from '../schema/items.ts';
import type { Located } from './origin.ts';

/** Three of these make an item's name, which may have 60 characters. */
const namePart = z.string().min(1).max(19);
const amount = z.number().min(0).max(1_000_000);

/** Stands for one item for every tier, piece and quality. */
export const gearSchema = z.strictObject({
  price: z.strictObject({ base: amount, perLevelSquared: amount }),
  qualities: z.partialRecord(z.enum(QUALITIES), z.strictObject({ prefix: namePart.optional(), priceFactor: amount })),
  tiers: z.array(z.strictObject({ id, name: namePart, level })).min(1),
  pieces: z
    .array(
      z.strictObject({
        id,
        name: namePart,
        slot: z.enum(SLOTS),
        icon: z.enum(ICONS),
        classes: z.array(id).default([]),
      }),
    )
    .min(1),
});
export type GearPlan = z.output<typeof gearSchema>;

/** Ids run `iron-sword`, `fine-iron-sword`, and so on. Each item's origin is its piece. */
export function expandGear({ value: plan, origin }: Located<GearPlan>): Located<Gear>[] {
  const items: Located<Gear>[] = [];
  for (const tier of plan.tiers) {
    const commonPrice = plan.price.base + plan.price.perLevelSquared * power(tier.level, 2);
    for (const [index, piece] of plan.pieces.entries()) {
      const pieceOrigin = origin.at('pieces', index);
      for (const quality of QUALITIES) {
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
        };
        items.push({ value, origin: pieceOrigin });
      }
    }
  }
  return items;
}
