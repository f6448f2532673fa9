import { z } from 'zod';
import { SIEGE_STATES } from '../../content/schema/siege.ts';
import { characterSchema, characterSummarySchema } from '../../protocol/bodies.ts';
import { goodsSchema, stackSchema } from '../../protocol/goods.ts';
import { NO_GUILD } from '../../features/guilds/protocol.ts';
import { copyTermsSchema } from '../../protocol/messages.ts';
import { ORDERS, rolesSchema, wishSchema } from '../../features/parties/protocol.ts';
import { SIDES, TAXES, workRecordSchema } from '../../features/siege/protocol.ts';
import { emptyLedger, ledgerSchema } from '../../rules/ledger.ts';

export const NO_PARTY = 0;

/** A character's dealings with dungeons and raids. Times are ticks, or NEVER. */
export const delvingSchema = z.strictObject({
  wish: wishSchema,
  /** The copies that it has first entered within the last hour. */
  recent: z.array(z.strictObject({ copy: z.number(), at: z.number() })),
  enteredAt: z.number(),
  /** When it last saw a last boss fall. */
  clearedAt: z.number(),
  /** When the browser last took it in. */
  carriedAt: z.number(),
});
export type Delving = z.output<typeof delvingSchema>;

export const CALLINGS = ['faction', 'class', 'profession'] as const;
export type Calling = (typeof CALLINGS)[number];

/** Items that the pack no longer has, and whose they are if it gets them back. No ledger counts them. */
export const shelvedSchema = stackSchema.extend({
  holder: z.enum(['character', 'guild']),
  id: z.number(),
});
export type Shelved = z.output<typeof shelvedSchema>;

/** The realm's record of one character. */
export const memberSchema = z.strictObject({
  summary: characterSummarySchema,
  account: z.string().nullable(),
  /** The zone that holds it or is about to; null while it is offline. */
  zone: z.string().nullable(),
  party: z.number(),
  guild: z.number(),
  friends: z.array(z.number()),
  /** Those whose words it does not hear, and who can neither whisper to it nor invite it. */
  ignored: z.array(z.number()),
  /** When its AFK flag was set, or NEVER. */
  afkSince: z.number(),
  /** When it last called for a group in its own words. */
  calledAt: z.number().optional(),
  delving: delvingSchema,
  /** The character itself, while it is offline. */
  stored: characterSchema.nullable(),
  /** What it was before the pack lost that, and what it was given instead. */
  former: z
    .partialRecord(z.enum(CALLINGS), z.strictObject({ id: z.string(), skill: z.number(), substitute: z.string() }))
    .optional(),
});
export type Member = z.output<typeof memberSchema>;

export const partySchema = z.strictObject({
  id: z.number(),
  leader: z.number(),
  /** Two or more, in the order of joining. */
  members: z.array(z.number()),
  order: z.enum(ORDERS),
  /** When that was last given. */
  orderedAt: z.number(),
  /** Whether loners may ask to join. */
  open: z.boolean(),
  /** The copy that the dungeon browser took it to. */
  browserCopy: z.number().nullable(),
  /** The members that the browser has added to it. */
  matched: z.array(z.number()).optional(),
  /** The map that it is bound for, until its leader gets there. */
  destination: z.string().optional(),
  /** Those whom the browser is not to bring to it again. */
  kicked: z.array(z.number()),
  /** The members that are offline while the browser needs them. */
  absent: z.array(z.strictObject({ id: z.number(), since: z.number() })),
  /** When its leader last did anything. */
  activeAt: z.number(),
  /** When its leader took over, or the server restarted. Nothing before counts against the leader. */
  watchedFrom: z.number(),
  /** The zones that hold a copy. */
  copiesIn: z.array(z.string()),
});
export type Party = z.output<typeof partySchema>;

export const invitationSchema = z.strictObject({
  from: z.number(),
  to: z.number(),
  expires: z.number(),
});
export type Invitation = z.output<typeof invitationSchema>;

export const copyOwnerSchema = z.strictObject({
  kind: z.enum(['party', 'character']),
  id: z.number(),
});
export type CopyOwner = z.output<typeof copyOwnerSchema>;

/** One group's own dungeon or raid. */
export const copySchema = copyTermsSchema.extend({
  map: z.string(),
  /** Who is bound to it while it runs. */
  holder: copyOwnerSchema.nullable(),
  cleared: z.boolean(),
  /** Who is bound to it until the clock reaches `resetsAt`, whether it runs or not. */
  locked: z.array(z.number()),
  resetsAt: z.number(),
  running: z.boolean(),
  inside: z.array(z.number()),
  expected: z.array(z.strictObject({ id: z.number(), until: z.number() })),
  /** When someone last came or went. */
  usedAt: z.number(),
});
export type Copy = z.output<typeof copySchema>;

