import { z } from 'zod';
import { LEAVE_REASONS, ORDERS } from '../protocol.ts';

/** What it last knew of its party. */
export const belongingSchema = z.strictObject({
  party: z.number(),
  leader: z.number(),
  order: z.enum(ORDERS),
  /** When the others next rise in its opinion. */
  bondsAt: z.number(),
  /** When it last asked to leave, or NEVER. */
  leftAt: z.number(),
});

export type Belonging = z.output<typeof belongingSchema>;

export const partyPilotSchema = z.strictObject({
  belonging: belongingSchema.nullable(),
  /** An order that was given to it alone. The party's next order replaces it. */
  ownOrder: z.strictObject({ order: z.enum(ORDERS), party: z.number(), at: z.number() }).nullable(),
  /** The invitation that it has yet to answer. */
  invitation: z
    .strictObject({ from: z.number(), name: z.string(), alive: z.boolean(), answerAt: z.number() })
    .nullable(),
});

export const partyOrdersSchema = z.strictObject({
  /** Why it is to leave its party as soon as it is free to. */
  leaving: z.enum(LEAVE_REASONS).nullable(),
  /** Whether it walks out of a dungeon to do so. */
  walkOut: z.boolean(),
  /** The leader whose invitation it is to accept, or NOBODY. */
  expects: z.number(),
});

declare module '../../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof partyPilotSchema> {}
  interface OrdersFields extends z.output<typeof partyOrdersSchema> {}
  interface Concerns {
    parties: 'tend' | 'assist';
  }
}
