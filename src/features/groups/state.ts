import { z } from 'zod';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import type { Block } from '../../sim/bots/planner/day-plan.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import type { SeenCharacter } from '../../sim/zone/views/bot-context.ts';
import { routeSchema } from '../travel/index.ts';
import type { BotGroup } from './planner/bot-groups.ts';

/** Its own block of `instance` or `raid`. */
export const outingSchema = z.strictObject({
  intent: z.enum(['instance', 'raid']),
  place: z.string(),
  since: z.number(),
  until: z.number(),
  /** False for one that the operator ordered with no preparation. */
  prepared: z.boolean(),
  /** It had no wish of its own for it. */
  obliging: z.literal(true).optional(),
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

export const groupPilotSchema = z.strictObject({
  searchesAt: z.number(),
});

export const groupOrdersSchema = z.strictObject({
  /** What it is looking for company for. Bots that seek the same may team up. */
  seeks: z.string().nullable(),
});

export const groupRecordSchema = z.strictObject({
  outing: outingSchema.nullable(),
  /** The route that it last took as a leader. */
  route: routeSchema.nullable(),
  /** When it last called for a group. */
  calledAt: z.number(),
  /** Until when the dungeon browser does not ask it again. */
  excusedUntil: z.number(),
  membership: membershipSchema.nullable(),
});

export const groupPlannerSchema = z.strictObject({
  /** Until when each pair that has tried to team up leaves it be. */
  pairs: z.record(z.string(), z.number()),
  /** Invitations that have been ordered, and have not yet reached the realm. */
  inviting: z.array(z.strictObject({ from: z.number(), to: z.number(), until: z.number() })),
  /** Answers to calls that are about to be given. */
  replies: z.array(z.strictObject({ bot: z.number(), to: z.number(), at: z.number() })),
  moves: z.array(moveSchema),
  manager: z.strictObject({ ranAt: z.number(), lastMoves: z.number(), moves: z.number() }),
  fillIns: z.array(fillInSchema),
});

/** A pilot tells its planner which bots with the same aim it is in contact with. */
export const meetingReportSchema = z.strictObject({
  type: z.literal('met'),
  bot: z.number(),
  others: z.array(z.number()),
});

declare module '../../protocol/extensions.ts' {
  interface Messages {
    groups: z.output<typeof meetingReportSchema>;
  }
}

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof groupPilotSchema> {}
  interface OrdersFields extends z.output<typeof groupOrdersSchema> {}
  interface BotRecordFields extends z.output<typeof groupRecordSchema> {}
  interface PlannerFields extends z.output<typeof groupPlannerSchema> {}
  interface Concerns {
    groups: 'follow';
  }
  interface FeaturePilotHooks {
    /** It has its leader in its zone, and is about to keep up. */
    following(bot: Bot, leader: SeenCharacter): void;
  }
  interface FeaturePlannerHooks {
    /** The hours of today in which it has a battle to fight. */
    reservedHours(planner: Planner, bot: BotRecord): Block[];
    /** Those for whom this leader keeps a seat. */
    keepsSeatsFor(planner: Planner, leader: BotRecord): number[];
    /** Whether a seat is kept for it, so that it looks for no other group. */
    isAwaited(planner: Planner, bot: BotRecord): boolean;
    /** Whether it goes on the outing of this hour only to oblige others. */
    isObliging(planner: Planner, bot: BotRecord): boolean;
    /** The group's call has been heard in the capitals. */
    called(planner: Planner, group: BotGroup): void;
  }
}
