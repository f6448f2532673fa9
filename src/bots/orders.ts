// What a bot's planner tells its pilot.
import type { Intent } from '../content/schema/bots.ts';
import type { Ticket } from '../protocol/messages.ts';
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
}

/** It carries all that is needed to make a pilot, for a bot that has just logged in. */
export interface Assignment {
  type: 'assign';
  who: number;
  orders: Orders;
  personality: Personality;
  seed: number;
  ticket: Ticket;
}

export function mapOf(place: string): string {
  const slash = place.indexOf('/');
  return slash < 0 ? place : place.slice(0, slash);
}
