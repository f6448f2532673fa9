// Whether a line is an order. A wrong action is worse than none, so any doubt counts against it.

import type { Concept, Meaning } from '../../../content/schema/talk.ts';
import { AMENITIES, MEANINGS } from '../../../content/schema/talk.ts';
import type { Phrase, Reading } from './reading.ts';

export type OrderMeaning = Extract<Meaning, `order-${string}`>;

export function isOrder(meaning: string): meaning is OrderMeaning {
  return meaning.startsWith('order-');
}

const ORDERS = MEANINGS.filter(isOrder);
/** What "don't" makes of an order. Of the others it makes nothing. */
const OPPOSITES: Partial<Record<OrderMeaning, OrderMeaning>> = {
  'order-attack': 'order-passive',
  'order-follow': 'order-stay',
};
/** These may be said of oneself, as in "I need to rest". */
const NEEDS: readonly Meaning[] = ['order-heal', 'order-revive', 'order-rest'];
/** "Wait, heal me first" is about the healing. */
const WEAK: readonly Meaning[] = ['order-stay', 'order-follow', 'order-go'];
const LEAD_INS: readonly Concept[] = [
  'particle',
  'request',
  'all',
  'you',
  'anyone',
  'go',
  'not',
  'stop',
  'greet',
  'yes',
  'apologise',
  'thank',
  'laugh',
  'tank',
  'healer',
  'damage',
  'seek',
  'group',
];
const NEGATES_WITHIN = 4;
/** A greeting, a name or a "don't" may come before the verb. */
const VERB_WITHIN = 3;
const MOST_WORDS = 16;

/** Whether the words before it make it a report or a question, as in "he will wait" or "how do I attack". */
function isTalkedAbout(reading: Reading, order: Phrase): boolean {
  const start = reading.clauseOf(order.from);
  const before = (phrase: Phrase): boolean => phrase.from >= start && phrase.to <= order.from;
  const request = reading.all('request').findLast(before);
  const subject = reading.all('i', 'other', 'question', 'ask-why', 'ask-where').findLast(before);
  const isNeed = NEEDS.some((need) => need === order.concept);
  if (request && request.from >= (subject?.from ?? 0))
    return reading.language !== 'de' && order.from - request.to > VERB_WITHIN + 1;
  if (reading.language === 'en' && reading.isAfter(order.from, 'go') && !reading.isAt(start, 'go', 'not')) return true;
  if (subject) return !(subject.concept === 'i' && isNeed);
  // German may put the verb last.
  const isLate = order.from - start > VERB_WITHIN && !(reading.language === 'de' && reading.unknown === 0);
  return isLate || (reading.isQuestion && !isNeed && !reading.has('request') && reading.words.length > 3);
}

function isNegated(reading: Reading, order: Phrase, orders: readonly Phrase[]): boolean {
  const gapTo = (not: Phrase, phrase: Phrase): number => Math.max(phrase.from - not.to, not.from - phrase.to);
  return reading.all('not', 'stop').some((not) => {
    const reaches =
      not.from < order.from
        ? !reading.isAfter(not.from, 'i', 'other')
        : reading.language === 'de' || not.concept === 'stop';
    return (
      reaches &&
      reading.clauseOf(not.from) === reading.clauseOf(order.from) &&
      gapTo(not, order) < NEGATES_WITHIN &&
      orders.every((other) => gapTo(not, other) >= gapTo(not, order))
    );
  });
}

/** In English only these, and names, come before an order's verb. */
function hasOnlyLeadIns(reading: Reading, { from }: Phrase): boolean {
  const start = Math.max(
    reading.clauseOf(from),
    reading.all('conjunction', 'request').findLast(({ to }) => to <= from)?.to ?? 0,
  );
  const spans = [
    ...reading.phrases.filter(({ concept }) => LEAD_INS.includes(concept) || isOrder(concept)),
    ...reading.mentions,
  ];
  return reading.words
    .slice(start, from)
    .every(
      ({ character }, index) =>
        character ||
        spans.some((span) => span.from <= start + index && start + index < span.to) ||
        (reading.isAt(start + index, 'article') && reading.isAfter(start, 'request')),
    );
}

