// What a person's line means. It depends only on the text, the pack and where it was said.

import type { Content } from '../../../content/content.ts';
import type { Meaning } from '../../../content/schema/talk.ts';
import { AMENITIES } from '../../../content/schema/talk.ts';
import { plainCopy } from '../../../kernel/plain-copy.ts';
import { ROLES } from '../../parties/rules.ts';
import type { Understanding } from '../protocol.ts';
import { amountsIn } from './amounts.ts';
import { type Call, callIn, rolesIn } from './call-rule.ts';
import { lexiconOf } from './lexicon.ts';
import { isOrder, orderIn } from './order-rule.ts';
import { type NameFinder, Reading } from './reading.ts';
import { firstFitting, INVITATIONS, LAST_RESORTS, QUESTIONS, SMALL_TALK } from './rules.ts';
import { sideIn } from './trade-rule.ts';

export interface Setting {
  findName?: NameFinder;
  /** Whether it was said on the channel for finding groups. */
  isCall?: boolean;
}

export interface Interpretation {
  understanding: Understanding;
  /** The characters whom it speaks to by name. */
  addressees: string[];
}

const ABOUT_THINGS: readonly Meaning[] = ['ask-where', 'ask-price', 'ask-opinion', 'order-go', 'order-lead', 'and-you'];
const COURTESIES: readonly Meaning[] = ['none', 'greet', 'thank', 'apologise', 'laugh', 'yes', 'no'];
const MOST_CLAUSES = 3;
const ABOUT_PEOPLE: readonly Meaning[] = ['ask-where', 'ask-opinion', 'ask-news'];

/** "12", "how about 15 zen": a price, for whatever is being haggled over. */
function isBareOffer(reading: Reading): boolean {
  return (
    reading.unknown === 0 &&
    reading.words.length <= 8 &&
    reading.mentions.length === 0 &&
    (amountsIn(reading).price ?? amountsIn(reading).count) !== undefined &&
    reading.words.some(({ text }) => /\d/.test(text))
  );
}

/** An offer of goods, or a word to one listener, may have a call's words too. */
function isCall(reading: Reading, { roles }: Call, hasSide: boolean): boolean {
  if ((reading.mentionOf('items') && hasSide && roles.length === 0) || reading.first('order-leave')) return false;
  if (reading.all('seek-members', 'seek-group').some(({ from, to }) => to === from + 1)) return true;
  const isToAll = roles.length > 0 || reading.has('anyone') || reading.mentionOf('places') !== undefined;
  return !reading.first('ask-invite', 'invite') || (isToAll && !reading.has('you'));
}

function meaningOf(reading: Reading, call: Call | undefined): Meaning {
  const isJargon = reading.first('sell', 'buy', 'seek-members', 'seek-group')?.to === 1;
  const rule = (rules: typeof QUESTIONS): Meaning | undefined => (isJargon ? undefined : firstFitting(rules, reading));
  const side = sideIn(reading);
  const isPricedOffer =
    !call &&
    reading.mentionOf('items') &&
    amountsIn(reading).price !== undefined &&
    !reading.first('ask-price', 'ask-where', 'fair-price');
  return (
    ((isJargon && reading.isAt(0, 'sell', 'buy')) || isPricedOffer ? side : undefined) ??
    rule(QUESTIONS) ??
    (call && isCall(reading, call, side !== undefined) ? call.meaning : undefined) ??
    rule(INVITATIONS) ??
    (reading.mentionOf('items') ? side : undefined) ??
    (reading.first('thank', 'ask-joke', 'ask-repeat', 'ask-topics', 'ask-name') && !reading.first('order-leave')
      ? undefined
      : orderIn(reading)) ??
    call?.meaning ??
    (isBareOffer(reading) && !reading.first('question', 'ask-help') ? 'offer' : undefined) ??
    firstFitting(
      SMALL_TALK.filter(({ meaning }) => !side || (meaning !== 'yes' && meaning !== 'no' && meaning !== 'greet')),
      reading,
    ) ??
    side ??
    (reading.mentions.length > 0 || reading.has('you', 'level', 'group')
      ? firstFitting(LAST_RESORTS, reading)
      : undefined) ??
    'none'
  );
}

