// What abilities, talents, auras and gear do in a fight.
import { z } from 'zod';
import { padded } from '../../kernel/shapes.ts';
import { ICONS } from '../icons.ts';
import { id, label, share } from './common.ts';

const change = z.number().min(-1).max(10).optional();

export const statsSchema = z.strictObject({
  damage: change.describe('The share by which it deals more damage. Like all of these, it may be negative.'),
  healing: change.describe('The share by which its heals and shields are stronger.'),
  haste: change.describe('The share by which it attacks, casts and uses abilities faster.'),
  crit: change.describe('What is added to its chance of a critical hit, which is 0.1.'),
  armour: change.describe('The share by which it takes less damage, up to 0.8 in all.'),
  health: change.describe("The share by which a character's greatest health is higher."),
  speed: change.describe('The share by which it walks faster.'),
  mana: change.describe('The share by which its mana comes back faster.'),
  threat: change.describe('The share by which its damage causes more threat.'),
  mending: change.describe('The share by which it is healed for more.'),
  pet: change.describe('The share by which its pet deals more damage.'),
});
export type StatChanges = z.output<typeof statsSchema>;
export type Stat = keyof StatChanges;
export const STATS = statsSchema.keyof().options;

const tiles = z.number().positive().max(24);

const givenConditionSchema = z.strictObject({
  has: id.optional().describe('The id of an aura that the user has.'),
  lacks: id.optional().describe('The id of an aura that the user does not have.'),
  targetHas: id.optional().describe('The id or kind of an aura that the target has.'),
  targetLacks: id.optional().describe('The id or kind of an aura that the target does not have.'),
  stacks: z.int().min(1).optional().describe('The least stacks that count for `has` and `targetHas`.'),
  below: share.optional().describe("The user's health is below this share."),
  targetBelow: share.optional().describe("The target's health is below this share."),
  targetAbove: share.optional().describe("The target's health is above this share."),
  targetWithin: tiles.optional().describe('The target is within this many tiles.'),
  targetBeyond: tiles.optional().describe('The target is farther than this many tiles.'),
  manaBelow: z.int().min(1).max(100).optional().describe('The user has less mana than this.'),
  pet: z.boolean().optional().describe("Whether the user's pet is alive."),
});
export type Condition = z.output<typeof givenConditionSchema>;

const CONDITION_KEYS = givenConditionSchema.keyof().options;
export const conditionSchema = givenConditionSchema.transform((given) => padded(given, CONDITION_KEYS));

/** `boon` and `bane` do nothing by their kind. They are for auras that change stats, or only count stacks. */
export const AURA_KINDS = ['burn', 'renew', 'slow', 'root', 'stun', 'guard', 'shield', 'boon', 'bane'] as const;
export type AuraKind = (typeof AURA_KINDS)[number];

export function isAuraKind(name: string): name is AuraKind {
  return AURA_KINDS.some((kind) => kind === name);
}

const AURA_POWER =
  "A multiple of the user's power: each second for `burn` and `renew`, in all for `shield`. For `slow` and `guard`, the share of speed or damage removed, from 0 to 1.";

const reach = {
  to: z
    .enum(['self', 'pet', 'party', 'weakest', 'nearby'])
    .optional()
    .describe(
      'Whom it affects instead of the target. `party` is the user and its party within 12 tiles, and `weakest` the most hurt of those. `nearby` is the other enemies within 3 tiles of the target.',
    ),
  when: conditionSchema.optional().describe('It takes effect only if all of this holds.'),
  chance: share.optional().describe('The chance that it takes effect, from 0 to 1.'),
};
const perStack = id.optional().describe("The id of an aura. `power` counts once for each of the user's stacks of it.");
const type = <Type extends string>(name: Type, summary: string): z.ZodLiteral<Type> =>
  z.literal(name).describe(summary);

const givenEffectSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: type('damage', 'Damages the target.'),
    power: z.number().positive().describe("The damage, as a multiple of the user's power."),
    perStack,
    ...reach,
  }),
  z.strictObject({
    type: type('heal', 'Heals the target.'),
    power: z.number().positive().describe("The health restored, as a multiple of the user's power."),
    perStack,
    ...reach,
  }),
  z
    .strictObject({
      type: type('aura', 'Puts a lasting effect on the target.'),
      aura: id.meta({ examples: [...AURA_KINDS] }).describe('A kind of aura, or the id of one in `auras.yaml`.'),
      seconds: z
        .number()
        .positive()
        .optional()
        .describe('How long it lasts, in seconds. An aura with an id has its own default.'),
      power: z.number().min(0).optional().describe(`${AURA_POWER} An aura with an id has its own default.`),
      stacks: z.int().min(1).optional().describe('How many stacks it adds, if that is not one.'),
      ...reach,
    })
    .refine(({ aura, seconds }) => seconds !== undefined || !isAuraKind(aura), {
      path: ['seconds'],
      error: 'is missing',
    }),
  z.strictObject({
    type: type('consume', 'Takes an aura off the target.'),
    aura: id.describe('Its id.'),
    ...reach,
  }),
  z.strictObject({
    type: type('mana', 'Gives the target mana, or takes it.'),
    amount: z.int().min(-100).max(100).describe('The mana points.'),
    ...reach,
  }),
  z.strictObject({
    type: type('refresh', "Makes one of the user's abilities ready sooner."),
    ability: id.describe('Its id.'),
    seconds: z.number().positive().optional().describe('By how many seconds. Without this, it is ready at once.'),
    ...reach,
  }),
  z.strictObject({
    type: type('move', 'Moves the user or the target at once, as far as the way is clear.'),
    how: z
      .enum(['to-target', 'away', 'pull', 'push'])
      .describe(
        'The user goes `to-target`, or `away` from the selected enemy, or ahead if there is none. `pull` and `push` move the target, unless it is a boss.',
      ),
    tiles: tiles.describe('How far at most.'),
    ...reach,
  }),
  z.strictObject({ type: type('interrupt', 'Breaks off what the target is casting.'), ...reach }),
  z.strictObject({
    type: type('dispel', 'Takes harmful auras off a friend, or helpful ones off an enemy.'),
    ...reach,
  }),
  z.strictObject({ type: type('taunt', 'Makes a monster attack the user.'), ...reach }),
  z.strictObject({ type: type('revive', 'Brings a dead character back to life.'), ...reach }),
  z.strictObject({ type: type('call-pet', "Summons the pet of the user's class."), ...reach }),
  z.strictObject({
    type: type('plugin', 'An effect that a plug-in adds.'),
    effect: id.describe('Its name.'),
    power: z.number().default(1).describe('Passed to the plug-in.'),
    ...reach,
  }),
]);
const EFFECT_KEYS = [...new Set(givenEffectSchema.options.flatMap(({ shape }) => Object.keys(shape)))];
export const effectSchema = givenEffectSchema.transform((given) => padded(given, EFFECT_KEYS));
export type Effect = z.output<typeof effectSchema>;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export const triggerSchema = z.strictObject({
  on: z
    .enum(['use', 'attack', 'hit', 'crit', 'heal', 'hurt', 'kill'])
    .describe(
      'When its owner uses an ability, lands an automatic attack, lands any hit or a critical one, heals, is hit, or kills. The target is the other party. What a trigger does sets off no trigger.',
    ),
  ability: id.optional().describe('The id of the only ability that sets it off.'),
  chance: share.default(1).describe('The chance that it goes off, from 0 to 1.'),
  everySeconds: z.number().min(0).default(0).describe('The least time between two goes, in seconds.'),
  when: conditionSchema.optional().describe('It goes off only if all of this holds.'),
  effects: z.array(effectSchema).min(1).describe('What it does.'),
});
export type Trigger = z.output<typeof triggerSchema>;

/** What specialisations, talents, gear and auras give to whoever has them. */
export const passive = {
  stats: statsSchema.default({}).describe('The stats that it changes.'),
  triggers: z.array(triggerSchema).default([]).describe('Effects that go off when something else happens.'),
};
export interface Passive {
  id: string;
  stats: StatChanges;
  triggers: Trigger[];
}

export const namedAuraSchema = z.strictObject({
  id: id
    .refine((name): boolean => !isAuraKind(name), 'is the name of a kind of aura')
    .describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  description: z.string().describe('The text of its tooltip.'),
  icon: z.enum(ICONS).describe('The icon that is shown for it.'),
  kind: z.enum(AURA_KINDS).default('boon').describe('What it does besides its `stats` and `triggers`.'),
  seconds: z.number().positive().describe('How long it lasts, in seconds.'),
  power: z.number().min(0).default(0).describe(AURA_POWER),
  stacks: z
    .int()
    .min(1)
    .max(99)
    .default(1)
    .describe('The most stacks. Its `stats`, and the power of `burn` and `renew`, count once for each.'),
  dispellable: z.boolean().default(true).describe('Whether `dispel` takes it off.'),
  ...passive,
});
export type NamedAura = z.output<typeof namedAuraSchema>;
