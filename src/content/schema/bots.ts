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
export type BuiltInIntent = (typeof INTENTS)[number];
/** A plug-in may add its own. */
export type Intent = BuiltInIntent | (string & {});

export function isBuiltInIntent(intent: Intent): intent is BuiltInIntent {
  return INTENTS.some((known) => known === intent);
}

export const TRAITS = ['sociability', 'groupLoyalty', 'aggression', 'curiosity', 'diligence'] as const;
export type Trait = (typeof TRAITS)[number];

export const namedBotSchema = z.strictObject({
  name: characterName.describe("The bot's name: 2 to 12 Latin letters and digits."),
  faction: id.describe('The id of its faction.'),
  class: id.describe('The id of its class.'),
  level: level.describe('Its level when it is created.'),
  profession: id.optional().describe('The id of its profession. If left out, it gets one like any other bot.'),
  language: z.enum(LANGUAGES).optional().describe('Its language. If left out, it gets one like any other bot.'),
  traits: z
    .partialRecord(z.enum(TRAITS), share)
    .default({})
    .describe('Its traits, each from 0 to 1. Those left out are chosen as for any other bot.'),
});
export type NamedBot = z.output<typeof namedBotSchema>;

/** A bot's name is a start, perhaps a middle, and an ending. */
export const namePartsSchema = z.strictObject({
  starts: z
    .array(z.string().regex(/^[A-Z][a-z]{0,5}$/))
    .min(1)
    .describe('First parts of names: a capital and up to five small letters.'),
  middles: z
    .array(z.string().regex(/^[a-z]{1,3}$/))
    .min(1)
    .describe('Optional middle parts: one to three small letters.'),
  endings: z
    .array(z.string().regex(/^[a-z]{1,5}$/))
    .min(1)
    .describe('Last parts: one to five small letters.'),
});
export type NameParts = z.output<typeof namePartsSchema>;

const hour = z.int().min(0).max(23);

/** One way to spend an hour. Day plans are drawn from these by weight. */
export const catalogEntrySchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  intent: z.enum(PURSUITS).describe('What the bot does in that hour.'),
  weight: z
    .number()
    .min(0)
    .max(1_000_000)
    .describe('How often this entry is drawn, relative to the others. 0 turns it off.'),
  mapKinds: z
    .array(z.enum(MAP_KINDS))
    .default(['capital', 'wild', 'dungeon', 'raid'])
    .describe('The kinds of map to choose from, unless `places` lists maps.'),
  places: z.array(id).default([]).describe('The ids of the maps to choose from, instead of `mapKinds`.'),
  levels: levelRange.default([1, MAX_LEVEL]).describe('The lowest and highest level of the bots that may draw it.'),
  professions: z.array(id).default([]).describe('The ids of the professions that may draw it. If empty, all may.'),
  hours: z
    .tuple([hour, hour])
    .default([0, 23])
    .describe('The first and last hour of the day, from 0 to 23. [22, 6] runs over midnight.'),
  traits: z
    .partialRecord(z.enum(TRAITS), z.number().min(-1).max(1))
    .default({})
    .describe(
      'How each trait changes the weight, from -1 to 1. At 1, the weight runs from zero to double as the trait rises.',
    ),
});
export type CatalogEntry = z.output<typeof catalogEntrySchema>;

export const linesSchema = z.record(
  z.string(),
  z
    .array(z.string().min(1).max(200))
    .min(1)
    .describe('The variants of this line, as many in each language. Placeholders such as {name} are filled in.'),
);
export type Lines = z.output<typeof linesSchema>;

export function isOuting(intent: Intent): intent is 'instance' | 'raid' {
  return intent === 'instance' || intent === 'raid';
}

export function isRecruiting(intent: Intent): intent is 'instance' | 'raid' | 'social' | 'adventure' | 'profession' {
  return isOuting(intent) || intent === 'social' || intent === 'adventure' || intent === 'profession';
}
