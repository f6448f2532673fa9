import { z } from 'zod';
import { FIGURES, ICONS, VISUALS } from '../looks.ts';
import { colour, id, label, level, share } from './common.ts';

export const factionSchema = z.strictObject({
  id,
  name: label,
  description: z.string(),
  colour,
  /** The map where its new characters begin. */
  capital: id,
});
export type Faction = z.output<typeof factionSchema>;

export const classSchema = z.strictObject({
  id,
  name: label,
  description: z.string(),
  role: z.enum(['tank', 'healer', 'damage']),
  figure: z.enum(FIGURES),
  icon: z.enum(ICONS),
  /** Its weight in the bot population. */
  frequency: z.number().positive().default(1),
  /** Health and power at level 1, without gear. */
  health: z.number().positive(),
  power: z.number().positive(),
  /** The share of damage that it shrugs off. */
  armour: share.default(0),
  /** How much more threat its damage makes. */
  threat: z.number().positive().default(1),
  attack: z.strictObject({ range: z.number().min(1.5), seconds: z.number().positive(), visual: z.enum(VISUALS) }),
  /** The monster that follows it. */
  pet: id.nullable().default(null),
});
export type CharacterClass = z.output<typeof classSchema>;

export const AURA_KINDS = ['burn', 'renew', 'slow', 'root', 'stun', 'guard', 'shield'] as const;
export type AuraKind = (typeof AURA_KINDS)[number];

/**
 * `power` multiplies the user's power: in all for `damage`, `heal` and `shield`, each second for `burn` and `renew`.
 * For `slow` and `guard` it is the share of speed or damage taken away.
 */
const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('damage'), power: z.number().positive() }),
  z.strictObject({ type: z.literal('heal'), power: z.number().positive() }),
  z.strictObject({
    type: z.literal('aura'),
    aura: z.enum(AURA_KINDS),
    seconds: z.number().positive(),
    power: z.number().min(0).default(0),
  }),
  z.strictObject({ type: z.literal('taunt') }),
  z.strictObject({ type: z.literal('revive') }),
  z.strictObject({ type: z.literal('call-pet') }),
]);
export type Effect = z.output<typeof effectSchema>;

export const abilitySchema = z.strictObject({
  id,
  name: label,
  description: z.string(),
  class: id,
  level: level.default(1),
  icon: z.enum(ICONS),
  visual: z.enum(VISUALS),
  /** `around` hits the enemies within `radius` of the user. */
  target: z.enum(['enemy', 'ally', 'fallen', 'self', 'around']),
  /** In tiles. */
  range: z.number().min(0).default(0),
  /** In tiles. With the target `enemy`, those this near to it are hit too. */
  radius: z.number().min(0).default(0),
  /** Out of the 100 that everyone has. */
  mana: z.int().min(0).max(100).default(0),
  castSeconds: z.number().min(0).default(0),
  cooldownSeconds: z.number().min(0).default(0),
  effects: z.array(effectSchema).min(1),
});
export type Ability = z.output<typeof abilitySchema>;