/** A courtesy, or nothing at all, may have a clause beside it that means more. */
function mainMeaningOf(content: Content, text: string, whole: Meaning, findName: NameFinder): Meaning {
  if (!COURTESIES.includes(whole)) return whole;
  const clauses = text.split(/[,;!]|[.?](?= )/).filter((clause) => clause.trim() !== '');
  if (clauses.length < 2 || clauses.length > MOST_CLAUSES) return whole;
  const meanings = clauses.map((clause) => {
    const reading = new Reading(lexiconOf(content), clause + (text.includes(`${clause}?`) ? '?' : ''), findName);
    return reading.words.length > 1 && reading.unknown === 0
      ? meaningOf(reading, callIn(content, reading, false))
      : 'none';
  });
  return meanings.find((meaning) => /^(order|ask|seek)-|^invite$/.test(meaning)) ?? whole;
}

function callSlots({ meaning, roles }: Call): Partial<Understanding> {
  if (roles.length === 0) return meaning === 'seek-members' ? { roles: [...ROLES] } : {};
  const wanted = ROLES.filter((role) => roles.some((mention) => mention.role === role));
  const headcounts = wanted.map((role) =>
    Math.max(...roles.map((mention) => (mention.role === role ? mention.count : 0))),
  );
  return { roles: wanted, headcounts };
}

/** "Tank, wait here", but not "heal me" or "attack the knight". */
function orderSlots(content: Content, reading: Reading): Partial<Understanding> {
  const verb = reading.phrases.find(({ concept, isInner }) => !isInner && isOrder(concept));
  const isVocative = (at: number): boolean =>
    reading.clauseOf(at) === at ||
    reading.isAfter(at, 'me') ||
    (verb?.concept !== 'order-heal' && verb?.concept !== 'order-revive' && !reading.isAfter(at, 'article'));
  const isSubject = ({ at }: { at: number }): boolean =>
    !reading.isAt(at, 'order-heal') &&
    !reading.phrases.some(({ concept, from, to }) => isOrder(concept) && from <= at && at < to) &&
    (at < (verb?.from ?? reading.words.length) ||
      (reading.clauseOf(at) === at && reading.clauseOf(at + 1) > at) ||
      (verb?.concept === 'order-lead' && reading.clauseOf(at) > verb.from) ||
      (at === reading.words.length - 1 && isVocative(at)));
  const subject = rolesIn(content, reading).find(isSubject);
  return subject ? { who: subject.who, ...(subject.who === subject.role && { roles: [subject.role] }) } : {};
}

