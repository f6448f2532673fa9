// Finds the phrases, names and numbers in a line.

import type { Language } from '../../../content/schema/common.ts';
import type { Concept } from '../../../content/schema/talk.ts';
import { composed, NAME_LETTER } from '../../../kernel/names.ts';
import type { Lexicon, Thing, Trie } from './lexicon.ts';
import { CLAUSE_END, stemOf, type Word, wordsIn } from './words.ts';

/** The words from `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

export interface Phrase extends Span {
  concept: Concept;
  /** Whether it is only a part of something longer, as "attack" is of "under attack". */
  isInner: boolean;
}

export interface Mention extends Span {
  /** All that go by that name. */
  things: Thing[];
}

/** Gives a character's name as it is spelt, if a word is one. `isWord` means that it is also an ordinary word. */
export type NameFinder = (typed: string, isWord: boolean) => string | undefined;

interface Token extends Word {
  readings: readonly string[];
  isGuess: boolean;
  character?: string;
}

const NAME = new RegExp(`([${NAME_LETTER}][${NAME_LETTER}\\d]*)`);

function walk<T>(
  trie: Trie<T>,
  keys: readonly (readonly string[])[],
  from: number,
  found: (to: number, ends: T[]) => void,
  skippable: readonly boolean[] = [],
): void {
  let nodes = [trie];
  for (let at = from; at < keys.length && nodes.length > 0; at++) {
    const reached = nodes.flatMap(({ next }) => keys[at]?.flatMap((key) => next.get(key) ?? []) ?? []);
    for (const { ends } of reached) if (ends.length > 0) found(at + 1, ends);
    nodes = at > from && skippable[at] ? [...new Set([...nodes, ...reached])] : reached;
  }
}

function isWithin(inner: Span, outer: Span): boolean {
  return outer.from <= inner.from && outer.to >= inner.to && outer.to - outer.from > inner.to - inner.from;
}

function tokensIn({ spelling, numbers, languages }: Lexicon, text: string, findName: NameFinder): Token[] {
  const tokenOf = (word: Word): Token => {
    if (word.value !== undefined) return { ...word, readings: [word.text], isGuess: false };
    const { words: readings, isGuess } = spelling.readingsOf(word.text);
    return { text: word.text, value: numbers.get(word.text), readings: [...new Set(readings)], isGuess };
  };
  const tokens: Token[] = [];
  let rest = '';
  for (const piece of composed(text).split(NAME)) {
    const character = NAME.test(piece) ? findName(piece, languages.has(wordsIn(piece)[0]?.text ?? '')) : undefined;
    if (character) tokens.push(...wordsIn(rest).map(tokenOf), { text: '', readings: [], isGuess: false, character });
    rest = character ? '' : rest + piece;
  }
  return [...tokens, ...wordsIn(rest).map(tokenOf)];
}

/** One line, with all that is recognised in it. */
export class Reading {
  readonly words: readonly Token[];
  /** In order, and none overlapping another. */
  readonly mentions: Mention[] = [];
  readonly phrases: Phrase[] = [];
  /** How many words mean nothing. One that had to be guessed at counts as half. */
  readonly unknown: number;
  readonly isQuestion: boolean;
  readonly language: Language | null;
  readonly #clauseStarts = [0];
  readonly #doubts: readonly number[];

