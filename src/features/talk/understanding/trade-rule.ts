// Whether the speaker wants to sell or to buy.

import type { Concept } from '../../../content/schema/talk.ts';
import type { Phrase, Reading } from './reading.ts';

type Side = 'sell' | 'buy';

/** The side of whoever does it. The plainest come first. */
const VERBS: readonly (readonly [readonly Concept[], Side])[] = [
  [['selling'], 'sell'],
  [['buying'], 'buy'],
  [['having', 'offering'], 'sell'],
  [['seek', 'wanting', 'wanted'], 'buy'],
];

/** "Anyone selling?", "verkaufst du?", "got any?" */
export function isSaidOfOthers(reading: Reading, verb: Phrase): boolean {
  const subjects = reading.beside(verb.from, 'i', 'you', 'anyone');
  const before = subjects.filter(({ from }) => from < verb.to);
  // In German the subject may be far from the verb, with objects between them.
  const subject =
    (reading.language === 'de' ? before[0] : before.at(-1)) ??
    subjects.find(({ from, concept }) => from === verb.to || (concept === 'anyone' && from - verb.to < 3));
  if (subject) return subject.concept !== 'i';
  if (
    verb.concept === 'selling' &&
    reading.beside(verb.from, 'me').some(({ from }) => from < verb.from && !reading.isAt(from, 'mine'))
  )
    return true;
  return (
    reading.isQuestion &&
    ((verb.concept === 'having' && reading.language !== 'de') ||
      (verb.concept === 'selling' && reading.isAt(verb.to, 'seek')))
  );
}

export function sideIn(reading: Reading): Side | undefined {
  const item = reading.mentionOf('items');
  const outright = reading.first('sell', 'buy');
  if (outright && (item || outright.from === 0 || reading.isPlain(0.15))) {
    // "Give me 900 and it is yours"
    if (outright.concept === 'buy' && reading.first('sell') && reading.words[outright.to]?.value) return 'sell';
    const isAsked =
      outright.concept === 'sell' &&
      (reading.isAt(outright.to, 'anyone') ||
        (outright.from > (item?.from ?? outright.from) &&
          reading.all('having').some((verb) => isSaidOfOthers(reading, verb))));
    return outright.concept === 'buy' || isAsked ? 'buy' : 'sell';
  }
  const owner =
    item &&
    reading.phrases.find(({ concept, to }) => /^(mine|yours)$/.test(concept) && to <= item.from && item.from - to < 2);
  if (owner && reading.has('selling', 'buying', 'wanting', 'having', 'seek', 'offering', 'zen'))
    return owner.concept === 'mine' ? 'sell' : 'buy';
  const isVerb = ({ concept, isInner, from }: Phrase): boolean =>
    !isInner || (reading.isAfter(from, 'i') && !(concept === 'having' && reading.isAt(from, 'wanting')));
  // The clause that names the goods says most.
  const own = item ? reading.beside(item.from, ...VERBS.flatMap(([concepts]) => concepts)).filter(isVerb) : [];
  const verbs = own.length > 0 && !reading.first('selling') ? own : reading.phrases.filter(isVerb);
  for (const [concepts, side] of VERBS) {
    const verb = verbs.find(({ concept }) => concepts.includes(concept));
    const isTrade = verb?.concept === 'selling' || verb?.concept === 'buying';
    if (!verb || !(item ? reading.isPlain(isTrade ? 0.7 : 0.5) : isTrade && (verb.from === 0 || reading.isPlain(0.1))))
      continue;
    if (reading.all('not').some(({ to }) => Math.abs(to - verb.from) <= 2) && !reading.isQuestion) return undefined;
    // "Offering 50 for a potion"
    const offersZen =
      verb.concept === 'offering' &&
      item !== undefined &&
      (item.to <= verb.from
        ? reading.has('seek', 'for')
        : reading.all('for', 'each').some(({ to }) => to <= item.from));
    return (side === 'sell') !== (offersZen || isSaidOfOthers(reading, verb)) ? 'sell' : 'buy';
  }
  // Goods and a price, and nothing else, are an advertisement.
  const isPriced = reading.words.some(({ value }) => value) && reading.has('zen', 'each', 'for');
  return item && isPriced && !reading.first('ask-price', 'ask-where', 'other') && reading.isPlain(0.5)
    ? 'sell'
    : undefined;
}
