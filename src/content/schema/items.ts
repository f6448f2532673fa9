import { z } from 'zod';
import { ICONS } from '../icons.ts';
import { RESOURCE_LOOKS } from '../looks.ts';
import { colour, id, label, level, share } from './common.ts';
import { passive } from './effects.ts';
import { GRADES } from './instances.ts';

export const SLOTS = ['weapon', 'head', 'chest', 'feet', 'trinket'] as const;
export type Slot = (typeof SLOTS)[number];

export const QUALITIES = ['common', 'fine', 'rare', 'epic'] as const;
export type Quality = (typeof QUALITIES)[number];

const basics = {
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  icon: z.enum(ICONS).describe('The icon that is shown for it.'),
  quality: z.enum(QUALITIES).default('common').describe('Its quality. Gear of a higher quality is stronger.'),
  level: level.default(1).describe('The level needed to use or wear it.'),
  price: z.int().min(0).describe('What a vendor asks, in Zen. Vendors pay a quarter of it.'),
};

export const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    ...basics,
    kind: z
      .enum(['material', 'junk', 'treasure'])
      .describe('Materials are for crafting, junk is for selling, and treasure is kept.'),
  }),
  z.strictObject({
    ...basics,
    kind: z.enum(['licence', 'mount']).describe('A character that carries a licence and a mount may fly.'),
  }),
  z.strictObject({
    ...basics,
    kind: z.literal('potion').describe('A potion heals at once.'),
    restores: share.describe('The share of health that it restores, from 0 to 1.'),
  }),
  z.strictObject({
    ...basics,
    kind: z.literal('buff').describe('A buff is used up, and puts an aura on its user.'),
    aura: id.describe('The id of the aura. It replaces the same aura from an earlier buff.'),
    stacks: z.int().min(1).default(1).describe('How many stacks of the aura it gives.'),
  }),
  z.strictObject({
    ...basics,
    kind: z.enum(['food', 'drink']).describe('Food restores health and drink restores mana, over ten seconds.'),
    restores: share.describe('The share of health or mana that it restores, from 0 to 1.'),
    luxury: z.boolean().default(false).describe('Whether rich bots spend their spare Zen on it.'),
  }),
  z.strictObject({
    ...basics,
    kind: z.literal('gear').describe('Gear is worn. Its strength follows from its level and quality.'),
    slot: z.enum(SLOTS).describe('Where it is worn.'),
    classes: z.array(id).default([]).describe('The ids of the classes that may wear it. If empty, all may.'),
    strength: z.number().positive().optional().describe('A factor on its health and power.'),
    ...passive,
    description: z.string().optional().describe('The text of its tooltip, which should say what its triggers do.'),
    boss: id.optional().describe('The id of the boss whose own item it is. Nothing else then drops or sells it.'),
    grade: z.enum(GRADES).optional().describe('The only grade of difficulty at which that boss drops it.'),
  }),
]);
export type Item = z.output<typeof itemSchema>;
export type Buff = Extract<Item, { kind: 'buff' }>;
export type Gear = Extract<Item, { kind: 'gear' }>;

export const professionSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  description: z.string().describe('The text that players read when they choose a profession.'),
  icon: z.enum(ICONS).describe('The icon that is shown for it.'),
});
export type Profession = z.output<typeof professionSchema>;

export const resourceSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  profession: id.describe('The id of the profession that gathers it.'),
  level: level.describe('The character level needed to gather it.'),
  item: id.describe('The id of the item that it yields.'),
  look: z.enum(RESOURCE_LOOKS).describe('How its nodes are drawn.'),
  colour: colour.describe('The colour of its nodes, such as "#c47a45".'),
  respawnSeconds: z.number().positive().default(60).describe('The seconds until a gathered node is back.'),
});
export type Resource = z.output<typeof resourceSchema>;

export const recipeSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  profession: id.describe('The id of the profession that crafts it.'),
  level: level.describe('The character level needed to craft it.'),
  needs: z.record(id, z.int().positive()).describe('The ingredients, as counts by item id.'),
  makes: id.describe('The id of the item that it makes.'),
  count: z.int().positive().default(1).describe('How many items it makes at a time.'),
  seconds: z.number().positive().default(6).describe('The seconds that crafting takes.'),
});
export type Recipe = z.output<typeof recipeSchema>;

export const dropSchema = z.strictObject({
  item: id.describe('The id of the item.'),
  chance: share.describe('The chance of getting it, from 0 to 1.'),
});
export type Drop = z.output<typeof dropSchema>;
