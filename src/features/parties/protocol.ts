import { z } from 'zod';
import type { CharacterClass } from '../../content/schema/classes.ts';
import { GRADES } from '../../content/schema/instances.ts';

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
  'finished',
] as const;
export type LeaveReason = (typeof LEAVE_REASONS)[number];

export type Role = CharacterClass['role'];
export const rolesSchema = z.strictObject({ tank: z.number(), healer: z.number(), damage: z.number() });
export type Roles = z.output<typeof rolesSchema>;

/** The difficulty that a leader asks for. */
export const wishSchema = z.strictObject({
  grade: z.enum(GRADES),
  players: z.number(),
});
export type Wish = z.output<typeof wishSchema>;

export const companionSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  class: z.string(),
  level: z.number(),
  map: z.string(),
  /** Null while offline. */
  zone: z.string().nullable(),
});
export type Companion = z.output<typeof companionSchema>;

/** A zone's read-only copy of a party that has members in it. */
export const partyCardSchema = z.strictObject({
  id: z.number(),
  leader: z.number(),
  order: z.enum(ORDERS),
  /** When that was last given. */
  orderedAt: z.number(),
  /** In the order of joining. */
  members: z.array(companionSchema),
});
export type PartyCard = z.output<typeof partyCardSchema>;
