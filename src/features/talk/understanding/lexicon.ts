// All that a pack's bots can recognise in a line: its phrases, and the names of its things.

import type { Content } from '../../../content/content.ts';
import { LANGUAGES, type Language } from '../../../content/schema/common.ts';
import { CONCEPTS, type Concept, NAMED, wordingsOf } from '../../../content/schema/talk.ts';
import { translate } from '../../../content/translations.ts';
import { cached } from '../../../kernel/cached.ts';
import { Spelling } from './spelling.ts';
import { CLAUSE_END, fold, stemOf, wordsIn } from './words.ts';

/** Where two share a name, the earlier kind has it. */
const KINDS = ['places', 'items', 'npcs', 'classes', 'monsters', 'spots'] as const;

export interface Thing {
  kind: (typeof KINDS)[number];
  id: string;
}

export interface Trie<T> {
  next: Map<string, Trie<T>>;
  ends: T[];
}

export interface Lexicon {
  phrases: Trie<Concept>;
  /** By the stems of their words. */
  names: Trie<Thing>;
  numbers: Map<string, number>;
  spelling: Spelling;
  /** The languages that each word is found in. */
  languages: Map<string, Set<Language>>;
}

const SHORTEST_PART = 3;
/** Spots have everyday words in their names, such as "hole" and "point". */
const SHORTEST_PART_OF_SPOT = 6;

function newTrie<T>(): Trie<T> {
  return { next: new Map(), ends: [] };
}

function endsOf<T>(trie: Trie<T>, words: readonly string[]): T[] {
  let node = trie;
  for (const word of words) {
    const known = node.next.get(word);
    const next = known ?? newTrie();
    if (!known) node.next.set(word, next);
    node = next;
  }
  return node.ends;
}

function thingsIn({ maps, items, npcs, classes, monsters }: Content): (Thing & { name: string })[] {
  const spots = [...maps.values()].flatMap((map) => map.spots.map(({ id, name }) => ({ id: `${map.id}/${id}`, name })));
  const tables = {
    places: maps.values(),
    items: items.values(),
    npcs: npcs.values(),
    classes: classes.values(),
    monsters: monsters.values(),
    spots,
  };
  return KINDS.flatMap((kind) => [...tables[kind]].map(({ id, name }) => ({ kind, id, name })));
}

/** "Bogen aus Kobalt (fein)" is also "fein Bogen aus Kobalt", "fein Kobalt Bogen" and "fein Kobaltbogen". */
function otherFormsOf(name: string, isFiller: (word: string) => boolean): string[] {
  const [, base = name, grade] = /^(.*) \((.*)\)$/.exec(name) ?? [];
  const [thing, link = '', owner, ...rest] = base.split(' ');
  const turned = owner && rest.length === 0 && isFiller(link) ? [`${owner} ${thing}`, `${owner}${thing}`] : [];
  return grade ? [base, ...turned].map((form) => `${grade} ${form}`) : turned;
}

class LexiconBuilder {
  readonly phrases = newTrie<Concept>();
  readonly names = newTrie<Thing>();
  readonly numbers = new Map<string, number>();
  readonly languages = new Map<string, Set<Language>>();
  /** The same few words make up many thousands of wordings. */
  readonly #pieces: Record<Language, Map<string, string[]>> = { en: new Map(), de: new Map() };
  /** For each run of words within a name, all that have it. */
  readonly #parts = new Map<string, Thing[]>();

  wordsOf(text: string, language: Language): string[] {
    return text.split(' ').flatMap((piece) => this.#pieces[language].get(piece) ?? this.#learn(piece, language));
  }

  #learn(piece: string, language: Language): string[] {
    const words = wordsIn(piece).flatMap(({ text }) => (CLAUSE_END.test(text) ? [] : text));
    for (const word of words) this.languages.set(word, (this.languages.get(word) ?? new Set<Language>()).add(language));
    this.#pieces[language].set(piece, words);
    return words;
  }

