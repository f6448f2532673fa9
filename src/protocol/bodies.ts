import { z } from 'zod';
import { AURA_KINDS } from '../content/schema/effects.ts';
import { SLOTS } from '../content/schema/items.ts';
import { extensible } from '../kernel/extensible.ts';
import { nameOfType, pointSchema } from '../kernel/schemas.ts';
import { POSES } from './commands.ts';
import type { CharacterFields } from './extensions.ts';
import { stackSchema } from './goods.ts';
import { pluginStatesSchema } from './plugin-state.ts';
import type { TaskKind } from './views.ts';
import { lifeSchema } from './views.ts';

/** Characters' ids come from the realm and lie below this. Each zone numbers its own things from here. */
export const FIRST_ZONE_ID = 100_000_000;

/** In a field that holds an id: nobody. */
export const NOBODY = 0;

/** In place of a tile to walk toward. */
export const NO_GOAL = -1;

export const auraSchema = z.strictObject({
  kind: z.enum(AURA_KINDS),
  /** Health a second, health to absorb, or a share, by its kind. */
  amount: z.number(),
  source: z.number(),
  until: z.number(),
  /** Only for one of the pack's named auras. */
  id: z.string().optional(),
  stacks: z.number().optional(),
});
export type Aura = z.output<typeof auraSchema>;

/** `strike` hits the target when it is in range; `pursue` also walks after it. */
export const stanceSchema = z.enum(['peace', 'strike', 'pursue']);
export type Stance = z.output<typeof stanceSchema>;

/** What characters, monsters and pets have in common. Times are ticks. */
export const bodySchema = pointSchema.extend({
  id: z.number(),
  facing: z.number(),
  phase: z.number(),
  /** When the zone next attends to it, or NEVER. */
  wakeAt: z.number(),
  life: lifeSchema,
  level: z.number(),
  health: z.number(),
  maxHealth: z.number(),
  power: z.number(),
  /** The tile that it walks toward, or NO_GOAL. */
  goal: z.number(),
  /** Tiles still to walk, last step first. Empty with a goal means that the search is still to be made. */
  path: z.array(z.number()),
  /** When the step in hand ends, in hundredths of a tick: a tile takes no whole number of ticks. */
  strideEnds: z.number(),
  /** In thousandths of its usual speed, by its build and auras. Null until its next step works that out. */
  pace: z.number().nullable(),
  target: z.number(),
  stance: stanceSchema,
  strikeAt: z.number(),
  fightingUntil: z.number(),
  auras: z.array(auraSchema).readonly(),
  /** When auras and recovery next take effect, or NEVER. */
  pulseAt: z.number(),
});
export type Body = z.output<typeof bodySchema>;

/** Something that takes time, and is broken off by moving. */
export const taskSchema = z.strictObject({
  kind: nameOfType<TaskKind>(),
  /** The id of the ability, item, resource or recipe. */
  subject: z.string(),
  target: z.number(),
  started: z.number(),
  ends: z.number(),
});
export type Task = z.output<typeof taskSchema>;

/** Half of a ferry crossing or taxi flight: out from one stop, or in to the other on the next map. */
export const rideSchema = z.strictObject({
  link: z.string(),
  vehicle: z.enum(['ferry', 'taxi']),
  leg: z.enum(['out', 'in']),
  from: pointSchema,
  to: pointSchema,
  starts: z.number(),
  ends: z.number(),
});
export type Ride = z.output<typeof rideSchema>;

const coreCharacterSchema = bodySchema.extend({
  kind: z.literal('character'),
  name: z.string(),
  faction: z.string(),
  class: z.string(),
  /** Null until it has chosen, which counts as its class's first. */
  spec: z.string().nullable(),
  /** Those of other specialisations are kept for its return to them. */
  talents: z.array(z.string()).readonly(),
  gearScore: z.number(),
  profession: z.string(),
  map: z.string(),
  experience: z.number(),
  mana: z.number(),
  skill: z.number(),
  /** Its skill in the professions that it had before. */
  skills: z.record(z.string(), z.number()),
  zen: z.number(),
  bag: z.array(stackSchema),
  /** What it may buy back, the latest last. */
  sold: z.array(stackSchema),
  gear: z.partialRecord(z.enum(SLOTS), z.string()),
  wear: z.number(),
  cooldowns: z.record(z.string(), z.number()),
  readyAt: z.number(),
  /** Each line or emote pushes this later; too far ahead, and they are refused. */
  talkDebtUntil: z.number(),
  pose: z.enum(POSES),
  task: taskSchema.nullable(),
  ride: rideSchema.nullable(),
  flying: z.boolean(),
  /** Where it was taken into a copy from, which its way out leads back to. */
  returnTo: pointSchema.extend({ map: z.string() }).nullable(),
  corpse: pointSchema.nullable(),
  /** Who has really hurt it in this fight, first first. */
  attackers: z.array(z.number()).readonly(),
  /** Whether its pet lives. The pet's body is made anew on each map. */
  hasPet: z.boolean(),
  pet: z.number(),
  /** The share of health that its pet had when its last body was taken away. */
  petHealth: z.number(),
  /** Its player has gone in a fight: when it logs out at the latest. Otherwise NEVER. */
  leavesAt: z.number(),
  /** From when, and until when, other characters have kept hurting it. */
  feudSince: z.number(),
  feudUntil: z.number(),
  /** When it last did anything or logged out. */
  activeAt: z.number(),
  /** When an item of its team's last fell to it. */
  luckyAt: z.number(),
  plugins: pluginStatesSchema,
});
export type Character = z.output<typeof coreCharacterSchema> & CharacterFields;
export const characterSchema = extensible<Character>(coreCharacterSchema);

/** What the realm knows of every character. */
export const characterSummarySchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  faction: z.string(),
  class: z.string(),
  /** Absent until it has chosen. */
  spec: z.string().optional(),
  gearScore: z.number().optional(),
  profession: z.string(),
  level: z.number(),
  map: z.string(),
  /** Only while it is in a copy that it was taken to. */
  returnTo: pointSchema.extend({ map: z.string() }).optional(),
});
export type CharacterSummary = z.output<typeof characterSummarySchema>;

export function summaryOf({
  id,
  name,
  faction,
  class: characterClass,
  spec,
  gearScore,
  profession,
  level,
  map,
  returnTo,
}: Character): CharacterSummary {
  return {
    id,
    name,
    faction,
    class: characterClass,
    ...(spec !== null && { spec }),
    gearScore,
    profession,
    level,
    map,
    ...(returnTo && { returnTo: { ...returnTo } }),
  };
}
