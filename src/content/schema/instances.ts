import { z } from 'zod';
import { level } from './common.ts';

export const GRADES = ['normal', 'heroic'] as const;
export type Grade = (typeof GRADES)[number];

/** One way to run a dungeon or raid. */
export const difficultySchema = z.strictObject({
  players: z.int().min(1).max(40).describe('The most characters in one copy.'),
  grade: z.enum(GRADES).default('normal').describe('The grade that players choose with /difficulty.'),
  level: level.optional().describe("The level of its monsters. Without this, they take the group's."),
  gearScore: z.int().min(1).optional().describe('The gear score that it is meant for. Bots with less stay away.'),
  toughness: z.number().positive().default(1).describe('A factor on the health of its monsters.'),
  ferocity: z.number().positive().default(1).describe('A factor on the damage of its monsters.'),
  resetDays: z
    .int()
    .min(1)
    .max(365)
    .nullable()
    .default(null)
    .describe(
      'The days between two lockout resets, at midnight. A boss kill binds those present to that copy until then. With null there is no lockout.',
    ),
});
export type Difficulty = z.output<typeof difficultySchema>;
