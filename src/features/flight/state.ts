import { z } from 'zod';
import { pointSchema } from '../../kernel/schemas.ts';

export const flightSchema = z.strictObject({
  /** The ends of the straight pieces that it is about to fly. */
  pieces: z.array(pointSchema),
  /** The trail that it is on, with the number of the next point; or the trail that it lays. */
  follows: z.strictObject({ trail: z.number(), next: z.number() }).nullable(),
  lays: z.number().nullable(),
  /** Where it has been. */
  track: z.array(pointSchema),
  turningBack: z.boolean(),
});

export type Flight = z.output<typeof flightSchema>;

/** A leader's flight, as far as it has got. It belongs to all the zone's bots, so it outlives the flight. */
export const trailSchema = z.strictObject({
  id: z.number(),
  leader: z.number(),
  goal: pointSchema,
  points: z.array(pointSchema),
  finished: z.boolean(),
  grewAt: z.number(),
});

export type Trail = z.output<typeof trailSchema>;

export const flightPilotSchema = z.strictObject({
  flight: flightSchema.nullable(),
  /** After a flight has gone wrong, it walks until then. */
  groundedUntil: z.number(),
});

export const flightSharedSchema = z.strictObject({
  trails: z.array(trailSchema),
});

/** Takes off for there, if it can. */
export const flyStepSchema = z.strictObject({ type: z.literal('fly'), x: z.number(), y: z.number() });

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof flightPilotSchema> {}
  interface SharedFields extends z.output<typeof flightSharedSchema> {}
  interface Concerns {
    flight: 'flying';
  }
  interface Steps {
    flight: z.output<typeof flyStepSchema>;
  }
}
