import { z } from 'zod';

export const GRADES = ['normal', 'heroic'] as const;
export type Grade = (typeof GRADES)[number];

/** One way to run a dungeon or raid. */
export const difficultySchema = z.strictObject({
  /** The most who may be in one copy. */
  players: z.int().min(1).max(40),
  grade: z.enum(GRADES).default('normal'),
  /** Multiples of its monsters' health and damage. */
  toughness: z.number().positive().default(1),
  ferocity: z.number().positive().default(1),
  /** Whoever sees a boss fall is bound to that copy until a reset, which comes at midnight every so many days. */
  resetDays: z.int().min(1).max(365).nullable().default(null),
});
export type Difficulty = z.output<typeof difficultySchema>;
