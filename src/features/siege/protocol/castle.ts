import { z } from 'zod';
import type { Upgrade, WorkKind } from '../../../content/schema/siege.ts';
import { SIEGE_STATES, WORKS } from '../../../content/schema/siege.ts';
import { sideSchema } from './sides.ts';

/** `shop` and `repairs` are percent; `hunt` is the hunting ground's fee in Zen. */
export const TAXES = ['shop', 'repairs', 'hunt'] as const;
export type Tax = (typeof TAXES)[number];

/** In order of their codes. */
export const CROWN_STATES = ['idle', 'locked', 'captured'] as const;
export type CrownState = (typeof CROWN_STATES)[number];

/** A zone's read-only copy of what the realm has settled about the siege. */
export const siegeStatusSchema = z.strictObject({
  state: z.enum(SIEGE_STATES),
  /** The owning guild and its alliance's leader, or NO_GUILD. */
  owner: z.number(),
  ownersAlliance: z.number(),
  /** By guild. */
  sides: z.record(z.number(), sideSchema),
  /** By character. */
  volunteers: z.record(z.number(), sideSchema),
  /** How often the sides have swapped in this battle. */
  captures: z.number(),
  taxes: z.record(z.enum(TAXES), z.number()),
  huntOpen: z.boolean(),
});
export type SiegeStatus = z.output<typeof siegeStatusSchema>;

/** A gate or statue. */
export const workRecordSchema = z.strictObject({
  kind: z.enum(WORKS),
  number: z.number(),
  alive: z.boolean(),
  /** Of a gate: whether one can walk through, as through a destroyed one. */
  open: z.boolean(),
  health: z.number(),
  maxHealth: z.number(),
  defense: z.number(),
  defenseLevel: z.number(),
  lifeLevel: z.number(),
  regenLevel: z.number(),
});
export type WorkRecord = z.output<typeof workRecordSchema>;

/** What the owner can have done to a gate or statue. */
export type Commission =
  | { type: 'castle-upgrade'; kind: WorkKind; number: number; upgrade: Upgrade; level?: number; price?: number }
  | { type: 'castle-buy' | 'castle-repair'; kind: WorkKind; number: number; price?: number };
