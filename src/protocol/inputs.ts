import { z } from 'zod';
import { catalogEntrySchema, INTENTS, TRAITS } from '../content/schema/bots.ts';
import { LANGUAGES } from '../content/schema/common.ts';
import { SIEGE_STATES, WORKS } from '../content/schema/siege.ts';
import { commandSchema } from './commands.ts';
import type { Outcome } from './refusals.ts';
import { SIDES } from '../features/siege/protocol.ts';

export const characterSheetSchema = z.strictObject({
  name: z.string(),
  faction: z.string(),
  class: z.string(),
  /** Null for the pack's first. */
  profession: z.string().nullable(),
  level: z.number(),
  zen: z.number(),
  /** Null for its faction's capital. */
  place: z.string().nullable(),
  /** Whether it carries the pack's starter kit. */
  starterKit: z.boolean(),
  /** A character with an account waits offline for that account's client. */
  account: z.string().nullable(),
});
export type CharacterSheet = z.output<typeof characterSheetSchema>;

/** What is left out is drawn as for any other bot. */
export const botSheetSchema = z.strictObject({
  traits: z.partialRecord(z.enum(TRAITS), z.number()),
  language: z.enum(LANGUAGES).nullable(),
  /** A manual intent where it stands. */
  intent: z.strictObject({ intent: z.enum(INTENTS), seconds: z.number() }).nullable(),
});
export type BotSheet = z.output<typeof botSheetSchema>;

/** An operator's change to one character, online or not. */
export const stagingSchema = z.discriminatedUnion('type', [
  /** On the nearest tile where one can stand. */
  z.strictObject({ type: z.literal('place'), map: z.string(), x: z.number(), y: z.number() }),
  z.strictObject({ type: z.literal('give'), item: z.string(), count: z.number() }),
  z.strictObject({ type: z.literal('kill') }),
  z.strictObject({ type: z.literal('revive') }),
  z.strictObject({ type: z.literal('phase'), phase: z.number() }),
]);
export type Staging = z.output<typeof stagingSchema>;

/** An operator's change to guilds, which are given by name. */
export const guildStagingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('create'), guild: z.string(), master: z.number() }),
  z.strictObject({ type: z.literal('add'), guild: z.string(), who: z.number(), rank: z.enum(['assistant', 'member']) }),
  /** `who` becomes the master, and joins first if need be. */
  z.strictObject({ type: z.literal('master'), guild: z.string(), who: z.number() }),
  /** `ally` joins the alliance of `guild`. */
  z.strictObject({ type: z.literal('ally'), guild: z.string(), ally: z.string() }),
]);
export type GuildStaging = z.output<typeof guildStagingSchema>;

export const siegeStagingSchema = z.discriminatedUnion('type', [
  /** A whole cycle now, or back to the calendar. */
  z.strictObject({ type: z.enum(['start', 'resume']) }),
  /** Steps forward to the state, and stays there. */
  z.strictObject({ type: z.literal('state'), state: z.enum(SIEGE_STATES) }),
  z.strictObject({ type: z.literal('owner'), guild: z.string() }),
  /** With null, the guild is on no side. */
  z.strictObject({ type: z.literal('side'), guild: z.string(), side: z.enum(SIDES).nullable() }),
  z.strictObject({ type: z.literal('damage'), kind: z.enum(WORKS), number: z.number(), amount: z.number() }),
]);
export type SiegeStaging = z.output<typeof siegeStagingSchema>;

/** Everything that reaches a realm from outside. Each gets one reply. */
export const inputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('command'), who: z.number(), command: commandSchema }),
  z.strictObject({ type: z.literal('stage'), who: z.number(), staging: stagingSchema }),
  /** The reply's result is `{ id, name }`. */
  z.strictObject({
    type: z.literal('create'),
    sheet: characterSheetSchema,
    bot: botSheetSchema.nullable(),
    /** Unlike the operator, a player may not choose a name that passes for someone else. */
    byPlayer: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('login'), who: z.number() }),
  /** With `afterFight`, one that is in a fight stays until that is over, for 30 s at most. The reply's result then has `stays`. */
  z.strictObject({ type: z.literal('logout'), who: z.number(), afterFight: z.boolean().optional() }),
  /** For good, with all that it owns. It must be a person's, offline and in no guild. */
  z.strictObject({ type: z.literal('delete'), who: z.number() }),
  z.strictObject({
    type: z.literal('intent'),
    who: z.number(),
    intent: z.enum(INTENTS),
    place: z.string(),
    seconds: z.number(),
  }),
  /** A manual preparation in the capital `place`, and then an hour of the intent. */
  z.strictObject({
    type: z.literal('prepare'),
    who: z.number(),
    intent: z.enum(INTENTS),
    place: z.string(),
    seconds: z.number(),
  }),
  /** Runs the group manager now, however long the preparations still have. */
  z.strictObject({ type: z.literal('manage') }),
  /** Has a bot leave its party when it is free to, or drop a pending invitation. */
  z.strictObject({ type: z.literal('dismiss'), who: z.number() }),
  /** Days that are already planned stay as they are. */
  z.strictObject({ type: z.literal('catalog'), entries: z.array(catalogEntrySchema) }),
  z.strictObject({ type: z.literal('guild'), staging: guildStagingSchema }),
  z.strictObject({ type: z.literal('siege'), staging: siegeStagingSchema }),
  /** Adds bots or logs the surplus out; deletes none. */
  z.strictObject({ type: z.literal('population'), bots: z.number() }),
  /** Sets the realm's clock. */
  z.strictObject({ type: z.literal('clock'), clock: z.number() }),
  /** Logs out every character that has an account, as its connection is gone, starts leaders' idle counts afresh, and drops manual preparations. */
  z.strictObject({ type: z.literal('restarted') }),
]);
export type Input = z.output<typeof inputSchema>;

export interface Reply {
  /** What `submit` returned for the input. */
  ticket: number;
  outcome: Outcome;
}
