import { z } from 'zod';
import type { CatalogEntry } from '../../../content/schema/bots.ts';
import { catalogEntrySchema } from '../../../content/schema/bots.ts';
import { extensible } from '../../../kernel/extensible.ts';
import { NEVER } from '../../../kernel/time.ts';
import type { BotRecordFields, PlannerFields } from '../../extensions.ts';
import type { StateSlice } from '../../state-slice.ts';
import { withState } from '../../state-slice.ts';
import { goalSchema, ordersSchema } from '../orders.ts';
import type { Personality } from '../personality.ts';
import { personalitySchema } from '../personality.ts';
import { dayPlanSchema } from './day-plan.ts';

export const manualIntentSchema = goalSchema.extend({
  until: z.number(),
  /** What it prepares, for the hour after. */
  next: goalSchema.nullable(),
});
export type ManualIntent = z.output<typeof manualIntentSchema>;

const coreBotRecordSchema = z.strictObject({
  id: z.number(),
  personality: personalitySchema,
  /** Yesterday's and later ones, so that a clock set back finds the day that it left. */
  days: z.array(dayPlanSchema),
  manual: manualIntentSchema.nullable(),
  /** What it would be doing on its own. */
  own: ordersSchema.nullable(),
  /** What its pilot was last told. */
  orders: ordersSchema.nullable(),
  reviewAt: z.number(),
  /** Only the population's nameless may: not the pack's named bots, nor those that the operator has made. */
  mayRetire: z.literal(true).optional(),
});
export type BotRecord = z.output<typeof coreBotRecordSchema> & BotRecordFields;
export const botRecordSchema = extensible<BotRecord>(coreBotRecordSchema);

const corePlannerSchema = z.strictObject({
  catalog: z.array(catalogEntrySchema),
  /** How many of the population have been made. Bots that the operator spawns do not count. */
  drafted: z.number(),
  /** In order of id. */
  bots: z.array(botRecordSchema),
  /** How many bots are to be online, while they are still coming in. */
  awaited: z.number().nullable(),
  /** The veteran that has been logged out to retire, and when that is settled. */
  retiring: z.strictObject({ bot: z.number(), at: z.number() }).optional(),
});
export type PlannerState = z.output<typeof corePlannerSchema> & PlannerFields;
export const plannerStateSchema = extensible<PlannerState>(corePlannerSchema);

export function newPlannerState(catalog: CatalogEntry[], slices: readonly StateSlice<PlannerFields>[]): PlannerState {
  return withState({ catalog, drafted: 0, bots: [], awaited: null }, slices, undefined);
}

export function newBotRecord(
  id: number,
  personality: Personality,
  slices: readonly StateSlice<BotRecordFields>[],
): BotRecord {
  const own = { id, personality, days: [], manual: null, own: null, orders: null, reviewAt: NEVER };
  return withState(own, slices, undefined);
}
