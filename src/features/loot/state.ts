import { z } from 'zod';
import { CHOICES } from './protocol.ts';

const entrantSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  choice: z.enum(CHOICES).nullable(),
  /** Without an answer, it needs an upgrade and is greedy for anything else. */
  isUpgrade: z.boolean(),
});
export type Entrant = z.output<typeof entrantSchema>;

const rollSchema = z.strictObject({
  id: z.number(),
  item: z.string(),
  endsAt: z.number(),
  entrants: z.array(entrantSchema),
});
export type Roll = z.output<typeof rollSchema>;

export const lootZoneSchema = z.strictObject({
  rolls: z.array(rollSchema),
  /** In a copy: who has won anything, and whether any of it was an upgrade. */
  winners: z.array(z.strictObject({ id: z.number(), isServed: z.boolean() })),
  /** What each gets for clearing this copy, unless the last rolls bring it an upgrade. */
  grants: z.array(z.strictObject({ id: z.number(), name: z.string(), item: z.string().nullable(), zen: z.number() })),
});

declare module '../../sim/extensions.ts' {
  interface ZoneFields extends z.output<typeof lootZoneSchema> {}
  interface PilotFields {
    /** When it next looks at its party's rolls, or NEVER. */
    rollsAt: number;
  }
  interface Notices {
    /** A roll has begun, or has brought it an item. */
    loot: { type: 'roll' | 'won'; to: number };
  }
}
