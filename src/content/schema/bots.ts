import { z } from 'zod';
import { MAP_KINDS } from '../world-map.ts';
import { characterName, id, LANGUAGES, level, levelRange, MAX_LEVEL, share } from './common.ts';

/** Those that a catalog may hold. */
const PURSUITS = [
  'rest',
  'leisure',
  'social',
  'adventure',
  'profession',
  'economy',
  'training',
  'pvp',
  'instance',
  'raid',
] as const;
/** `groupformation` prepares the hour after it. `siege` is for the members of guilds. */
export const INTENTS = [...PURSUITS, 'groupformation', 'siege'] as const;
export type Intent = (typeof INTENTS)[number];

export const TRAITS = ['sociability', 'groupLoyalty', 'aggression', 'curiosity', 'diligence'] as const;
export type Trait = (typeof TRAITS)[number];

/** Traits and language that are left out are given as to any other bot. */
export const namedBotSchema = z.strictObject({
  name: characterName,
  faction: id,
  class: id,
  level,
  profession: id.optional(),
  language: z.enum(LANGUAGES).optional(),
  traits: z.partialRecord(z.enum(TRAITS), share).default({}),
});
export type NamedBot = z.output<typeof namedBotSchema>;

/** A bot's name is a start, perhaps a middle, and an ending. */
export const namePartsSchema = z.strictObject({
  starts: z.array(z.string().regex(/^[A-Z][a-z]{0,5}$/)).min(1),
  middles: z.array(z.string().regex(/^[a-z]{1,3}$/)).min(1),
  endings: z.array(z.string().regex(/^[a-z]{1,5}$/)).min(1),
});
export type NameParts = z.output<typeof namePartsSchema>;

const hour = z.int().min(0).max(23);

/** One way to spend an hour. Day plans are drawn from these by weight. */
export const catalogEntrySchema = z.strictObject({
  id,
  intent: z.enum(PURSUITS),
  weight: z.number().min(0).max(1_000_000),
  /** Any map of these kinds that suits the bot, unless `places` lists maps. */
  mapKinds: z.array(z.enum(MAP_KINDS)).default(['capital', 'wild', 'dungeon', 'raid']),
  places: z.array(id).default([]),
  levels: levelRange.default([1, MAX_LEVEL]),
  /** Only for these, if any are listed. */
  professions: z.array(id).default([]),
  /** First and last hour; [22, 6] runs over midnight. */
  hours: z.tuple([hour, hour]).default([0, 23]),
  /** A trait's pull, from −1 to 1: at 1 the weight runs from nothing to double as the trait rises. */
  traits: z.partialRecord(z.enum(TRAITS), z.number().min(-1).max(1)).default({}),
});
export type CatalogEntry = z.output<typeof catalogEntrySchema>;

/** The ways to say each line, by its key. `{name}` is filled in. */
export const linesSchema = z.record(z.string(), z.array(z.string().min(1).max(200)).min(1));
export type Lines = z.output<typeof linesSchema>;

export function isOuting(intent: Intent): intent is 'instance' | 'raid' {
  return intent === 'instance' || intent === 'raid';
}

export function isRecruiting(intent: Intent): intent is 'instance' | 'raid' | 'social' | 'adventure' | 'profession' {
  return isOuting(intent) || intent === 'social' || intent === 'adventure' || intent === 'profession';
}
