// What a bot's planner and its pilot tell each other.

import { z } from 'zod';
import type { Intent } from '../../content/schema/bots.ts';
import { INTENTS } from '../../content/schema/bots.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import { ticketSchema } from '../../protocol/messages.ts';
import { LEAVE_REASONS } from '../../features/parties/protocol.ts';
import { priceSchema } from '../../features/siege/rules/works.ts';
import { acquaintanceSchema } from './acquaintances.ts';
import { personalitySchema } from './personality.ts';

export const goalSchema = z.strictObject({
  intent: z.enum(INTENTS),
  /** A map, or a spot written `map/spot`. */
  place: z.string(),
});
export type Goal = z.output<typeof goalSchema>;

/** A leader's way to a place: for each map, the link that leads on. */
export const routeSchema = z.strictObject({
  place: z.string(),
  legs: z.array(z.strictObject({ map: z.string(), link: z.string() })),
  /** The last map that the leader has come to. */
  reached: z.string(),
});
export type Route = z.output<typeof routeSchema>;

/** A bot's part in its guild's siege. What that means depends on the side that the guild is on. */
export const dutySchema = z.strictObject({
  /** Its place among its guild's bots, from 0, and how many they are. */
  file: z.number(),
  strength: z.number(),
  /** Whether it is to see to the gates and statues, and what the guild bank holds for that. */
  funds: priceSchema.nullable(),
});
export type Duty = z.output<typeof dutySchema>;

/** The intent in force. */
export const ordersSchema = goalSchema.extend({
  source: z.enum(['plan', 'manual', 'leader']),
  reason: z.string(),
  /** The tick at which they run out. */
  until: z.number(),
  /** What a `groupformation` prepares. */
  next: goalSchema.nullable(),
  /** Whether it stays where it is, for the dungeon browser. */
  hold: z.boolean(),
  /** What it is looking for company for. Bots that seek the same may team up. */
  seeks: z.string().nullable(),
  /** Its leader's. */
  route: routeSchema.nullable(),
  /** Why it is to leave its party as soon as it is free to. */
  leaving: z.enum(LEAVE_REASONS).nullable(),
  /** Whether it walks out of a dungeon to do so. */
  walkOut: z.boolean(),
  /** The leader whose invitation it is to accept, or NOBODY. */
  expects: z.number(),
  duty: dutySchema.nullable(),
});
export type Orders = z.output<typeof ordersSchema>;

export function plainOrders(
  { intent, place }: Goal,
  source: Orders['source'],
  reason: string,
  until: number,
  next: Goal | null,
): Orders {
  const prepared = next && { intent: next.intent, place: next.place };
  return {
    intent,
    place,
    source,
    reason,
    until,
    next: prepared,
    hold: false,
    seeks: null,
    route: null,
    leaving: null,
    walkOut: false,
    expects: NOBODY,
    duty: null,
  };
}

/** What it is doing, or preparing to do. */
export function goalOf(orders: Orders): Goal {
  return orders.next ?? orders;
}

export function isOuting(intent: Intent): intent is 'instance' | 'raid' {
  return intent === 'instance' || intent === 'raid';
}

export function isRecruiting(intent: Intent): intent is 'instance' | 'raid' | 'social' | 'adventure' | 'profession' {
  return isOuting(intent) || intent === 'social' || intent === 'adventure' || intent === 'profession';
}

export function sameOrders(a: Orders, b: Orders): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** It carries all that is needed to make a pilot, for a bot that has just logged in. */
export const assignmentSchema = z.strictObject({
  type: z.literal('assign'),
  who: z.number(),
  orders: ordersSchema,
  personality: personalitySchema,
  memory: z.array(acquaintanceSchema),
  seed: z.number(),
  ticket: ticketSchema,
});
export type Assignment = z.output<typeof assignmentSchema>;

/** What a pilot tells its planner. A `keepsake` is its memory, when it logs out. */
export const reportSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('met'), bot: z.number(), others: z.array(z.number()) }),
  z.strictObject({ type: z.literal('route'), bot: z.number(), route: routeSchema }),
  z.strictObject({ type: z.literal('keepsake'), bot: z.number(), memory: z.array(acquaintanceSchema) }),
]);
export type PilotReport = z.output<typeof reportSchema>;

export function mapOf(place: string): string {
  const slash = place.indexOf('/');
  return slash < 0 ? place : place.slice(0, slash);
}
