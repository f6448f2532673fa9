import { z } from 'zod';
import { SIEGE_STATES, WORKS } from '../../../content/schema/siege.ts';
import { goodsSchema } from '../../../protocol/goods.ts';
import { ticketSchema } from '../../../protocol/messages.ts';
import { PLANS } from './army.ts';
import { battleRecordSchema } from './battle-record.ts';
import { battleReportSchema } from './battle-report.ts';
import { siegeStatusSchema, workRecordSchema } from './castle.ts';
import { sideSchema } from './sides.ts';

export const siegeStagingSchema = z.discriminatedUnion('type', [
  /** A whole cycle now, or back to the calendar. */
  z.strictObject({ type: z.enum(['start', 'resume']) }),
  /** Steps forward to the state, and stays there. */
  z.strictObject({ type: z.literal('state'), state: z.enum(SIEGE_STATES) }),
  z.strictObject({ type: z.literal('owner'), guild: z.string() }),
  /** With null, the guild is on no side. */
  z.strictObject({ type: z.literal('side'), guild: z.string(), side: sideSchema.nullable() }),
  /** With null, its commander chooses again. */
  z.strictObject({ type: z.literal('plan'), side: sideSchema, plan: z.enum(PLANS).nullable() }),
  z.strictObject({ type: z.literal('damage'), kind: z.enum(WORKS), number: z.number(), amount: z.number() }),
]);

export type SiegeStaging = z.output<typeof siegeStagingSchema>;

/** For a zone itself. All but the first are for the castle's. */
export const siegeNewsSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('siege-status'),
    zone: z.string(),
    siegeStatus: siegeStatusSchema,
    ticket: ticketSchema,
  }),
  z.strictObject({
    type: z.literal('castle-damage'),
    zone: z.string(),
    kind: z.enum(WORKS),
    number: z.number(),
    amount: z.number(),
    ticket: ticketSchema,
  }),
  z.strictObject({
    type: z.literal('castle-plan'),
    zone: z.string(),
    side: sideSchema,
    plan: z.enum(PLANS).nullable(),
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('castle-list'), zone: z.string(), kind: z.enum(WORKS), ticket: ticketSchema }),
]);

export type SiegeNews = z.output<typeof siegeNewsSchema>;

export const siegeMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tax'), goods: goodsSchema }),
  z.strictObject({ type: z.literal('captured'), by: z.number(), side: sideSchema }),
  z.strictObject({ type: z.literal('castle-records'), works: z.array(workRecordSchema) }),
  /** Those who were in the battle long enough for its reward. */
  z.strictObject({ type: z.literal('veterans'), ids: z.array(z.number()) }),
  /** The guilds that command the two sides. */
  z.strictObject({ type: z.literal('truce-betrayed'), by: z.number(), of: z.number() }),
  z.strictObject({
    type: z.literal('battle-fought'),
    record: battleRecordSchema,
    works: battleReportSchema.shape.works,
  }),
  siegeNewsSchema,
]);

export const siegeInputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('siege'), staging: siegeStagingSchema }),
]);
