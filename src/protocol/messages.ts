import { z } from 'zod';
import { difficultySchema } from '../content/schema/instances.ts';
import { WORKS } from '../content/schema/siege.ts';
import { keyOf } from '../kernel/schemas.ts';
import { characterSchema, characterSummarySchema } from './bodies.ts';
import { commandSchema, guildCommandSchema, partyCommandSchema, siegeCommandSchema, speechSchema } from './commands.ts';
import type { Announcement } from './events.ts';
import { CONVEYANCES } from './events.ts';
import { goodsSchema } from './goods.ts';
import { badgeSchema } from '../features/guilds/protocol.ts';
import type { Reply } from './inputs.ts';
import { stagingSchema } from './inputs.ts';
import { partyCardSchema } from '../features/parties/protocol.ts';
import type { Outcome } from './refusals.ts';
import { REFUSALS } from './refusals.ts';
import { siegeStatusSchema, SIDES, workRecordSchema } from '../features/siege/protocol.ts';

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
  refusal: keyOf(REFUSALS).nullable(),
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
  z.strictObject({ type: z.literal('command'), who: z.number(), command: commandSchema, ticket: ticketSchema }),
  z.strictObject({ type: z.literal('stage'), who: z.number(), staging: stagingSchema, ticket: ticketSchema }),
  transferSchema,
  z.strictObject({ type: z.literal('barred'), who: z.number(), refusal: keyOf(REFUSALS), ticket: z.null() }),
  z.strictObject({
    type: z.literal('badge'),
    who: z.number(),
    badge: badgeSchema.nullable(),
    /** The operator has made the change. */
    staged: z.literal(true).optional(),
    ticket: z.null(),
  }),
  parcelSchema,
  /** Out of its copy: to where the dungeon browser took it from, or to the door. */
  z.strictObject({ type: z.literal('return'), who: z.number(), ticket: z.null() }),
  /** Its party's leader is in another zone of this map. */
  z.strictObject({ type: z.literal('rejoin'), who: z.number(), map: z.string(), ticket: z.null() }),
  z.strictObject({ type: z.literal('roll-call'), who: z.number(), ticket: z.null() }),
  z.strictObject({
    type: z.literal('logout'),
    who: z.number(),
    afterFight: z.boolean().optional(),
    ticket: ticketSchema,
  }),
  /** For one that is online, and may be waiting to log out. */
  z.strictObject({ type: z.literal('login'), who: z.number(), ticket: ticketSchema }),
  z.strictObject({
    type: z.literal('whispered'),
    who: z.number(),
    by: z.number(),
    name: z.string(),
    stock: z.boolean(),
    ticket: z.null(),
  }),
  z.strictObject({
    type: z.literal('invited'),
    who: z.number(),
    by: z.number(),
    name: z.string(),
    alive: z.boolean(),
    ticket: z.null(),
  }),
]);
export type CharacterMessage = z.output<typeof characterMessageSchema>;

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

/** With no card, the zone forgets the party. */
export const partyNewsSchema = z.strictObject({
  type: z.literal('party-card'),
  zone: z.string(),
  party: z.number(),
  card: partyCardSchema.nullable(),
});
export type PartyNews = z.output<typeof partyNewsSchema>;

/** For a zone itself. The last two are for the castle's. */
export const siegeNewsSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('siege-status'), zone: z.string(), siegeStatus: siegeStatusSchema, ticket: ticketSchema }),
  z.strictObject({
    type: z.literal('castle-damage'),
    zone: z.string(),
    kind: z.enum(WORKS),
    number: z.number(),
    amount: z.number(),
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('castle-list'), zone: z.string(), kind: z.enum(WORKS), ticket: ticketSchema }),
]);
export type SiegeNews = z.output<typeof siegeNewsSchema>;

export const realmMessageSchema = z.discriminatedUnion('type', [
  /** `goods` have been taken from the character, and go back if the command is refused. */
  z.strictObject({
    type: z.literal('guild'),
    from: z.number(),
    command: guildCommandSchema,
    goods: goodsSchema.nullable(),
    ticket: ticketSchema,
  }),
  z.strictObject({
    type: z.literal('siege'),
    from: z.number(),
    command: siegeCommandSchema,
    goods: goodsSchema.nullable(),
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('undelivered'), to: z.number(), goods: goodsSchema }),
  z.strictObject({ type: z.literal('tax'), goods: goodsSchema }),
  z.strictObject({ type: z.literal('captured'), by: z.number(), side: z.enum(SIDES) }),
  z.strictObject({ type: z.literal('castle-records'), works: z.array(workRecordSchema) }),
  /** Those who were in the battle long enough for its reward. */
  z.strictObject({ type: z.literal('veterans'), ids: z.array(z.number()) }),
  z.strictObject({
    type: z.literal('party'),
    from: z.number(),
    alive: z.boolean(),
    command: partyCommandSchema,
    ticket: ticketSchema,
  }),
  /** A party's leader has done something, or someone's AFK flag has changed. */
  z.strictObject({ type: z.literal('activity'), from: z.number(), activeAt: z.number(), afkSince: z.number() }),
  z.strictObject({
    type: z.literal('enter'),
    from: z.number(),
    map: z.string(),
    x: z.number(),
    y: z.number(),
    by: z.enum(CONVEYANCES),
    ticket: ticketSchema,
  }),
  z.strictObject({
    type: z.literal('boss-slain'),
    copy: z.number(),
    pack: z.number(),
    cleared: z.boolean(),
    present: z.array(z.number()),
  }),
  /** It has spoken on the channel for finding groups. */
  z.strictObject({ type: z.literal('called'), from: z.number() }),
  z.strictObject({ type: z.literal('readiness'), from: z.number(), ready: z.boolean() }),
  z.strictObject({ type: z.literal('summary'), summary: characterSummarySchema }),
  z.strictObject({ type: z.literal('departed'), character: characterSchema, ticket: ticketSchema }),
  z.strictObject({
    type: z.literal('whisper'),
    from: z.number(),
    to: z.string(),
    say: speechSchema,
    ticket: ticketSchema,
  }),
]);
export type RealmMessage = z.output<typeof realmMessageSchema>;

/** Plain data from one owner to another. It arrives on the next tick. */
export type Message = CharacterMessage | Arrival | PartyNews | SiegeNews | ZoneOrder | RealmMessage;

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
