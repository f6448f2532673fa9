import { z } from 'zod';
import { tieReasonSchema } from '../../sim/bots/acquaintances.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import { CIRCLES } from './protocol.ts';
import type { Diary } from './realm/diary.ts';

const appointmentSchema = z.strictObject({
  id: z.number(),
  map: z.string(),
  /** The capital in which its bots prepare. */
  meeting: z.string(),
  /** The start of its hour, by the realm's clock. */
  at: z.number(),
  /** The host first. */
  members: z.array(z.number()),
  /** Those who have yet to answer, who asked them, and at which tick. A seat is kept for each. */
  asked: z.array(z.strictObject({ id: z.number(), by: z.number(), since: z.number() })),
  declined: z.array(z.number()),
  openTo: z.enum(CIRCLES).nullable(),
  /** When it was last announced, or NEVER. */
  announcedAt: z.number(),
  hasBegun: z.boolean(),
  /** The people among its members who have come, or have been given up on. */
  settled: z.array(z.number()),
});
export type Appointment = z.output<typeof appointmentSchema>;

/** Five who have cleared a dungeon together. One of them may change from run to run. */
const companySchema = z.strictObject({
  members: z.array(z.number()),
  clears: z.number(),
  /** By the realm's clock. */
  clearedAt: z.number(),
  /** Once it has done well for long enough: its name, and the entry about that. */
  renown: z.strictObject({ name: z.string(), entry: z.number() }).nullable(),
});
export type Company = z.output<typeof companySchema>;

export const appointmentRealmSchema = z.strictObject({
  nextAppointment: z.number(),
  /** In order of id. */
  appointments: z.array(appointmentSchema),
  companies: z.array(companySchema),
});

/** A change to a bot's stored day. Times are by the realm's clock. */
const arrangementSchema = z.strictObject({
  intent: z.enum(['instance', 'raid']),
  /** The wish that it takes the place of. Null if the bot only obliges others. */
  wish: z.number().nullable(),
  /** Null if the wish has been dropped. */
  outing: z
    .strictObject({
      at: z.number(),
      map: z.string(),
      meeting: z.string(),
      reason: z.string(),
      tie: tieReasonSchema.nullable(),
    })
    .nullable(),
});
export type Arrangement = z.output<typeof arrangementSchema>;

export const appointmentMemberSchema = z.strictObject({
  /** When it last announced an outing to each. */
  announcedTo: z.partialRecord(z.enum(CIRCLES), z.number()),
});

export const appointmentRecordSchema = z.strictObject({ arrangements: z.array(arrangementSchema) });

export const appointmentPlannerSchema = z.strictObject({
  /** Today's attempts to get a raid together, by guild or faction and map. */
  raidsTried: z.strictObject({ date: z.string(), counts: z.record(z.string(), z.number()) }),
});

declare module '../../sim/extensions.ts' {
  interface RealmFields extends z.output<typeof appointmentRealmSchema> {}
  interface MemberFields extends z.output<typeof appointmentMemberSchema> {}
  interface BotRecordFields extends z.output<typeof appointmentRecordSchema> {}
  interface PlannerFields extends z.output<typeof appointmentPlannerSchema> {}
  interface FeaturePlannerHooks {
    /** Whether it avoids experience, and so goes on no outing without a person. */
    isHoldingBack(planner: Planner, bot: BotRecord): boolean;
  }
  interface RealmParts {
    diary: Diary;
  }
}