/** A loner, or a party by its leader, in the dungeon browser. */
export const queueEntrySchema = z.strictObject({
  leader: z.number(),
  map: z.string(),
  /** Whether another map of that kind would do. */
  anywhere: z.boolean(),
  flexible: z.boolean(),
  /** The leader whose group it has come to fill, or NOBODY. */
  beside: z.number(),
  /** Whether its group is inside already, and has lost members. */
  replacing: z.boolean(),
  /** Whether its leader has been asked to take bots of any level, or has agreed to. */
  levels: z.enum(['asked', 'any']).optional(),
  since: z.number(),
  notBefore: z.number(),
  missing: rolesSchema.extend({ full: z.boolean() }).nullable(),
});
export type QueueEntry = z.output<typeof queueEntrySchema>;

/** Entries that have been matched. The first is the group's. */
export const offerSchema = z.strictObject({
  leaders: z.array(z.number()),
  callsAt: z.number(),
  /** Null until the roll is called. */
  unanswered: z.array(z.number()).nullable(),
});
export type Offer = z.output<typeof offerSchema>;

export const guildSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  master: z.number(),
  assistants: z.array(z.number()),
  /** In the order of joining, with the officers. */
  members: z.array(z.number()),
  /** The guild that leads its alliance, or itself. */
  alliance: z.number(),
  /** The guilds that have offered it a place in theirs. */
  suitors: z.array(z.number()),
  bank: goodsSchema,
});
export type Guild = z.output<typeof guildSchema>;

export const guildInvitationSchema = invitationSchema.extend({
  guild: z.number(),
  /** `to` has asked for it, and it is `from` who has yet to answer. */
  applied: z.literal(true).optional(),
});
export type GuildInvitation = z.output<typeof guildInvitationSchema>;

/** The siege's calendar, and who has what in it. */
export const siegeBookSchema = z.strictObject({
  state: z.enum(SIEGE_STATES),
  /** Whether it follows the calendar, runs a cycle that the operator started, or waits for the operator. */
  pace: z.enum(['calendar', 'rushed', 'held']),
  /** When this cycle's battle starts, on the realm's clock. */
  battleAt: z.number(),
  /** The tick at which it entered its state. */
  since: z.number(),
  owner: z.number(),
  /** The guild that last captured the crown in this battle, or NO_GUILD. */
  capturer: z.number(),
  captures: z.number(),
  /** The earliest first. */
  registrations: z.array(z.strictObject({ guild: z.number(), marks: z.number() })),
  /** By guild. */
  sides: z.record(z.number(), z.enum(SIDES)),
  /** By character. */
  volunteers: z.record(z.number(), z.enum(SIDES)),
  taxes: z.record(z.enum(TAXES), z.number()),
  huntOpen: z.boolean(),
  treasury: z.number(),
  /** A copy of the castle's, as last filed. */
  works: z.array(workRecordSchema),
  /** Goes up whenever the state, the sides or the guilds change. */
  revision: z.number(),
});
export type SiegeBook = z.output<typeof siegeBookSchema>;

export const realmStateSchema = z.strictObject({
  nextCopy: z.number(),
  copies: z.array(copySchema),
  /** The further zones of crowded maps, the oldest first. */
  annexes: z.array(z.string()),
  /** The oldest first. */
  queue: z.array(queueEntrySchema),
  offers: z.array(offerSchema),
  nextId: z.number(),
  nextParty: z.number(),
  /** In order of id. */
  parties: z.array(partySchema),
  /** The oldest first. Nobody has more than one. */
  invitations: z.array(invitationSchema),
  /** In order of id. */
  members: z.array(memberSchema),
  ledger: ledgerSchema,
  nextGuild: z.number(),
  /** In order of id. */
  guilds: z.array(guildSchema),
  /** The oldest first. Nobody has more than one, and one application. */
  guildInvitations: z.array(guildInvitationSchema),
  siege: siegeBookSchema,
  /** Goods that did not fit into a bag. */
  undelivered: z.array(z.strictObject({ to: z.number(), goods: goodsSchema })),
  shelved: z.array(shelvedSchema).optional(),
});
export type RealmState = z.output<typeof realmStateSchema>;

export function newRealmState(): RealmState {
  return {
    nextId: 1,
    nextParty: 1,
    nextCopy: 1,
    nextGuild: 1,
    copies: [],
    annexes: [],
    queue: [],
    offers: [],
    members: [],
    parties: [],
    invitations: [],
    guilds: [],
    guildInvitations: [],
    undelivered: [],
    ledger: emptyLedger(),
    siege: {
      state: 'Idle1',
      pace: 'calendar',
      battleAt: 0,
      since: 0,
      owner: NO_GUILD,
      capturer: NO_GUILD,
      captures: 0,
      registrations: [],
      sides: {},
      volunteers: {},
      taxes: { shop: 0, repairs: 0, hunt: 0 },
      huntOpen: false,
      treasury: 0,
      works: [],
      revision: 0,
    },
  };
}
