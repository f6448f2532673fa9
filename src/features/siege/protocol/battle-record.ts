// What the castle's zone notes during a battle, and gives the realm at its end.
import { z } from 'zod';
import { PLANS } from './army.ts';
import { battleReportSchema, scoreSchema } from './battle-report.ts';

/** The time that a side spent on one plan at one wall. `guild` commanded it, and `opponent` led the other party. */
export const stintSchema = z.strictObject({
  guild: z.number(),
  opponent: z.number(),
  plan: z.enum(PLANS),
  wall: z.number(),
  minutes: z.number(),
  /** The share of the wall that was broken meanwhile, and more for any statues. */
  progress: z.number(),
});

export type Stint = z.output<typeof stintSchema>;

export const battleRecordSchema = battleReportSchema.pick({ turningPoints: true, plans: true, frames: true }).extend({
  /** In ticks. */
  startedAt: z.number(),
  frameEvery: z.number(),
  /** The guild that held the castle then. */
  former: z.number(),
  /** By character. */
  scores: z.record(z.number(), scoreSchema),
  stints: z.array(stintSchema),
});

export type BattleRecord = z.output<typeof battleRecordSchema>;
