import { z } from 'zod';
import type { CatalogEntry } from '../../../content/schema/bots.ts';
import { catalogEntrySchema } from '../../../content/schema/bots.ts';
import { NEVER } from '../../../kernel/time.ts';
import { acquaintanceSchema } from '../acquaintances.ts';
import { goalSchema, ordersSchema, routeSchema } from '../orders.ts';
import type { Personality } from '../personality.ts';
import { personalitySchema } from '../personality.ts';
import { blockSchema, dayPlanSchema } from './day-plan.ts';

export const manualIntentSchema = goalSchema.extend({
  until: z.number(),
  /** What it prepares, for the hour after. */
  next: goalSchema.nullable(),
});
export type ManualIntent = z.output<typeof manualIntentSchema>;

/** Its own block of `instance` or `raid`. */
export const outingSchema = z.strictObject({
  intent: z.enum(['instance', 'raid']),
  place: z.string(),
  since: z.number(),
  until: z.number(),
  /** False for one that the operator ordered with no preparation. */
  prepared: z.boolean(),
  /** Null until it has had to decide, as a leader or alone. */
  course: z.enum(['march', 'queue', 'adventure', 'disband']).nullable(),
});
export type Outing = z.output<typeof outingSchema>;

/** One of the group manager's, under way. */
export const moveSchema = z.strictObject({
  bot: z.number(),
  /** The leader that it is to join. */
  to: z.number(),
  until: z.number(),
  invitesAt: z.number(),
});
export type Move = z.output<typeof moveSchema>;

/** A bot that has been asked to fill the group of `anchor`, who is in the dungeon browser. */
export const fillInSchema = z.strictObject({
  bot: z.number(),
  anchor: z.number(),
  since: z.number(),
  queued: z.boolean(),
});
export type FillIn = z.output<typeof fillInSchema>;

export const membershipSchema = z.strictObject({
  party: z.number(),
  joinedAt: z.number(),
  /** Nothing before this counts against its leader. */
  watchedFrom: z.number(),
  /** The block of its own plan that it last decided about. */
  seen: z.string(),
  /** A decision to leave that stands. */
  resolved: z.enum(['plan', 'operator']).nullable(),
  /** Whether a person has led the party in its time. Such a party ends when the people are gone. */
  servedPerson: z.boolean(),
});
export type Membership = z.output<typeof membershipSchema>;

export const botRecordSchema = z.strictObject({
  id: z.number(),
  personality: personalitySchema,
  /** Yesterday's and later ones, so that a clock set back finds the day that it left. */
  days: z.array(dayPlanSchema),
  manual: manualIntentSchema.nullable(),
  /** What it would be doing on its own. */
  own: ordersSchema.nullable(),
  outing: outingSchema.nullable(),
  /** The route that it last took as a leader. */
  route: routeSchema.nullable(),
  /** When it last called for a group. */
  calledAt: z.number(),
  /** Until when the dungeon browser does not ask it again. */
  excusedUntil: z.number(),
  /** Until when it sees to the castle's gates and statues. */
  keepsCastleUntil: z.number(),
  /** What its pilot was last told. */
  orders: ordersSchema.nullable(),
  reviewAt: z.number(),
  membership: membershipSchema.nullable(),
  /** Kept here while it is offline. Online, its pilot has it. */
  memory: z.array(acquaintanceSchema),
  /** Only the population's nameless may: not the pack's named bots, nor those that the operator has made. */
  mayRetire: z.literal(true).optional(),
});
export type BotRecord = z.output<typeof botRecordSchema>;

export const plannerStateSchema = z.strictObject({
  catalog: z.array(catalogEntrySchema),
  /** How many of the population have been made. Bots that the operator spawns do not count. */
  drafted: z.number(),
  /** In order of id. */
  bots: z.array(botRecordSchema),
  /** The outings of bots whose day is about to be drawn. */
  bookings: z.strictObject({ date: z.string(), byBot: z.record(z.number(), z.array(blockSchema)) }),
  /** Until when each pair that has tried to team up leaves it be. */
  pairs: z.record(z.string(), z.number()),
  /** Invitations that have been ordered, and have not yet reached the realm. */
  inviting: z.array(z.strictObject({ from: z.number(), to: z.number(), until: z.number() })),
  /** Answers to calls that are about to be given. */
  replies: z.array(z.strictObject({ bot: z.number(), to: z.number(), at: z.number() })),
  moves: z.array(moveSchema),
  manager: z.strictObject({ ranAt: z.number(), lastMoves: z.number(), moves: z.number() }),
  fillIns: z.array(fillInSchema),
  /** What the guilds' members were last summoned by. */
  summons: z.string(),
  /** When each person was last invited to a guild. */
  courted: z.record(z.number(), z.number()),
  /** How many bots are to be online, while they are still coming in. */
  awaited: z.number().nullable(),
  /** The veteran that has been logged out to retire, and when that is settled. */
  retiring: z.strictObject({ bot: z.number(), at: z.number() }).optional(),
});
export type PlannerState = z.output<typeof plannerStateSchema>;

export function newPlannerState(catalog: CatalogEntry[]): PlannerState {
  const manager = { ranAt: NEVER, lastMoves: 0, moves: 0 };
  return {
    catalog,
    drafted: 0,
    bots: [],
    bookings: { date: '', byBot: {} },
    pairs: {},
    inviting: [],
    replies: [],
    moves: [],
    manager,
    fillIns: [],
    summons: '',
    courted: {},
    awaited: null,
  };
}

export function newBotRecord(id: number, personality: Personality): BotRecord {
  return {
    id,
    personality,
    days: [],
    manual: null,
    own: null,
    outing: null,
    route: null,
    calledAt: 0,
    excusedUntil: 0,
    keepsCastleUntil: 0,
    orders: null,
    reviewAt: NEVER,
    membership: null,
    memory: [],
  };
}
