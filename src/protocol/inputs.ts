import { z } from 'zod';
import type { Intent } from '../content/schema/bots.ts';
import { catalogEntrySchema, TRAITS } from '../content/schema/bots.ts';
import { LANGUAGES } from '../content/schema/common.ts';
import { extensible } from '../kernel/extensible.ts';
import { nameOfType } from '../kernel/schemas.ts';
import { commandSlot } from './commands.ts';
import type { AnyOf, Inputs } from './extensions.ts';
import { pluginInputSchema } from './plugin-messages.ts';
import type { Outcome } from './refusals.ts';

export const characterSheetSchema = z.strictObject({
  name: z.string(),
  faction: z.string(),
  class: z.string(),
  /** Without this, it has yet to choose. */
  spec: z.string().optional(),
  /** Without this, it wears common gear. */
  gearScore: z.number().optional(),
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
  intent: z.strictObject({ intent: nameOfType<Intent>(), seconds: z.number() }).nullable(),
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

const coreInputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('command'), who: z.number(), command: commandSlot }),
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
    intent: nameOfType<Intent>(),
    place: z.string(),
    seconds: z.number(),
  }),
  /** Days that are already planned stay as they are. */
  z.strictObject({ type: z.literal('catalog'), entries: z.array(catalogEntrySchema) }),
  /** Adds bots or logs the surplus out; deletes none. */
  z.strictObject({ type: z.literal('population'), bots: z.number() }),
  /** Sets the realm's clock. */
  z.strictObject({ type: z.literal('clock'), clock: z.number() }),
  /** Logs out every character that has an account, as its connection is gone, starts leaders' idle counts afresh, and drops manual preparations. */
  z.strictObject({ type: z.literal('restarted') }),
  pluginInputSchema,
]);
/** Everything that reaches a realm from outside. Each gets one reply. */
export type Input = z.output<typeof coreInputSchema> | AnyOf<Inputs>;
export const inputSlot = extensible<Input>(coreInputSchema);

export interface Reply {
  /** What `submit` returned for the input. */
  ticket: number;
  outcome: Outcome;
}
