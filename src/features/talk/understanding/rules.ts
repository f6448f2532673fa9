// The meanings that a phrase or two decide. The first rule that fits counts.

import type { Concept, Meaning } from '../../../content/schema/talk.ts';
import { AMENITIES } from '../../../content/schema/talk.ts';
import type { Phrase, Reading } from './reading.ts';

export interface MeaningRule {
  meaning: Meaning;
  /** The share of the line's words that may be unknown. */
  tolerance: number;
  /** Without this, the line must have the meaning's own phrase. */
  fits?(reading: Reading): unknown;
}

/** The meaning's own phrase, or this word in a line about the listener. */
const aboutYou =
  (meaning: Meaning, word: Concept) =>
  (reading: Reading): unknown =>
    reading.first(meaning) ?? (reading.has(word) && reading.has('you'));

const unlessNegated =
  (meaning: Meaning) =>
  (reading: Reading): unknown => {
    const phrase = reading.first(meaning);
    return (
      phrase &&
      !reading.isFarFetched(phrase) &&
      !reading.isOfOtherTime(phrase) &&
      !reading
        .all('not')
        .some((not) =>
          not.to <= phrase.from ? phrase.from - not.to < 3 && !reading.isQuestion : not.from === phrase.to,
        ) &&
      !reading.isAfter(phrase.from, 'no')
    );
  };

const hasSubject = (reading: Reading): boolean =>
  reading.mentions.length > 0 || reading.characters.length > 0 || reading.has(...AMENITIES);
const isShort = (reading: Reading, words: number): boolean => reading.words.length <= words && reading.unknown < 1;

/** These come before trade, calls and orders, whose words they may have. */
export const QUESTIONS: readonly MeaningRule[] = [
  {
    meaning: 'ask-quest',
    tolerance: 0.3,
    fits: (reading) =>
      reading.has('ask-quest') &&
      (reading.isQuestion || reading.has('question', 'ask-where', 'seek')) &&
      !reading.has('ask-help', 'group', 'invite', 'tank', 'healer', 'other') &&
      reading.mentions.length === 0,
  },
  {
    meaning: 'ask-build',
    tolerance: 0.3,
    fits: (reading) =>
      reading.first('ask-build') && (reading.isQuestion || reading.has('question')) && !reading.has('seek', 'group'),
  },
  {
    meaning: 'ask-boss',
    tolerance: 0.3,
    fits: (reading) =>
      reading.first('ask-boss') && (reading.isQuestion || reading.has('question')) && !reading.has('ask-siege', 'seek'),
  },
  {
    meaning: 'ask-siege',
    tolerance: 0.4,
    fits: (reading) => reading.first('ask-siege') && !reading.mentionOf('items'),
  },
  {
    meaning: 'ask-price',
    tolerance: 0.5,
    fits: (reading) =>
      reading.first('ask-price') &&
      !reading.first('sell', 'buy', 'ask-wellbeing') &&
      !reading.isAt(0, 'seek') &&
      (reading.mentionOf('items') ?? isShort(reading, 6)) &&
      !reading.words.some(({ value }, at) => value && reading.isAt(at + 1, 'zen')),
  },
  {
    meaning: 'ask-price',
    tolerance: 0.4,
    fits: (reading) =>
      reading.first('ask-price') &&
      reading.mentionOf('items') &&
      !reading.words.some(({ value }) => value) &&
      !reading.first('sell', 'buy') &&
      !reading.isAt(0, 'seek'),
  },
  {
    meaning: 'ask-price',
    tolerance: 0.3,
    fits: (reading) =>
      reading.first('fair-price') &&
      reading.isQuestion &&
      reading.mentionOf('items') &&
      !reading.first('sell', 'buy', 'selling', 'buying'),
  },
  {
    meaning: 'ask-advice',
    tolerance: 0.25,
    fits: (reading) =>
      reading.first('ask-advice') &&
      !reading.first('order-lead') &&
      !(reading.first('ask-where') && reading.mentionOf('places', 'spots')) &&
      !reading.mentionOf('items', 'npcs') &&
      !reading.has('ask-joke', 'ask-topics', 'ask-name', 'name', 'seek-group', 'seek-members'),
  },
  {
    meaning: 'ask-origin',
    tolerance: 0.34,
    fits: (reading) =>
      aboutYou('ask-origin', 'origin')(reading) &&
      !reading.mentionOf('items') &&
      !(reading.has('name') && reading.has('ask-name')),
  },
  {
    meaning: 'ask-plan',
    tolerance: 0.25,
    fits: (reading) => reading.first('ask-plan') && !reading.first('ask-why', 'ask-likes'),
  },
  {
    meaning: 'ask-where',
    tolerance: 0.4,
    fits: (reading) =>
      reading.first('ask-where') &&
      (hasSubject(reading) || isShort(reading, 5)) &&
      !reading.first('order-go', 'order-stay', 'order-attack', 'seek-group', 'joining') &&
      !reading.isAt(0, 'buy'),
  },
  {
    // "Is there an innkeeper?", "I'm looking for the inn"
    meaning: 'ask-where',
    tolerance: 0.25,
    fits: (reading) =>
      reading.first('seek', 'is-there') &&
      (reading.mentionOf('npcs', 'monsters') ??
        reading.first(...AMENITIES.filter((each) => each !== 'dungeon' && each !== 'gear'))) &&
      !reading.has('group', 'tank', 'healer', 'damage', 'ask-help', 'anyone', 'order-attack') &&
      !reading.mentionOf('classes', 'items'),
  },
  {
    meaning: 'ask-why',
    tolerance: 0.3,
    fits: (reading) =>
      reading.first('ask-why') &&
      (reading.has('you', 'i', 'group') || isShort(reading, 4)) &&
      !reading.first('thank', 'greet', 'yes', 'ask-likes'),
  },
  {
    meaning: 'ask-opinion',
    tolerance: 0.3,
    fits: (reading) =>
      reading.first('ask-opinion') &&
      !reading.has('ask-news', 'ask-likes', 'liking', 'identity', 'name', 'ask-joke', 'invite'),
  },
  {
    meaning: 'ask-duel',
    tolerance: 0.34,
    // A challenge is short, or is put to someone.
    fits: (reading) =>
      unlessNegated('ask-duel')(reading) &&
      reading.unknown <= 2 &&
      !reading.first('other') &&
      !reading.isAt(0, 'ask-where', 'ask-why') &&
      (reading.words.length <= 5 || reading.has('you', 'me', 'request', 'anyone', 'wanting', 'yes')),
  },
];

