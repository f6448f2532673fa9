import { z } from 'zod';
import { CREATURES, FIGURES, VISUALS } from '../looks.ts';
import { colour, id, label, oneOfOrAdded } from './common.ts';
import { dropSchema } from './items.ts';

export const MONSTER_BEHAVIOURS = ['aggressive', 'passive', 'dummy'] as const;
export const MECHANICS = ['stomp', 'cleave', 'eruption', 'enrage', 'adds'] as const;

const mechanicSchema = z
  .strictObject({
    type: oneOfOrAdded(MECHANICS).describe('A built-in mechanic, or one that a plug-in adds.'),
    everySeconds: z.number().min(1).describe('The seconds between two uses.'),
    power: z
      .number()
      .positive()
      .default(1)
      .describe("A multiple of the monster's own power. For `enrage`, the share by which its damage grows each time."),
    monster: id.nullable().default(null).describe('For `adds`: the id of the monster that is summoned.'),
    count: z.int().min(1).max(10).default(1).describe('For `adds`: how many are summoned.'),
  })
  .refine(({ type, monster }) => type !== 'adds' || monster !== null, { path: ['monster'], error: 'is missing' })
  .refine(({ type, monster }) => type === 'adds' || monster === null || !MECHANICS.some((known) => known === type), {
    path: ['monster'],
    error: 'is only for "adds"',
  });

export const monsterSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  creature: z.enum(CREATURES).describe('The creature that is drawn for it.'),
  colour: colour.describe('Its colour, such as "#6a5a50".'),
  size: z
    .number()
    .min(0.5)
    .max(3)
    .default(1)
    .describe("How large it is drawn, as a multiple of the creature's usual size."),
  behaviour: oneOfOrAdded(MONSTER_BEHAVIOURS)
    .default('aggressive')
    .describe('A built-in behaviour, or one that a plug-in adds.'),
  rank: z
    .enum(['normal', 'elite', 'trash', 'boss', 'world-boss'])
    .default('normal')
    .describe('`trash` and `boss` are for dungeons and raids. A dungeon is cleared when all its bosses are dead.'),
  toughness: z
    .number()
    .positive()
    .default(1)
    .describe("Its health, as a multiple of an ordinary monster's at its level."),
  ferocity: z.number().min(0).default(1).describe("Its damage, as a multiple of an ordinary monster's at its level."),
  range: z.number().min(1.5).default(1.5).describe('The range of its attack in tiles. 1.5 is melee.'),
  visual: z.enum(VISUALS).default('slash').describe('The visual effect of a hit or spell.'),
  respawnSeconds: z.number().positive().default(30).describe('The seconds from its death until it respawns.'),
  drops: z
    .array(dropSchema)
    .default([])
    .describe('What it may drop besides Zen and gear, which follow from its level and rank.'),
  mechanics: z.array(mechanicSchema).default([]).describe('Special moves that it repeats in a fight.'),
});
export type MonsterKind = z.output<typeof monsterSchema>;

export const npcSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  figure: z.enum(FIGURES).describe('The figure that is drawn for it.'),
  greeting: z.string().describe('What it says to a player.'),
  board: z.boolean().default(false).describe('Makes it a bounty board, which is drawn instead of its figure.'),
  vendor: z
    .strictObject({
      sells: z.array(id).default([]).describe('The ids of the items that it sells.'),
      outfits: z
        .boolean()
        .default(false)
        .describe('Whether it also sells the best common gear that the customer can wear.'),
      repairs: z.boolean().default(false).describe('Whether it repairs gear.'),
    })
    .nullable()
    .default(null)
    .describe('Makes it a vendor. Every vendor buys any item.'),
});
export type Npc = z.output<typeof npcSchema>;
