// What a character chooses within its class.
import { z } from 'zod';
import { ICONS } from '../icons.ts';
import { TRAITS } from './bots.ts';
import { classSchema } from './classes.ts';
import { id, label, level } from './common.ts';
import { effectSchema, passive, statsSchema } from './effects.ts';

const choice = {
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  description: z.string().describe('The text that players read when they choose.'),
  class: id.describe('The id of the class that may choose it.'),
  icon: z.enum(ICONS).describe('The icon that is shown for it.'),
  traits: z
    .partialRecord(z.enum(TRAITS), z.number().min(-1).max(1))
    .default({})
    .describe('How each trait draws a bot to it, from −1 to 1.'),
  ...passive,
};

export const specSchema = z.strictObject({
  ...choice,
  role: classSchema.shape.role.optional().describe("Its role in a party, if that is not its class's."),
  attack: classSchema.shape.attack.optional().describe("Its automatic attack, if that is not its class's."),
  threat: z.number().positive().optional().describe("The factor on its threat, if that is not its class's."),
  wants: statsSchema
    .default({})
    .describe('What each stat on gear is worth to it. With 1, 1% of the stat is as good as 1% more power.'),
});
export type Spec = z.output<typeof specSchema>;

const changeSchema = z.strictObject({
  ability: id.describe('The id of the ability.'),
  power: z.number().min(-1).default(0).describe('The share by which its damage, healing and shields grow.'),
  mana: z.int().default(0).describe('What is added to its cost. Like the next three, it may be negative.'),
  castSeconds: z.number().default(0).describe('The seconds added to the time that it takes to cast.'),
  cooldownSeconds: z.number().default(0).describe('The seconds added to its cooldown.'),
  radius: z.number().default(0).describe('What is added to its radius, in tiles.'),
  effects: z.array(effectSchema).default([]).describe('What it does as well.'),
});
export type AbilityChange = z.output<typeof changeSchema>;

export const talentSchema = z.strictObject({
  ...choice,
  spec: id
    .nullable()
    .default(null)
    .describe('The id of the only specialisation that may choose it. With null, all may.'),
  level: level.describe('The level at which it is offered. A character has one of the talents of each level.'),
  changes: z.array(changeSchema).default([]).describe('How it changes abilities.'),
});
export type Talent = z.output<typeof talentSchema>;
