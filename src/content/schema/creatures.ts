import { z } from 'zod';
import { CREATURES, FIGURES, VISUALS } from '../looks.ts';
import { colour, id, label } from './common.ts';
import { dropSchema } from './items.ts';

export const MONSTER_BEHAVIOURS = ['aggressive', 'passive', 'dummy'] as const;
export type MonsterBehaviourId = (typeof MONSTER_BEHAVIOURS)[number];

const everySeconds = z.number().min(1);

const mechanicSchema = z.discriminatedUnion('type', [
  /** `power` multiplies the monster's own. */
  z.strictObject({ type: z.enum(['stomp', 'cleave', 'eruption']), everySeconds, power: z.number().positive() }),
  /** Each time, its blows grow by this share. */
  z.strictObject({ type: z.literal('enrage'), everySeconds, power: z.number().positive() }),
  z.strictObject({ type: z.literal('adds'), everySeconds, monster: id, count: z.int().min(1).max(10) }),
]);
export type Mechanic = z.output<typeof mechanicSchema>;

export const monsterSchema = z.strictObject({
  id,
  name: label,
  creature: z.enum(CREATURES),
  colour,
  size: z.number().min(0.5).max(3).default(1),
  behaviour: z.enum(MONSTER_BEHAVIOURS).default('aggressive'),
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
