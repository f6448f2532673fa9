import { z } from 'zod';
import { difficultySchema } from '../content/schema/instances.ts';
import { characterSchema, characterSummarySchema } from './bodies.ts';
import { commandSlot } from './commands.ts';
import type { Announcement, GameEvent } from './events.ts';
import { CONVEYANCES } from './events.ts';
import type { AnyOf, Messages } from './extensions.ts';
import { goodsSchema } from './goods.ts';
import type { Reply } from './inputs.ts';
import { stagingSchema } from './inputs.ts';
import type { PluginMessage } from './plugin-messages.ts';
import type { Outcome } from './refusals.ts';
import { refusalSchema } from './refusals.ts';

type Added = PluginMessage | AnyOf<Messages>;

/** The number of the input that waits for a reply, or null. */
export const ticketSchema = z.number().nullable();
export type Ticket = z.output<typeof ticketSchema>;

/** The realm has found the character a place in the zone `to`. */
export const transferSchema = z.strictObject({
  type: z.literal('transfer'),
  who: z.number(),
  to: z.string(),
  map: z.string(),
  x: z.number(),
  y: z.number(),
  by: z.enum(CONVEYANCES),
  ticket: ticketSchema,
});
export type Transfer = z.output<typeof transferSchema>;

/** If it does not fit into the bag, it goes back to the realm, which tries again later. */
export const parcelSchema = z.strictObject({
  type: z.literal('parcel'),
  who: z.number(),
  goods: goodsSchema,
  /** Why the goods are being sent back, if they are. */
  refusal: refusalSchema.nullable(),
  ticket: ticketSchema,
});
export type Parcel = z.output<typeof parcelSchema>;

/** How a copy of a dungeon or raid is to be. `slain` lists the packs of its dead bosses. */
export const copyTermsSchema = z.strictObject({
  id: z.number(),
  level: z.number(),
  difficulty: difficultySchema,
  slain: z.array(z.number()),
});
export type CopyTerms = z.output<typeof copyTermsSchema>;

/** For whoever runs the zones. */
export const zoneOrderSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open-zone'), zone: z.string(), map: z.string(), copy: copyTermsSchema }),
  z.strictObject({ type: z.literal('close-zone'), zone: z.string() }),
]);
export type ZoneOrder = z.output<typeof zoneOrderSchema>;

/** Goes to whichever zone holds the character, or to the realm while it is offline. */
export const characterMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('command'), who: z.number(), command: commandSlot, ticket: ticketSchema }),
  z.strictObject({ type: z.literal('stage'), who: z.number(), staging: stagingSchema, ticket: ticketSchema }),
  transferSchema,
  parcelSchema,
  /** Something has happened to it in the realm that a feature wants to hear of. */
  z.strictObject({ type: z.literal('event'), who: z.number(), event: z.custom<GameEvent>(), ticket: z.null() }),
  /** Out of its copy: to where it was taken from, or to the door. */
  z.strictObject({ type: z.literal('return'), who: z.number(), ticket: z.null() }),
  /** Its team's leader is in another zone of this map. */
  z.strictObject({ type: z.literal('rejoin'), who: z.number(), map: z.string(), ticket: z.null() }),
  z.strictObject({
    type: z.literal('logout'),
    who: z.number(),
    afterFight: z.boolean().optional(),
    ticket: ticketSchema,
  }),
  /** For one that is online, and may be waiting to log out. */
  z.strictObject({ type: z.literal('login'), who: z.number(), ticket: ticketSchema }),
]);
export type CharacterMessage = z.output<typeof characterMessageSchema> | Extract<Added, { who: number }>;

/** For a zone itself. */
export type ZoneMessage = Extract<Added, { zone: string }>;

/** A character that changes map, or logs in, is this one message. The realm may pass it to an annex instead. */
export const arrivalSchema = z.strictObject({
  type: z.literal('arrive'),
  zone: z.string(),
  character: characterSchema,
  /** The operator has chosen the place, so it may be one where the character could not go. */
  placed: z.literal(true).optional(),
  ticket: ticketSchema,
});
export type Arrival = z.output<typeof arrivalSchema>;

/** A command that the realm decides. `goods` have been taken from the character, and go back if it is refused. */
export const requestSchema = z.strictObject({
  type: z.literal('request'),
  from: z.number(),
  alive: z.boolean(),
  command: commandSlot,
  goods: goodsSchema.nullable(),
  ticket: ticketSchema,
});
export type RealmRequest = z.output<typeof requestSchema>;

export const realmMessageSchema = z.discriminatedUnion('type', [
  requestSchema,
  z.strictObject({ type: z.literal('undelivered'), to: z.number(), goods: goodsSchema }),
  z.strictObject({
    type: z.literal('enter'),
    from: z.number(),
    map: z.string(),
    x: z.number(),
    y: z.number(),
    by: z.enum(CONVEYANCES),
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('summary'), summary: characterSummarySchema }),
  z.strictObject({ type: z.literal('departed'), character: characterSchema, ticket: ticketSchema }),
]);
export type RealmMessage =
  z.output<typeof realmMessageSchema> | Exclude<Added, { who: number } | { zone: string } | { bot: number }>;

/** Plain data from one owner to another. It arrives on the next tick. */
export type Message = CharacterMessage | Arrival | ZoneMessage | ZoneOrder | RealmMessage;

/** What one owner puts out in one tick. */
export interface Outbox {
  messages: Message[];
  announcements: Announcement[];
  replies: Reply[];
}

export function emptyOutbox(): Outbox {
  return { messages: [], announcements: [], replies: [] };
}

export function reply(outbox: Outbox, ticket: Ticket, outcome: Outcome): void {
  if (ticket !== null) outbox.replies.push({ ticket, outcome });
}
