import { z } from 'zod';
import { ICONS, RESOURCE_LOOKS } from '../looks.ts';
import { colour, id, label, level, share } from './common.ts';

export const SLOTS = ['weapon', 'head', 'chest', 'feet', 'trinket'] as const;
export type Slot = (typeof SLOTS)[number];

export const QUALITIES = ['common', 'fine', 'rare', 'epic'] as const;
export type Quality = (typeof QUALITIES)[number];

const basics = {
  id,
  name: label,
  icon: z.enum(ICONS),
  quality: z.enum(QUALITIES).default('common'),
  /** The level needed to use or wear it. */
  level: level.default(1),
  /** What a vendor asks, in Zen. Vendors pay a quarter of it. */
  price: z.int().min(0),
};

export const itemSchema = z.discriminatedUnion('kind', [
  /** Materials are for crafting, junk is for selling, and treasure is kept. */
  z.strictObject({ ...basics, kind: z.enum(['material', 'junk', 'treasure']) }),
  /** Whoever carries one of each may fly. */
  z.strictObject({ ...basics, kind: z.enum(['licence', 'mount']) }),
  /** It heals at once. */
  z.strictObject({ ...basics, kind: z.literal('potion'), restores: share }),
  /** Food restores a share of health and drink a share of mana, over ten seconds. */
  z.strictObject({
    ...basics,
    kind: z.enum(['food', 'drink']),
    restores: share,
    /** Bots buy it with what they have beyond their savings, and enjoy it on the spot. */
    luxury: z.boolean().default(false),
  }),
  /** Its strength follows from its level and quality. With no `classes`, anyone may wear it. */
  z.strictObject({ ...basics, kind: z.literal('gear'), slot: z.enum(SLOTS), classes: z.array(id).default([]) }),
]);
export type Item = z.output<typeof itemSchema>;
export type Gear = Extract<Item, { kind: 'gear' }>;

export const professionSchema = z.strictObject({ id, name: label, description: z.string(), icon: z.enum(ICONS) });
export type Profession = z.output<typeof professionSchema>;

export const resourceSchema = z.strictObject({
  id,
  name: label,
  profession: id,
  level,
  item: id,
  look: z.enum(RESOURCE_LOOKS),
  colour,
  respawnSeconds: z.number().positive().default(60),
});
export type Resource = z.output<typeof resourceSchema>;

export const recipeSchema = z.strictObject({
  id,
  profession: id,
  level,
  needs: z.record(id, z.int().positive()),
  makes: id,
  count: z.int().positive().default(1),
  seconds: z.number().positive().default(6),
});
export type Recipe = z.output<typeof recipeSchema>;

export const dropSchema = z.strictObject({ item: id, chance: share });
export type Drop = z.output<typeof dropSchema>;