/** "The lead singer", "kill stealing was worse", "pause the alarm", "hey there fellow" */
function isNoImperative(reading: Reading, phrase: Phrase): boolean {
  const { concept, from, to } = phrase;
  const { text, readings, isGuess } = reading.words[from] ?? {};
  const isEnglish = reading.language !== 'de';
  if (isGuess ? from > reading.clauseOf(from) + 1 : isEnglish && text !== readings?.[0]) return true;
  if (isEnglish && !hasOnlyLeadIns(reading, phrase)) return true;
  const next = reading.beside(from, 'copula', 'conjunction', 'i', 'other').find((each) => each.from >= to);
  if (next?.concept === 'copula' && (isEnglish || next.from === to)) return true;
  return (
    concept !== 'order-attack' && reading.isAt(to, 'article') && reading.unknownIn({ from: to + 1, to: to + 2 }) === 1
  );
}

export function orderIn(reading: Reading): OrderMeaning | undefined {
  const { length } = reading.words;
  const isOfTheGame = reading.mentions.length > 0 || reading.has('tank', 'healer', 'damage', 'group');
  if (
    length > MOST_WORDS ||
    reading.unknown > (length < 3 ? 0.5 : length < 7 ? 1 : 2) + Number(isOfTheGame && length > 3)
  )
    return undefined;
  if (reading.isAt(0, 'question') && reading.clauseOf(length) === 0 && !reading.has('request')) return undefined;
  const goal = reading.mentionOf('places', 'spots', 'npcs') ?? reading.first(...AMENITIES);
  const isAimless = ({ concept, to }: Phrase): boolean =>
    concept === 'order-go' && !goal && (reading.unknown > 0 || length > to + 2 || reading.has('stop'));
  const phrases = reading.all(...ORDERS).filter((phrase) => !isAimless(phrase));
  const orders = phrases.flatMap((phrase) => {
    if (!isOrder(phrase.concept) || isTalkedAbout(reading, phrase) || reading.isOfOtherTime(phrase)) return [];
    const isAlone =
      reading.clauseOf(phrase.from) === phrase.from || reading.isAfter(phrase.from, 'all', 'request', 'go');
    // "With me" is an order only by itself, and a word that was guessed at only among known ones.
    if (
      reading.isAt(phrase.from + 1, 'me') &&
      reading.isAt(phrase.from, 'filler', 'go', 'for') &&
      reading.language !== 'de' &&
      phrase.to === phrase.from + 2 &&
      !isAlone
    )
      return [];
    if (reading.isFarFetched(phrase) || isNoImperative(reading, phrase)) return [];
    const negated = isNegated(reading, phrase, phrases) && phrase.concept !== 'order-passive';
    const stops = negated && reading.first('not') === undefined;
    return negated ? (OPPOSITES[phrase.concept] ?? (stops ? phrase.concept : [])) : phrase.concept;
  });
  const order = orders.find((each) => !WEAK.includes(each) || (each === 'order-go' && goal)) ?? orders[0];
  const isToldToGo =
    goal &&
    !reading.first('not') &&
    reading
      .all('go')
      .some(
        (go) =>
          Math.min(Math.abs(goal.from - go.to), Math.abs(go.from - goal.to)) <= 2 &&
          (reading.isAfter(go.from, 'i') ||
            (!isTalkedAbout(reading, go) && (reading.language === 'de' || hasOnlyLeadIns(reading, go)))),
      );
  if (goal && (order === 'order-lead' || (order === 'order-follow' && !reading.has('me'))))
    return reading.isAfter(goal.from, 'go') || reading.isAfter(goal.from - 1, 'go') ? 'order-go' : order;
  if (order || phrases.length > 0) return order;
  if (isToldToGo && reading.unknown <= 1) return 'order-go';
  const isBare = reading.all('i', 'other', 'question', 'not').length === 0 && reading.unknown === 0 && length <= 3;
  if (isBare && reading.first('stop')) return 'order-stay';
  // "Leave it" is about an enemy.
  return isBare && reading.first('leave')?.to === length ? 'order-leave' : undefined;
}
