import type { Content } from '../content/content.ts';
import { meaningOfLine } from '../content/line-keys.ts';
import { LANGUAGES, type Language } from '../content/schema/common.ts';
import { translate } from '../content/translations.ts';
import type { StockLine } from '../protocol/commands.ts';

type Speech = Pick<Content, 'lines' | 'translations'>;

/** Names in the pack. Other placeholders hold what players chose, or numbers. */
const PACK_PLACEHOLDERS = [
  'place',
  'via',
  'spot',
  'item',
  'monster',
  'npc',
  'class',
  'profession',
  'quest',
  'spec',
  'talent',
];
/** These hold the end of a key that begins with `word.`. */
const WORD_PLACEHOLDERS = ['role', 'doing', 'deed', 'why', 'first', 'second', 'third', 'fourth'];

const PLACEHOLDER = /\{(\w+)\}/g;

/** Null if the catalog has no such line. */
export function renderLine(speech: Speech, language: Language, line: StockLine): string | null {
  const catalog = speech.lines[language];
  const templateOf = (key: string, variant: number): string | undefined =>
    Object.hasOwn(catalog, key) ? catalog[key]?.[variant] : undefined;
  const template = templateOf(line.key, line.variant);
  if (template === undefined) return null;
  const filled = (name: string): string => {
    const value = (Object.hasOwn(line.values, name) && line.values[name]) || '';
    if (WORD_PLACEHOLDERS.includes(name)) return templateOf(`word.${value}`, 0) ?? value;
    return PACK_PLACEHOLDERS.includes(name) ? translate(speech.translations, language, value) : value;
  };
  const text = template.replace(PLACEHOLDER, (_, name: string) => filled(name));
  const frame = line.voice && templateOf(line.voice.key, line.voice.variant);
  return plainText(frame?.replace(PLACEHOLDER, (_, name: string) => (name === 'text' ? text : filled(name))) ?? text);
}

/** One line of text, without the characters that steer terminals or reorder what follows. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

/** The words of a chat line, and the stock line that they came from, if any. */
export function wordsOf(
  speech: Speech,
  language: Language,
  say: string | StockLine,
): { text: string; meaning?: string; line?: StockLine } {
  return typeof say === 'string'
    ? { text: plainText(say) }
    : { text: renderLine(speech, say.language ?? language, say) ?? '', meaning: meaningOfLine(say.key), line: say };
}

/** Small talk may be thinned out on its way to a person. Answers and farewells may not. */
export function isSmallTalk({ key, voice }: Pick<StockLine, 'key' | 'voice'>): boolean {
  return !key.startsWith('answer.') && !key.startsWith('farewell.') && !voice?.key.startsWith('answer.');
}

/** How many ways there are to say it in every language. */
export function variantsOf(lines: Content['lines'], key: string): number {
  return Math.min(...LANGUAGES.map((language) => lines[language][key]?.length ?? 0));
}