function slotsFor(
  content: Content,
  reading: Reading,
  meaning: Meaning,
  call: Call | undefined,
): Partial<Understanding> {
  const idOf = (...kinds: Parameters<Reading['mentionOf']>): string | undefined =>
    reading.mentionOf(...kinds)?.things[0]?.id;
  const { count, price, level } = amountsIn(reading);
  const place = spotIn(reading, meaning === 'order-go' ? reading.all('order-go').at(-1)?.to : 0);
  if (meaning === 'sell' || meaning === 'buy' || meaning === 'offer') return { item: idOf('items'), count, price };
  if (call?.meaning === meaning) return { ...callSlots(call), place, level };
  if (meaning === 'ask-advice')
    return { place, level: level ?? price, amenity: reading.has('dungeon') ? 'dungeon' : undefined };
  const order = isOrder(meaning) ? orderSlots(content, reading) : {};
  if (meaning === 'ask-help' || meaning === 'invite' || meaning === 'ask-boss') return { place, who: idOf('monsters') };
  const isOwn = reading.has('you') && !reading.has('i', 'me', 'having', 'seek');
  if (meaning === 'ask-quest') return { level, about: isOwn ? 'listener' : undefined };
  if (meaning === 'ask-build') {
    const roles = ROLES.filter((role) => reading.has(role));
    if (reading.has('you') && !reading.has('i', 'me', 'ask-advice')) return { about: 'listener' };
    return { who: idOf('classes'), ...(roles.length > 0 && { roles }) };
  }
  if (meaning === 'ask-news') return { place };
  if (meaning === 'order-attack') return { who: idOf('monsters'), ...order };
  if (!ABOUT_THINGS.includes(meaning)) return order;
  const amenity = AMENITIES.find((each) => reading.first(each));
  const things = {
    item: isOrder(meaning) && place ? undefined : idOf('items'),
    place,
    who: idOf('npcs', 'monsters') ?? (isOrder(meaning) ? undefined : idOf('classes')),
    amenity,
  };
  const about =
    (reading.first('me') && meaning === 'ask-opinion') ||
    (meaning === 'ask-where' && reading.words.length === 3 && reading.isAt(2, 'i'))
      ? 'speaker'
      : reading.first('you') && meaning === 'ask-where'
        ? 'listener'
        : undefined;
  return { ...things, ...(meaning === 'ask-price' && { count, price }), about, ...order };
}

/** Of two maps, the one after the word `after`. Of spots with one name, that on the map which the line names too. */
function spotIn(reading: Reading, after = 0): string | undefined {
  const later = reading.mentions.find(({ from, things }) => from >= after && things[0]?.kind === 'places');
  const map = (later ?? reading.mentionOf('places'))?.things[0]?.id;
  const spots = reading.mentionOf('spots')?.things ?? [];
  return map === undefined ? spots[0]?.id : (spots.find(({ id }) => id.startsWith(`${map}/`))?.id ?? map);
}

/** "Heal Bo" */
function patientIn(reading: Reading, meaning: Meaning): string | undefined {
  const verb = (meaning === 'order-heal' || meaning === 'order-revive') && reading.first(meaning);
  if (!verb || reading.has('me') || reading.clauseOf(verb.to) > verb.from) return undefined;
  return reading.words[verb.to]?.character;
}

export function understand(
  content: Content,
  text: string,
  { findName = () => undefined, isCall: isOnChannel = false }: Setting = {},
): Interpretation {
  const reading = new Reading(lexiconOf(content), text, findName);
  const call = callIn(content, reading, isOnChannel);
  const meaning =
    reading.words.length > 0 && reading.words.every(({ character }) => character)
      ? 'greet'
      : mainMeaningOf(content, text, meaningOf(reading, call), findName);
  const slots = slotsFor(content, reading, meaning, call);
  const { characters } = reading;
  // "Bo, where is Cy?" speaks to Bo, and "where is the inn, Bo?" too.
  const hasTopic = slots.item ?? slots.place ?? slots.who ?? slots.amenity ?? slots.about;
  const topic =
    ABOUT_PEOPLE.includes(meaning) && !hasTopic && reading.words[0]?.character !== characters.at(-1)
      ? characters.at(-1)
      : undefined;
  const patient = patientIn(reading, meaning);
  const addressees = characters.filter((name) => name !== topic && name !== patient);
  const who = topic ?? (isOrder(meaning) && !slots.who ? addressees[0] : slots.who);
  return {
    understanding: plainCopy({ meaning, ...slots, who, patient, language: reading.language ?? undefined }),
    addressees,
  };
}

/** For a line whose meaning something else has decided. Its slots are still the line's own. */
export function understandAs(content: Content, text: string, meaning: Meaning): Understanding {
  const reading = new Reading(lexiconOf(content), text, () => undefined);
  return plainCopy({
    meaning,
    ...slotsFor(content, reading, meaning, undefined),
    language: reading.language ?? undefined,
  });
}