  addPhrase(concept: Concept, phrase: string, language: Language): void {
    for (const wording of wordingsOf(phrase)) {
      const concepts = endsOf(this.phrases, this.wordsOf(wording, language));
      if (!concepts.includes(concept)) concepts.push(concept);
    }
  }

  addName(thing: Thing, words: readonly string[]): void {
    endsOf(this.names, words.map(stemOf)).push(thing);
  }

  /** A name is also known without its article, and by any part that is its alone. */
  addFullName(thing: Thing, name: string, language: Language, hasParts: boolean): void {
    const all = this.wordsOf(name, language);
    const words =
      all.length > 1 && this.#isFiller(all[0]) && (all[0] ?? '').length <= SHORTEST_PART ? all.slice(1) : all;
    this.addName(thing, words);
    for (const form of otherFormsOf(name, (word) => this.#isFiller(fold(word))))
      this.addName(thing, this.wordsOf(form, language));
    for (let from = 0; hasParts && from < words.length; from++) {
      for (let to = from + 1; to <= words.length; to++) {
        const part = words.slice(from, to);
        if (
          part.length === words.length ||
          (this.#isCommon(part[0]) && part.length === 1) ||
          this.#isFiller(part[0]) ||
          this.#isFiller(part.at(-1))
        )
          continue;
        const key = part.map(stemOf).join(' ');
        if (key.length >= (thing.kind === 'spots' ? SHORTEST_PART_OF_SPOT : SHORTEST_PART))
          this.#parts.set(key, [...(this.#parts.get(key) ?? []), thing]);
      }
    }
  }

  /** Of several monsters that share a word, such as "wolf", any will do until one is asked for. */
  addParts(): void {
    for (const [key, things] of this.#parts) {
      const owners = things.filter(({ kind }) => kind === things[0]?.kind);
      const isOwn = owners.every(({ id }) => id === owners[0]?.id);
      const ends = endsOf(this.names, key.split(' '));
      if (ends.length === 0)
        ends.push(...(isOwn ? owners.slice(0, 1) : things.filter(({ kind }) => kind === 'monsters')));
    }
  }

  #isCommon(word = ''): boolean {
    return (this.phrases.next.get(word)?.ends.length ?? 0) > 0;
  }

  #isFiller(word = ''): boolean {
    return this.phrases.next.get(word)?.ends.some((concept) => concept === 'filler' || concept === 'particle') ?? false;
  }
}

function build(content: Content): Lexicon {
  const builder = new LexiconBuilder();
  for (const language of LANGUAGES) {
    for (const { phrases, numbers } of content.vocabularies[language]) {
      for (const concept of CONCEPTS)
        for (const phrase of phrases[concept] ?? []) builder.addPhrase(concept, phrase, language);
      for (const [word, value] of Object.entries(numbers))
        builder.numbers.set(builder.wordsOf(word, language).join(' '), value);
    }
  }
  for (const { name, ...thing } of thingsIn(content)) {
    const item = thing.kind === 'items' ? content.items.get(thing.id) : undefined;
    // The names of bosses' items are made of everyday words.
    const hasParts = item?.kind !== 'gear' || item.boss === undefined;
    for (const language of LANGUAGES)
      builder.addFullName(thing, translate(content.translations, language, name), language, hasParts);
  }
  for (const language of LANGUAGES) {
    for (const { names } of content.vocabularies[language].toReversed()) {
      for (const kind of NAMED) {
        for (const [id, phrases] of Object.entries(names[kind]))
          for (const wording of phrases.flatMap(wordingsOf))
            builder.addName({ kind, id }, builder.wordsOf(wording, language));
      }
    }
  }
  builder.addParts();
  const { phrases, names, numbers, languages } = builder;
  return { phrases, names, numbers, languages, spelling: new Spelling(new Set(languages.keys())) };
}

const lexicons = new WeakMap<Content, Lexicon>();

export function lexiconOf(content: Content): Lexicon {
  return cached(lexicons, content, build);
}
