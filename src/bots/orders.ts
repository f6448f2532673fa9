// What a bot's planner tells its pilot.

import type { Intent } from '../content/schema/bots.ts';
import type { Ticket } from '../protocol/messages.ts';
import type { LeaveReason } from '../protocol/parties.ts';
import type { Acquaintance } from './acquaintances.ts';
import type { Personality } from './personality.ts';

/** The intent in force. */
export interface Orders {
  intent: Intent;
  /** A map, or a spot written `map/spot`. */
  place: string;
  source: 'plan' | 'manual';
  reason: string;
  /** The tick at which they run out. */
  until: number;
  /** Why it is to leave its party as soon as it is free to. */
  leaving: LeaveReason | null;
}

export function sameOrders(a: Orders, b: Orders): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** It carries all that is needed to make a pilot, for a bot that has just logged in. */
export interface Assignment {
  type: 'assign';
  who: number;
  orders: Orders;
  personality: Personality;
  memory: Acquaintance[];
  seed: number;
  ticket: Ticket;
}

export function mapOf(place: string): string {
  const slash = place.indexOf('/');
  return slash < 0 ? place : place.slice(0, slash);
}
