// A pack's names and descriptions in each language.
import type { Language } from './schema/common.ts';

/** By language, and then by the text as the pack writes it. */
export type Translations = Record<Language, Record<string, string>>;

/** A text without a translation stays as it is. So does a number at the end, as in `Castle Gate 3`. */
export function translate(translations: Translations, language: Language, text: string): string {
  const table = translations[language];
  const find = (key: string): string | undefined => (Object.hasOwn(table, key) ? table[key] : undefined);
  return find(text) ?? text.replace(/^.+(?= \d+$)/, (name) => find(name) ?? name);
}