  constructor(lexicon: Lexicon, text: string, findName: NameFinder) {
    const words: Token[] = [];
    for (const token of tokensIn(lexicon, text, findName)) {
      if (CLAUSE_END.test(token.text)) this.#clauseStarts.push(words.length);
      else words.push(token);
    }
    this.words = words;
    this.isQuestion = text.includes('?');
    const readings = words.map((word) => word.readings);
    // "Please" and its like may stand anywhere in a phrase.
    const particles = words.map(({ text }) => lexicon.phrases.next.get(text)?.ends.includes('particle') ?? false);
    for (let from = 0; from < words.length; from++) {
      const found = (to: number, concepts: Concept[]): void => {
        if (this.clauseOf(to - 1) <= from)
          this.phrases.push(...concepts.map((concept) => ({ concept, from, to, isInner: false })));
      };
      walk(lexicon.phrases, readings, from, found, particles);
    }
    this.#findMentions(lexicon);
    for (const phrase of this.phrases)
      phrase.isInner =
        this.phrases.some((other) => isWithin(phrase, other)) ||
        this.mentions.some((mention) => isWithin(phrase, mention));
    const spans = [...this.phrases, ...this.mentions];
    this.#doubts = words.map(({ value, character, isGuess }, at) => {
      if (value !== undefined || character) return 0;
      return spans.some(({ from, to }) => from <= at && at < to) ? Number(isGuess) / 2 : 1;
    });
    this.unknown = this.unknownIn({ from: 0, to: words.length });
    const votes = words.map(({ readings: [word = ''], isGuess }) =>
      isGuess ? undefined : lexicon.languages.get(word),
    );
    const lead = votes.reduce((sum, vote) => sum + Number(vote?.has('de') ?? 0) - Number(vote?.has('en') ?? 0), 0);
    this.language = lead === 0 ? null : lead > 0 ? 'de' : 'en';
  }

  unknownIn({ from, to }: Span): number {
    return this.#doubts.slice(from, to).reduce((sum, doubt) => sum + doubt, 0);
  }

  /** Whether it has a word that was guessed at, in a line that has other doubtful ones. */
  isFarFetched(phrase: Span): boolean {
    const own = this.unknownIn(phrase);
    return own > 0 && this.unknown - own > 0.5;
  }

  /** "Attack later", "I lost a duel yesterday" */
  isOfOtherTime({ from }: Span): boolean {
    return this.all('other-time').some(
      (time) => this.clauseOf(time.from) === this.clauseOf(from) && !this.isAt(time.from, 'conjunction'),
    );
  }

  /** Those that stand by themselves, in order. */
  all(...concepts: Concept[]): Phrase[] {
    return this.phrases.filter(({ concept, isInner }) => !isInner && concepts.includes(concept));
  }

  first(...concepts: Concept[]): Phrase | undefined {
    return this.phrases.find(({ concept, isInner }) => !isInner && concepts.includes(concept));
  }

  /** Also as a part of something longer. */
  has(...concepts: Concept[]): boolean {
    return this.phrases.some(({ concept }) => concepts.includes(concept));
  }

  /** Whether such a phrase ends just before this word. */
  isAfter(at: number, ...concepts: Concept[]): boolean {
    return this.phrases.some(({ concept, to }) => to === at && concepts.includes(concept));
  }

  isAt(at: number, ...concepts: Concept[]): boolean {
    return this.phrases.some(({ concept, from }) => from === at && concepts.includes(concept));
  }

  /** The first word after the last comma or full stop before this one. */
  clauseOf(at: number): number {
    return this.#clauseStarts.findLast((start) => start <= at) ?? 0;
  }

  /** Those in the clause of this word, also as parts of something longer. */
  beside(at: number, ...concepts: Concept[]): Phrase[] {
    const clause = this.clauseOf(at);
    return this.phrases.filter(({ concept, from }) => concepts.includes(concept) && this.clauseOf(from) === clause);
  }

  mentionOf(...kinds: Thing['kind'][]): Mention | undefined {
    return this.mentions.find(({ things }) => things[0] && kinds.includes(things[0].kind));
  }

  get characters(): string[] {
    return this.words.flatMap(({ character }) => character ?? []);
  }

  /** Whether no more than this share of its words are unknown. */
  isPlain(share: number): boolean {
    return this.unknown <= share * this.words.length;
  }

  /** The longest name wins. A single word that has a meaning of its own is none. */
  #findMentions({ names, phrases }: Lexicon): void {
    const stems = this.words.map(({ readings }) => [...new Set(readings.map(stemOf))]);
    for (let from = 0; from < stems.length; from++) {
      let longest: Mention | undefined;
      walk(names, stems, from, (to, things) => {
        if (to > (longest?.to ?? 0)) longest = { from, to, things };
      });
      const isCommon = (phrases.next.get(this.words[from]?.text ?? '')?.ends.length ?? 0) > 0;
      const mention = longest;
      if (!mention || (mention.to === from + 1 && isCommon)) continue;
      this.mentions.push(mention);
      from = mention.to - 1;
    }
  }
}
