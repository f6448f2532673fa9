import { z } from 'zod';
import { MOTIVES } from './protocol.ts';

const entryId = z.number().nullable();

/** How a guild has fared. */
const fortunesSchema = z.strictObject({
  /** Battles in a row that it has lost, or with a minus won, and the entry that last told of that. */
  losses: z.number(),
  battleEntry: entryId,
  /** If it has split off from another: when, by the realm's clock, and the entry about that. */
  split: z.strictObject({ at: z.number(), entry: entryId }).nullable(),
  /** The person in whose absence a bot leads it. */
  regentFor: z.number().nullable(),
});
export type Fortunes = z.output<typeof fortunesSchema>;

/** Bad blood between two guilds. It is a feud while `feud` is the entry that began one. */
const rivalrySchema = z.strictObject({
  guilds: z.tuple([z.number(), z.number()]),
  heat: z.number(),
  /** The latest entries that added to it. */
  grievances: z.array(z.number()),
  feud: entryId,
});
export type Rivalry = z.output<typeof rivalrySchema>;

export const politicsRealmSchema = z.strictObject({
  /** By guild. */
  fortunes: z.record(z.number(), fortunesSchema),
  rivalries: z.array(rivalrySchema),
});

/** A bot on its way from one guild to another. With `founds` it is to found one, and the others follow it. */
const departureSchema = z.strictObject({
  bot: z.number(),
  from: z.number(),
  /** The character whose guild it is to join, or NOBODY. */
  joins: z.number(),
  founds: z.string().nullable(),
  motive: z.enum(MOTIVES),
  about: z.number(),
  causes: z.array(z.number()),
  until: z.number(),
});
export type Departure = z.output<typeof departureSchema>;

export const politicsPlannerSchema = z.strictObject({ departures: z.array(departureSchema) });

export const politicsRecordSchema = z.strictObject({
  /** Its latest change of guild: the one that it left, and the tick. */
  lastChange: z.strictObject({ from: z.number(), at: z.number() }).nullable(),
});

export const politicsOrdersSchema = z.strictObject({
  /** The guilds with which its own is in a feud. */
  feuds: z.array(z.number()),
});

declare module '../../sim/extensions.ts' {
  interface RealmFields extends z.output<typeof politicsRealmSchema> {}
  interface PlannerFields extends z.output<typeof politicsPlannerSchema> {}
  interface BotRecordFields extends z.output<typeof politicsRecordSchema> {}
  interface OrdersFields extends z.output<typeof politicsOrdersSchema> {}
}
