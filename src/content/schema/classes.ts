import { z } from 'zod';
import { ICONS } from '../icons.ts';
import { FIGURES, VISUALS } from '../looks.ts';
import { colour, id, label, level, share } from './common.ts';
import { conditionSchema, effectSchema } from './effects.ts';

export const factionSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  description: z.string().describe('The text that players read when they choose a faction.'),
  colour: colour.describe('The faction\'s colour, such as "#3a7bd5".'),
  capital: id.describe('The id of the map where its new characters begin.'),
});
export type Faction = z.output<typeof factionSchema>;

export const classSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  description: z.string().describe('The text that players read when they choose a class.'),
  role: z.enum(['tank', 'healer', 'damage']).describe('Its role in a party.'),
  figure: z.enum(FIGURES).describe('The figure that is drawn for it.'),
  icon: z.enum(ICONS).describe('The icon that is shown for it.'),
  frequency: z
    .number()
    .positive()
    .default(1)
    .describe('How common it is among bots, relative to the other classes of its role.'),
  health: z.number().positive().describe('Health points at level 1, without gear.'),
  power: z.number().positive().describe('Power at level 1, without gear. Damage and healing are multiples of it.'),
  armour: share.default(0).describe('The share of incoming damage that is prevented, from 0 to 1.'),
  threat: z
    .number()
    .positive()
    .default(1)
    .describe('A factor on the threat that its damage causes. Monsters attack whoever has the most threat.'),
  attack: z
    .strictObject({
      range: z.number().min(1.5).describe('The range in tiles. 1.5 is melee.'),
      seconds: z.number().positive().describe('The seconds between two attacks.'),
      visual: z.enum(VISUALS).describe('The visual effect of a hit or spell.'),
    })
    .describe('Its automatic attack.'),
  pet: id.nullable().default(null).describe('The id of the monster that is its pet, or null for none.'),
});
export type CharacterClass = z.output<typeof classSchema>;
export type Role = CharacterClass['role'];

export const hintSchema = z.strictObject({
  for: z
    .enum(['attack', 'heal', 'taunt', 'interrupt', 'dispel', 'escape'])
    .default('attack')
    .describe(
      'The need that it meets. `attack` is all that belongs in the order of a fight, and `heal` includes wards.',
    ),
  priority: z.number().default(1).describe('Of the abilities that meet a need, a bot uses the highest that is ready.'),
  when: conditionSchema.optional().describe('A bot uses it only if all of this holds.'),
  targets: z.int().min(1).default(1).describe('The least enemies, or hurt friends, that it must reach.'),
});
export type Hint = z.output<typeof hintSchema>;

export const abilitySchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  description: z.string().describe('The text of its tooltip.'),
  class: id.describe('The id of the class that has it.'),
  spec: id.nullable().default(null).describe('The id of the only specialisation that has it. With null, all have.'),
  level: level.default(1).describe('The level at which it is learned.'),
  icon: z.enum(ICONS).describe('The icon that is shown for it.'),
  visual: z.enum(VISUALS).describe('The visual effect of a hit or spell.'),
  target: z
    .enum(['enemy', 'ally', 'fallen', 'self', 'around', 'party'])
    .describe(
      'Whom it is used on. `fallen` is a dead ally. `around` is every enemy within `radius` of the user, and `party` is the user and its party within it.',
    ),
  range: z.number().min(0).default(0).describe('The range in tiles.'),
  radius: z
    .number()
    .min(0)
    .default(0)
    .describe('The radius in tiles. With the target `enemy`, enemies this near to the target are hit too.'),
  mana: z.int().min(0).max(100).default(0).describe('The cost in mana points. Every character has 100.'),
  castSeconds: z.number().min(0).default(0).describe('The seconds that it takes to cast.'),
  cooldownSeconds: z.number().min(0).default(0).describe('The seconds before it can be used again.'),
  requires: conditionSchema.optional().describe('It can be used only if all of this holds.'),
  effects: z.array(effectSchema).min(1).describe('What it does.'),
  hints: z.array(hintSchema).optional().describe('When bots use it. Without this, they judge by its effects.'),
});
export type Ability = z.output<typeof abilitySchema>;
