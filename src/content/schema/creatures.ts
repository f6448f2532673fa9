import { z } from 'zod';
import { CREATURES, FIGURES, VISUALS } from '../looks.ts';
import { colour, id, label, oneOfOrAdded } from './common.ts';
import { dropSchema } from './items.ts';

export const MONSTER_BEHAVIOURS = ['aggressive', 'passive', 'dummy'] as const;
export const MECHANICS = ['stomp', 'cleave', 'eruption', 'enrage', 'adds'] as const;

const mechanicSchema = z
  .strictObject({
    type: oneOfOrAdded(MECHANICS),
    everySeconds: z.number().min(1),
    /** It multiplies the monster's own. For `enrage`, its blows grow by this share each time. */
    power: z.number().positive().default(1),
    /** For `adds`. */
    monster: id.nullable().default(null),
    count: z.int().min(1).max(10).default(1),
  })
  .refine(({ type, monster }) => type !== 'adds' || monster !== null, { path: ['monster'], error: 'is missing' })
  .refine(({ type, monster }) => type === 'adds' || monster === null || !MECHANICS.some((known) => known === type), {
    path: ['monster'],
    error: 'is only for "adds"',
  });

export const monsterSchema = z.strictObject({
  id,
  name: label,
  creature: z.enum(CREATURES),
  colour,
  size: z.number().min(0.5).max(3).default(1),
  behaviour: oneOfOrAdded(MONSTER_BEHAVIOURS).default('aggressive'),
  /** `trash` and `boss` are for dungeons and raids. A copy is cleared when all its bosses are dead. */
  rank: z.enum(['normal', 'elite', 'trash', 'boss', 'world-boss']).default('normal'),
  /** Multiples of an ordinary monster's health and damage at its level. */
  toughness: z.number().positive().default(1),
  ferocity: z.number().min(0).default(1),
  /** In tiles; 1.5 is melee. */
  range: z.number().min(1.5).default(1.5),
  visual: z.enum(VISUALS).default('slash'),
  respawnSeconds: z.number().positive().default(30),
  /** Besides Zen and gear, which follow from its level and rank. */
  drops: z.array(dropSchema).default([]),
  mechanics: z.array(mechanicSchema).default([]),
});
export type MonsterKind = z.output<typeof monsterSchema>;

export const npcSchema = z.strictObject({
  id,
  name: label,
  figure: z.enum(FIGURES),
  greeting: z.string(),
  /** It is drawn as a notice board in place of its figure, and hands out and pays for bounties. */
  board: z.boolean().default(false),
  /** A vendor buys anything. */
  vendor: z
    .strictObject({
      sells: z.array(id).default([]),
      /** Also offers the best common gear that the customer can wear. */
      outfits: z.boolean().default(false),
      repairs: z.boolean().default(false),
    })
    .nullable()
    .default(null),
});
export type Npc = z.output<typeof npcSchema>;
