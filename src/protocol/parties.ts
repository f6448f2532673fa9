import type { CharacterClass } from '../content/schema/classes.ts';
import type { Grade } from '../content/schema/instances.ts';

/** Above this many members, a party is a raid. */
export const PARTY_SIZE = 5;

/** What a leader wants of the others. The rules only pass it on; bots obey it. */
export const ORDERS = ['follow', 'stay', 'attack', 'passive', 'lead'] as const;
export type Order = (typeof ORDERS)[number];

export const DECLINE_REASONS = [
  'unwilling',
  'resting',
  'working',
  'dead',
  'hostile',
  'outmatched',
  'inside',
  'full',
] as const;
export type DeclineReason = (typeof DECLINE_REASONS)[number];

/** Why someone leaves of their own will. */
export const LEAVE_REASONS = [
  'left',
  'plan',
  'afk',
  'idle',
  'abandoned',
  'operator',
  'surplus',
  'regrouped',
  'incomplete',
] as const;
export type LeaveReason = (typeof LEAVE_REASONS)[number];

export type Role = CharacterClass['role'];
export type Roles = Record<Role, number>;

/** The difficulty that a leader asks for. */
export interface Wish {
  grade: Grade;
  players: number;
}

export interface Companion {
  id: number;
  name: string;
  class: string;
  level: number;
  map: string;
  /** Null while offline. */
  zone: string | null;
}

/** A zone's read-only copy of a party that has members in it. */
export interface PartyCard {
  id: number;
  leader: number;
  order: Order;
  /** When that was last given. */
  orderedAt: number;
  /** In the order of joining. */
  members: Companion[];
}
