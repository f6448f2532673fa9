// The words that bots understand.
import { z } from 'zod';

/** What a player's line can mean. */
export const MEANINGS = [
  'greet',
  'farewell',
  'thank',
  'apologise',
  'praise',
  'insult',
  'laugh',
  'yes',
  'no',
  'and-you',
  'ask-name',
  'ask-origin',
  'ask-likes',
  'ask-wellbeing',
  'ask-joke',
  'ask-repeat',
  'ask-topics',
  'ask-bot',
  'ask-activity',
  'ask-plan',
  'ask-why',
  'ask-gear',
  'ask-where',
  'ask-advice',
  'ask-price',
  'ask-siege',
  'ask-news',
  'ask-opinion',
  'ask-quest',
  'ask-build',
  'ask-boss',
  'invite',
  'ask-invite',
  'ask-help',
  'ask-duel',
  'seek-group',
  'seek-members',
  'sell',
  'buy',
  'offer',
  'order-follow',
  'order-stay',
  'order-attack',
  'order-passive',
  'order-lead',
  'order-heal',
  'order-revive',
  'order-rest',
  'order-go',
  'order-leave',
  'none',
] as const;
export type Meaning = (typeof MEANINGS)[number];

/** What a player can ask the way to without naming it. */
export const AMENITIES = [
  'inn',
  'tavern',
  'market',
  'workshop',
  'square',
  'dummies',
  'campfire',
  'fishing',
  'dungeon',
  'capital',
  'repairs',
  'gear',
  'vendor',
] as const;
export type Amenity = (typeof AMENITIES)[number];

/** A phrase says a meaning outright, or is one of the parts that meanings are put together from. */
export const CONCEPTS = [
  ...MEANINGS,
  ...AMENITIES,
  'name',
  'origin',
  'liking',
  'subject',
  'identity',
  'seek',
  'wanted',
  'available',
  'tank',
  'healer',
  'damage',
  'all',
  'group',
  'leave',
  'go',
  'selling',
  'buying',
  'having',
  'wanting',
  'offering',
  'each',
  'total',
  'zen',
  'for',
  'pieces',
  'level',
  'i',
  'me',
  'you',
  'anyone',
  'other',
  'not',
  'stop',
  'question',
  'request',
  'particle',
  'is-there',
  'fair-price',
  'article',
  'members',
  'copula',
  'conjunction',
  'other-time',
  'only',
  'vacancy',
  'filled',
  'joining',
  'mine',
  'yours',
  'filler',
] as const;
export type Concept = (typeof CONCEPTS)[number];

export const NAMED = ['places', 'items', 'npcs', 'monsters', 'classes'] as const;
export type Named = (typeof NAMED)[number];

const MOST_WORDINGS = 2000;
const CHOICE = /\(([^()]*)\)/;

/** Its parts in order, each with its options. */
function partsOf(phrase: string): string[][] {
  return phrase.split(CHOICE).map((part, index) => (index % 2 === 1 ? part.split('|') : [part]));
}

/** Every wording that a phrase stands for. */
export function wordingsOf(phrase: string): string[] {
  return partsOf(phrase).reduce(
    (starts, options) => starts.flatMap((start) => options.map((option) => start + option)),
    [''],
  );
}

const phrase = z.coerce
  .string<string | number | boolean>()
  .min(1)
  .max(400)
  .superRefine((text, context) => {
    const parts = partsOf(text);
    if (/[()|]/.test(parts.flat().join()))
      context.addIssue('must write each choice as "(a|b)", with none inside another');
    else if (parts.reduce((count, options) => count * options.length, 1) > MOST_WORDINGS)
      context.addIssue(`has more than ${MOST_WORDINGS} wordings; split it up`);
  });

const shortNames = (what: string): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<typeof phrase>>> =>
  z.record(z.string(), z.array(phrase)).default({}).describe(`Further names of ${what}, by id.`);

export const talkSchema = z.strictObject({
  phrases: z
    .partialRecord(z.enum(CONCEPTS), z.array(phrase))
    .default({})
    .describe('How players say each concept. "(a|b)" is a choice. They are added to the inherited phrases.'),
  numbers: z.record(z.string(), z.int().positive()).default({}).describe('Words for numbers, with their values.'),
  names: z
    .strictObject({
      places: shortNames('maps, or of spots written "map/spot"'),
      items: shortNames('items'),
      npcs: shortNames('NPCs'),
      monsters: shortNames('monsters'),
      classes: shortNames('classes'),
    })
    .prefault({})
    .describe('Short names. Full names are understood without this.'),
});
export type Vocabulary = z.output<typeof talkSchema>;