/** These come after calls, and before trade and orders. */
export const INVITATIONS: readonly MeaningRule[] = [
  {
    meaning: 'ask-help',
    tolerance: 0,
    fits: (reading) => unlessNegated('ask-help')(reading) && reading.first('order-follow', 'order-attack'),
  },
  {
    meaning: 'ask-invite',
    tolerance: 0.25,
    fits: (reading) =>
      unlessNegated('ask-invite')(reading) && !reading.first('order-go', 'leave') && !reading.has('order-leave'),
  },
  { meaning: 'invite', tolerance: 0.25, fits: unlessNegated('invite') },
];

export const SMALL_TALK: readonly MeaningRule[] = [
  { meaning: 'ask-joke', tolerance: 0.6 },
  {
    meaning: 'ask-repeat',
    tolerance: 0.3,
    fits: (reading) =>
      (reading.first('ask-repeat') &&
        (reading.first('ask-repeat')?.to === reading.words.length || !reading.first('yes', 'no'))) ||
      (reading.words.length === 1 && reading.first('question')),
  },
  {
    meaning: 'ask-likes',
    tolerance: 0.3,
    fits: (reading) =>
      aboutYou('ask-likes', 'liking')(reading) && !reading.has('name', 'ask-name') && !reading.mentionOf('items'),
  },
  { meaning: 'ask-name', tolerance: 0.3, fits: aboutYou('ask-name', 'name') },
  {
    meaning: 'insult',
    tolerance: 0.5,
    fits: (reading) =>
      unlessNegated('insult')(reading) &&
      !reading.first('other') &&
      (reading.has('you') || !reading.first('i', 'mine')),
  },
  {
    meaning: 'thank',
    tolerance: 0.5,
    fits: (reading) =>
      reading.first('thank') &&
      !reading.isAfter(reading.first('thank')?.from ?? 0, 'not') &&
      !reading.first('no') &&
      (reading.first('farewell')?.from ?? -1) < (reading.first('thank')?.from ?? 0),
  },
  {
    meaning: 'ask-topics',
    tolerance: 0.3,
    fits: (reading) =>
      aboutYou('ask-topics', 'subject')(reading) ||
      (reading.has('subject') && reading.has('question') && reading.unknown === 0),
  },
  { meaning: 'ask-wellbeing', tolerance: 0.3 },
  { meaning: 'ask-activity', tolerance: 0.25 },
  {
    meaning: 'ask-gear',
    tolerance: 0.25,
    fits: (reading) =>
      reading.first('ask-gear') ??
      (reading.first('gear') && reading.has('you', 'question') && !reading.has('i', 'mine')),
  },
  { meaning: 'ask-news', tolerance: 0.2 },
  {
    meaning: 'farewell',
    tolerance: 0.34,
    fits: (reading) =>
      reading.first('farewell') &&
      !reading.first('question', 'ask-help', 'order-attack', ...AMENITIES) &&
      reading.mentions.length === 0,
  },
  {
    meaning: 'ask-bot',
    tolerance: 0.34,
    fits: (reading) =>
      aboutYou('ask-bot', 'identity')(reading) && !(reading.first('greet') && !reading.has('question')),
  },
  { meaning: 'ask-help', tolerance: 0.3, fits: unlessNegated('ask-help') },
  { meaning: 'ask-name', tolerance: 0, fits: (reading) => reading.has('name') && !reading.has('me') },
  { meaning: 'apologise', tolerance: 0.4, fits: (reading) => reading.first('apologise') && !answerIn(reading) },
  { meaning: 'praise', tolerance: 0.3, fits: unlessNegated('praise') },
  { meaning: 'greet', tolerance: 0.5, fits: (reading) => reading.first('greet') && reading.unknown <= 1.5 },
  {
    meaning: 'and-you',
    tolerance: 0,
    fits: (reading) =>
      reading.first('and-you') ?? (reading.isAt(0, 'conjunction') && reading.words.length <= 4 && hasSubject(reading)),
  },
  { meaning: 'offer', tolerance: 0.25 },
  { meaning: 'laugh', tolerance: 0.34 },
  { meaning: 'no', tolerance: 0.3, fits: (reading) => answerIn(reading) === 'no' },
  { meaning: 'yes', tolerance: 0.25, fits: (reading) => answerIn(reading) === 'yes' },
];

