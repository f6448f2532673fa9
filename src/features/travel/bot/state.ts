import { z } from 'zod';
import type { Whereabouts } from '../../../nav/travel-graph.ts';
import { goalSchema } from '../../../sim/bots/orders.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';

/** A leader's way to a place: for each map, the link that leads on. */
export const routeSchema = z.strictObject({
  place: z.string(),
  legs: z.array(z.strictObject({ map: z.string(), link: z.string() })),
  /** The last map that the leader has come to. */
  reached: z.string(),
});

export type Route = z.output<typeof routeSchema>;

export const tripSchema = z.strictObject({
  /** What it is a trip to. */
  to: z.string(),
  since: z.number(),
  failures: z.number(),
  retryAt: z.number(),
  /** Whether it has told the person whom it follows that it may not come, and waits for them. */
  shutOut: z.boolean(),
  /** As a leader: what it has told its party. */
  route: routeSchema.nullable(),
  /** As a follower: whether it has taken up its leader's route, or has had to leave it. */
  copied: z.boolean(),
  ownWay: z.boolean(),
});

export type Trip = z.output<typeof tripSchema>;

export function newTrip(to: string, since: number): Trip {
  return { to, since, failures: 0, retryAt: 0, shutOut: false, route: null, copied: false, ownWay: false };
}

export const travelPilotSchema = z.strictObject({
  trip: tripSchema,
});

export const travelOrdersSchema = z.strictObject({
  /** Its leader's. */
  route: routeSchema.nullable(),
});

export const travelRecordSchema = z.strictObject({
  /** Where it has chosen to spend the rest of a block of its day. */
  relocation: goalSchema.extend({ until: z.number() }).nullable(),
});

export const travelStepSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('cross'), link: z.string() }),
  z.strictObject({ type: z.literal('relocate'), place: z.string() }),
]);

export const travelReportSchema = z.discriminatedUnion('type', [
  /** A leader's pilot tells its planner the way that it takes. */
  z.strictObject({ type: z.literal('route'), bot: z.number(), route: routeSchema }),
  z.strictObject({ type: z.literal('relocation'), bot: z.number(), place: z.string() }),
]);

declare module '../../../protocol/extensions.ts' {
  interface Messages {
    travel: z.output<typeof travelReportSchema>;
  }
}

declare module '../../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof travelPilotSchema> {}
  interface OrdersFields extends z.output<typeof travelOrdersSchema> {}
  interface BotRecordFields extends z.output<typeof travelRecordSchema> {}
  interface Concerns {
    travel: 'riding' | 'travel';
  }
  interface Steps {
    travel: z.output<typeof travelStepSchema>;
  }
  interface FeaturePilotHooks {
    /** Whether it stays on this map, wherever its orders send it. */
    staysPut(bot: Bot): boolean;
    /** What it must do before it can go on with a trip. */
    escape(bot: Bot): Errand | undefined;
    /** Where to plan a trip from, if not from where it stands. */
    startOfTrip(bot: Bot): Whereabouts | undefined;
  }
}
