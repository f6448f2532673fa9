import { distance } from 'fastest-levenshtein';
import { stemOf } from './words.ts';

/** In a shorter word, only two letters that have changed places count as a typo. */
const SHORTEST_WITH_TYPO = 5;
const SHORTEST_WITH_SWAP = 4;
const LONGEST = 24;
/** German: "wartest", "vorauszugehen". */
const CONJUGATION = /(?<=.{4})e?s?t$|(?<=.{2})zu(?=.{4})/;
const ENDING = /[sen]$/;

function withOneLetterLess(word: string): string[] {
  return Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1));
}

function isSwapOf(word: string, known: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== known[index]);
  return known === word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
}

function isSlipOf(word: string, known: string): boolean {
  const isLong = Math.max(word.length, known.length) >= SHORTEST_WITH_TYPO;
  return isSwapOf(word, known) || (isLong && known[0] === word[0] && distance(word, known) === 1);
}

function append(index: Map<string, string[]>, key: string, word: string): void {
  const words = index.get(key);
  if (words) words.push(word);
  else index.set(key, [word]);
}

/** The known words that a typed one may stand for. */
export class Spelling {
  readonly #known: ReadonlySet<string>;
  readonly #byStem = new Map<string, string[]>();
  /** Two words are one typo apart only if they meet here, so no look-up scans them all. */
  readonly #byRemainder = new Map<string, string[]>();

  constructor(known: ReadonlySet<string>) {
    this.#known = known;
    for (const word of known) {
      append(this.#byStem, stemOf(word), word);
      if (word.length >= SHORTEST_WITH_SWAP)
        for (const rest of new Set([word, ...withOneLetterLess(word)])) append(this.#byRemainder, rest, word);
    }
  }

  readingsOf(word: string): { words: readonly string[]; isGuess: boolean } {
    if (this.#known.has(word)) return { words: [word], isGuess: false };
    const inflected = this.#byStem.get(stemOf(word)) ?? this.#infinitivesOf(word);
    const slips = this.#slipsOf(word);
    return { words: [...inflected, ...slips], isGuess: inflected.length === 0 };
  }

  #infinitivesOf(word: string): string[] {
    const base = word.replace(CONJUGATION, '');
    return base === word ? [] : [base, `${base}en`].filter((form) => this.#known.has(form));
  }

  #slipsOf(word: string): string[] {
    if (word.length < SHORTEST_WITH_SWAP || word.length > LONGEST) return [];
    const forms = word.length > 5 ? [word, word.replace(ENDING, '')] : [word];
    return forms.flatMap((form) =>
      [form, ...withOneLetterLess(form)]
        .flatMap((rest) => this.#byRemainder.get(rest) ?? [])
        .filter((known) => isSlipOf(form, known) && (form === word || !known.endsWith('s'))),
    );
  }
}