/** "That is not true" is a no. */
function answerIn(reading: Reading): 'yes' | 'no' | undefined {
  if (reading.first('ask-where', 'ask-price') || (reading.first('question')?.from === 0 && !reading.first('not')))
    return undefined;
  // A "y" or an "n" is an answer only by itself.
  const isWord = ({ from }: Phrase): boolean => reading.words.length < 3 || reading.words[from]?.text.length !== 1;
  const [yes, no, not] = [reading.all('yes').find(isWord), reading.all('no').find(isWord), reading.first('not')];
  if (no) return not && not.to === no.from && !reading.isAt(0, 'no') ? 'yes' : 'no';
  if (not)
    return yes ||
      (reading.words.length <= 4 &&
        reading.phrases.every(({ concept }) => ['not', 'i', 'other', 'filler', 'question'].includes(concept)) &&
        reading.unknown === 0)
      ? 'no'
      : undefined;
  return reading.mentions.length > 0 && !reading.isAt(0, 'yes') ? undefined : yes && 'yes';
}

/** An answer to these does no harm, so a line that is plainly about the game or the listener may have more unknown words. */
export const LAST_RESORTS: readonly MeaningRule[] = [...QUESTIONS, ...SMALL_TALK]
  .filter(({ meaning }) => /^ask-(siege|price|advice|plan|where|why|opinion|activity|gear|news|help)$/.test(meaning))
  .map((rule) => ({ ...rule, tolerance: rule.tolerance + 0.25 }));

export function firstFitting(rules: readonly MeaningRule[], reading: Reading): Meaning | undefined {
  return rules.find(
    ({ meaning, tolerance, fits }) => reading.isPlain(tolerance) && (fits ? fits(reading) : reading.first(meaning)),
  )?.meaning;
}
