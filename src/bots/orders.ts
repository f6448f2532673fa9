// What a bot's planner and its pilot tell each other.

import type { Intent } from '../content/schema/bots.ts';
import { NOBODY } from '../protocol/bodies.ts';
import type { Ticket } from '../protocol/messages.ts';
import type { LeaveReason } from '../protocol/parties.ts';
import type { Price } from '../rules/works.ts';
import type { Acquaintance } from './acquaintances.ts';
import type { Personality } from './personality.ts';

export interface Goal {
  intent: Intent;
  /** A map, or a spot written `map/spot`. */
  place: string;
}

/** A leader's way to a place: for each map, the link that leads on. */
export interface Route {
  place: string;
  legs: { map: string; link: string }[];
  /** The last map that the leader has come to. */
  reached: string;
}

/** A bot's part in its guild's siege. What that means depends on the side that the guild is on. */
export interface Duty {
  /** Its place among its guild's bots, from 0, and how many they are. */
  file: number;
  strength: number;
  /** Whether it is to see to the gates and statues, and what the guild bank holds for that. */
  funds: Price | null;
}

/** The intent in force. */
export interface Orders extends Goal {
  source: 'plan' | 'manual' | 'leader';
  reason: string;
  /** The tick at which they run out. */
  until: number;
  /** What a `groupformation` prepares. */
  next: Goal | null;
  /** Whether it stays where it is, for the dungeon browser. */
  hold: boolean;
  /** What it is looking for company for. Bots that seek the same may team up. */
  seeks: string | null;
  /** Its leader's. */
  route: Route | null;
  /** Why it is to leave its party as soon as it is free to. */
  leaving: LeaveReason | null;
  /** Whether it walks out of a dungeon to do so. */
  walkOut: boolean;
  /** The leader whose invitation it is to accept, or NOBODY. */
  expects: number;
  duty: Duty | null;
}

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
export interface Assignment {
  type: 'assign';
  who: number;
  orders: Orders;
  personality: Personality;
  memory: Acquaintance[];
  seed: number;
  ticket: Ticket;
}

/** What a pilot tells its planner. A `keepsake` is its memory, when it logs out. */
export type Report =
  | { type: 'met'; bot: number; others: number[] }
  | { type: 'route'; bot: number; route: Route }
  | { type: 'keepsake'; bot: number; memory: Acquaintance[] };

export function mapOf(place: string): string {
  const slash = place.indexOf('/');
  return slash < 0 ? place : place.slice(0, slash);
}
