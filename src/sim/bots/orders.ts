// What a bot's planner and its pilot tell each other.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Intent } from '../../content/schema/bots.ts';
import { extensible } from '../../kernel/extensible.ts';
import { nameOfType } from '../../kernel/schemas.ts';
import type { AnyOf, Messages } from '../../protocol/extensions.ts';
import { ticketSchema } from '../../protocol/messages.ts';
import type { OrdersFields } from '../extensions.ts';
import type { StateSlice } from '../state-slice.ts';
import { withState } from '../state-slice.ts';
import { personalitySchema } from './personality.ts';

export const goalSchema = z.strictObject({
  intent: nameOfType<Intent>(),
  /** A map, or a spot written `map/spot`. */
  place: z.string(),
});
export type Goal = z.output<typeof goalSchema>;

/** The intent in force. */
const coreOrdersSchema = goalSchema.extend({
  source: z.enum(['plan', 'manual', 'leader']),
  reason: z.string(),
  /** The tick at which they run out. */
  until: z.number(),
  /** What it is preparing for. */
  next: goalSchema.nullable(),
  /** Whether it waits where it is, to be fetched. */
  hold: z.boolean(),
});
export type Orders = z.output<typeof coreOrdersSchema> & OrdersFields;
export const ordersSchema = extensible<Orders>(coreOrdersSchema);

export function plainOrders(
  slices: readonly StateSlice<OrdersFields>[],
  { intent, place }: Goal,
  source: Orders['source'],
  reason: string,
  until: number,
  next: Goal | null,
): Orders {
  const prepared = next && { intent: next.intent, place: next.place };
  return withState({ intent, place, source, reason, until, next: prepared, hold: false }, slices, undefined);
}

/** What it is doing, or preparing to do. */
export function goalOf(orders: Orders): Goal {
  return orders.next ?? orders;
}

export function sameOrders(a: Orders, b: Orders): boolean {
  return isDeepStrictEqual(a, b);
}

/** It carries all that is needed to make a pilot, for a bot that has just logged in. */
export const assignmentSchema = z.strictObject({
  type: z.literal('assign'),
  who: z.number(),
  orders: ordersSchema,
  personality: personalitySchema,
  seed: z.number(),
  ticket: ticketSchema,
});
export type Assignment = z.output<typeof assignmentSchema>;

/** What a pilot tells its planner. */
export type PilotReport = Extract<AnyOf<Messages>, { bot: number }>;

export function mapOf(place: string): string {
  const slash = place.indexOf('/');
  return slash < 0 ? place : place.slice(0, slash);
}
