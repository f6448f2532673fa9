// What commands are made of, with the limits on what a player may send. The reference shows the descriptions.
import { z } from 'zod';
import { MAX_MAP_SIDE } from '../content/world-map.ts';

export const MAX_CHAT_LENGTH = 240;

export const MOST_ZEN = 1_000_000_000_000;

export const MOST_IN_A_DEAL = 999;

export const MOST_STACKS_IN_A_DEAL = 8;

export const coordinateField = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1)
  .describe('A tile of the map.');

export const entityField = z.int().positive().describe('The `id` of something in view.');

export const idField = z.string().min(1).max(80).describe('An id in the pack.');

export const nameField = z.string().max(40);

export const countField = z.int().min(1).max(MOST_IN_A_DEAL);

export const zenField = z.int().min(0).max(MOST_ZEN);

export const goodsFields = {
  zen: zenField,
  items: z.array(z.strictObject({ item: idField, count: countField })).max(MOST_STACKS_IN_A_DEAL),
};

export const priceField = zenField
  .optional()
  .describe('The Zen that the player was shown, with any tax. The command is refused if it now costs something else.');

export function command<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  does: string,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields }).describe(does);
}
