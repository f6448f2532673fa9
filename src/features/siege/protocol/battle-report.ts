// What is kept of a battle.
import { z } from 'zod';
import { WORKS } from '../../../content/schema/siege.ts';
import { pointSchema } from '../../../kernel/schemas.ts';
import { PLAN_REASONS, PLANS } from './army.ts';
import { sideSchema } from './sides.ts';

/** One fighter's part. `side` is the one that it began on. */
export const scoreSchema = z.strictObject({
  name: z.string(),
  guild: z.string().nullable(),
  side: sideSchema,
  kills: z.number(),
  deaths: z.number(),
  /** To characters. */
  damage: z.number(),
  /** To gates, statues and life stones. */
  siegeDamage: z.number(),
  healing: z.number(),
  /** The damage that its bracing kept off gates. */
  braced: z.number(),
});

export type Score = z.output<typeof scoreSchema>;

/** What ranks the scoreboard. */
export function pointsOf({ kills, damage, siegeDamage, healing, braced }: Score): number {
  return Math.round(10 * kills + (damage + healing + siegeDamage) / 1000 + braced / 4000);
}

/** `second` counts from the start of the battle. `side` is the actor's at that time, or null for the operator. */
const moment = { second: z.number(), side: sideSchema.nullable(), actor: z.string(), guild: z.string().nullable() };

export const turningPointSchema = z.discriminatedUnion('kind', [
  /** It has fallen. */
  z.strictObject({ ...moment, kind: z.enum(WORKS), number: z.number() }),
  z.strictObject({ ...moment, kind: z.enum(['truce', 'betrayal']), other: sideSchema }),
  /** The first attacker is in the throne room; a side has taken the crown. */
  z.strictObject({ ...moment, kind: z.enum(['throne-room', 'capture']) }),
]);

export type TurningPoint = z.output<typeof turningPointSchema>;

/** A side took up a plan. `guild` is its commander's. */
export const planChangeSchema = z.strictObject({
  second: z.number(),
  side: sideSchema,
  guild: z.string().nullable(),
  plan: z.enum(PLANS),
  reason: z.enum(PLAN_REASONS),
});

export type PlanChange = z.output<typeof planChangeSchema>;

/** One moment of the playback. */
export const frameSchema = z.strictObject({
  second: z.number(),
  /** The living: each is the index of a side in `SIDES`, x, y, and how many stood there. */
  groups: z.array(z.tuple([z.number(), z.number(), z.number(), z.number()])),
  /** The health of each of the report's `works`, in percent. */
  health: z.array(z.number()),
});

export type Frame = z.output<typeof frameSchema>;

export const battleReportSchema = z.strictObject({
  /** The realm's first battle is 1. */
  number: z.number(),
  /** On the realm's clock. */
  endedAt: z.number(),
  seconds: z.number(),
  /** The guilds that held the castle before the battle and after it. */
  former: z.string().nullable(),
  owner: z.string().nullable(),
  /** The best first. */
  scoreboard: z.array(scoreSchema),
  turningPoints: z.array(turningPointSchema),
  plans: z.array(planChangeSchema),
  works: z.array(pointSchema.extend({ kind: z.enum(WORKS), number: z.number() })),
  frames: z.array(frameSchema),
});

export type BattleReport = z.output<typeof battleReportSchema>;

/** The scoreboard while the battle is on. */
export interface ScoreboardView {
  leaders: Score[];
  /** The viewer's. `rank` is from 1. */
  own: { rank: number; score: Score } | null;
}

export type ReportEvent =
  /** For everyone: the report of that number can be read. */
  | { type: 'SIEGE_REPORT'; actor: ''; number: number }
  /** For nobody: it is to be stored. */
  | { type: 'BATTLE_RECORDED'; actor: ''; report: BattleReport };

/** Where reports are kept. */
export interface BattlesPort {
  find(number: number): Promise<BattleReport | null>;
}

declare module '../../../protocol/extensions.ts' {
  interface Answers {
    battle: { type: 'battle'; request: number; report: BattleReport | null };
  }
}
