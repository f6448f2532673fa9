import { z } from 'zod';

/** What it knows of the copy that it is in. */
export const delveSchema = z.strictObject({
  zone: z.string(),
  /** The end of the orders under which it came. */
  until: z.number(),
  /** As the guide: the next pack, and since when it has waited for its party. */
  pack: z.number(),
  waitingSince: z.number(),
  wipes: z.number(),
  /** The last order of its party that it has heard, and the wipes until then. */
  orderedAt: z.number(),
  wipesBeforeOrder: z.number(),
  cleared: z.boolean(),
  /** Whether a visit has had its toll. */
  paid: z.boolean(),
});

export type Delve = z.output<typeof delveSchema>;

export const instancePilotSchema = z.strictObject({
  delve: delveSchema.nullable(),
  /** It has had its visit, for orders that end at this tick. */
  doneUntil: z.number(),
});

declare module '../../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof instancePilotSchema> {}
  interface Concerns {
    instances: 'delve';
  }
}
