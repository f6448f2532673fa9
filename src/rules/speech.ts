import type { Content } from '../content/content.ts';
import { LANGUAGES, type Language } from '../content/schema/common.ts';
import { translate } from '../content/translations.ts';
import type { StockLine } from '../protocol/commands.ts';

type Speech = Pick<Content, 'lines' | 'translations'>;

/** The others hold what players chose, or numbers. */
const PACK_PLACEHOLDERS = ['place', 'spot', 'item', 'monster'];

/** Null if the catalog has no such line. */
export function renderLine({ lines, translations }: Speech, language: Language, line: StockLine): string | null {
  const catalog = lines[language];
  const template = Object.hasOwn(catalog, line.key) ? catalog[line.key]?.[line.variant] : undefined;
  if (template === undefined) return null;
  const filled = (name: string): string => {
    const value = (Object.hasOwn(line.values, name) && line.values[name]) || '';
    return PACK_PLACEHOLDERS.includes(name) ? translate(translations, language, value) : value;
  };
  return plainText(template.replace(/\{(\w+)\}/g, (_, name: string) => filled(name)));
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
): { text: string; line?: StockLine } {
  return typeof say === 'string'
    ? { text: plainText(say) }
    : { text: renderLine(speech, say.language ?? language, say) ?? '', line: say };
}

/** Small talk may be thinned out on its way to a person. Answers and farewells may not. */
export function isSmallTalk(line: Pick<StockLine, 'key'>): boolean {
  return !line.key.startsWith('answer.') && !line.key.startsWith('farewell.');
}

/** How many ways there are to say it in every language. */
export function variantsOf(lines: Content['lines'], key: string): number {
  return Math.min(...LANGUAGES.map((language) => lines[language][key]?.length ?? 0));
}
