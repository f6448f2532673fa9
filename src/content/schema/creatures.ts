import { z } from 'zod';
import { CREATURES, FIGURES, VISUALS } from '../looks.ts';
import { colour, id, label, oneOfOrAdded, share } from './common.ts';
import { dropSchema } from './items.ts';

export const MONSTER_BEHAVIOURS = ['aggressive', 'passive', 'dummy'] as const;
export const MOVES = ['stomp', 'cleave', 'eruption', 'enrage', 'adds'] as const;
/** The mechanics that are announced, and ask something of the group. */
export const HAZARDS = [
  'spread',
  'stack',
  'soak',
  'interrupt',
  'dispel',
  'purge',
  'swap',
  'kite',
  'hide',
  'close-in',
  'run-out',
  'pool',
  'hold-fire',
  'pulse',
] as const;
export type HazardKind = (typeof HAZARDS)[number];
export const MECHANICS = [...MOVES, ...HAZARDS] as const;
export type MechanicKind = (typeof MECHANICS)[number];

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
    count: z.int().min(1).max(10).default(1).describe('How many monsters, marks, stacks or interrupts it takes.'),
    seconds: z.number().min(1).max(60).optional().describe('The seconds that the group has, if not the usual ones.'),
    aura: id.optional().describe('For `dispel`, `purge` and `swap`: the id of the aura.'),
    phases: z.array(z.int().min(1)).optional().describe('The only phases in which it is used, counted from 1.'),
  })
  .refine(({ type, monster }) => type !== 'adds' || monster !== null, { path: ['monster'], error: 'is missing' })
  .refine(({ type, monster }) => type === 'adds' || monster === null || !MOVES.some((known) => known === type), {
    path: ['monster'],
    error: 'is only for "adds"',
  });

export type MechanicEntry = z.output<typeof mechanicSchema>;

const phaseSchema = z.strictObject({
  below: share.describe('It begins when the health falls below this share.'),
  says: z.string().min(1).max(200).describe('What the monster calls out then.'),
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
  phases: z.array(phaseSchema).max(5).default([]).describe('The phases of a fight with it after the first.'),
});
export type MonsterKind = z.output<typeof monsterSchema>;

export const npcSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  figure: z.enum(FIGURES).describe('The figure that is drawn for it.'),
  greeting: z.string().describe('What it says to a player.'),
  board: z.boolean().default(false).describe('Makes it a bounty board, which is drawn instead of its figure.'),
  trainer: z.boolean().default(false).describe('Lets characters change their specialisation and talents beside it.'),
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
