import type { Content } from '../content/content.ts';
import { LANGUAGES, type Language } from '../content/schema/common.ts';
import type { StockLine } from '../protocol/commands.ts';

/** Null if the catalog has no such line. */
export function renderLine(lines: Content['lines'], language: Language, line: StockLine): string | null {
  const catalog = lines[language];
  const template = Object.hasOwn(catalog, line.key) ? catalog[line.key]?.[line.variant] : undefined;
  if (template === undefined) return null;
  return plainText(
    template.replace(/\{(\w+)\}/g, (_, name: string) => (Object.hasOwn(line.values, name) && line.values[name]) || ''),
  );
}

/** One line of text, without the characters that steer terminals or reorder what follows. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

/** The words of a chat line, and the stock line that they came from, if any. */
export function wordsOf(
  lines: Content['lines'],
  language: Language,
  say: string | StockLine,
): { text: string; line?: StockLine } {
  return typeof say === 'string'
    ? { text: plainText(say) }
    : { text: renderLine(lines, say.language ?? language, say) ?? '', line: say };
}

/** Small talk may be thinned out on its way to a person. Answers and farewells may not. */
export function isSmallTalk(line: Pick<StockLine, 'key'>): boolean {
  return !line.key.startsWith('answer.') && !line.key.startsWith('farewell.');
}

/** How many ways there are to say it in every language. */
export function variantsOf(lines: Content['lines'], key: string): number {
  return Math.min(...LANGUAGES.map((language) => lines[language][key]?.length ?? 0));
}
