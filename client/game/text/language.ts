import { signal } from '@preact/signals';
import { LANGUAGES, type Language } from '../../../src/content/schema/common.ts';

const STORED = 'muster.language';

/** The first of these tags, such as `de-AT`, that the game speaks. */
export function firstSpoken(tags: readonly (string | null)[]): Language {
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((known) => known === tag?.split('-')[0]));
  return spoken[0] ?? 'en';
}

/** The player's choice, or else the browser's. Outside a browser it is English. */
export const language = signal<Language>(
  typeof document === 'undefined' ? 'en' : firstSpoken([localStorage.getItem(STORED), ...navigator.languages]),
);

export function chooseLanguage(chosen: Language): void {
  localStorage.setItem(STORED, chosen);
  language.value = chosen;
}

const isSection = (entry: unknown): entry is object =>
  typeof entry === 'function' || (typeof entry === 'object' && entry !== null && !Array.isArray(entry));

/**
 * One table of texts that reads in the present language, and redraws the components that read it on a switch.
 * Its sections and functions may be kept in constants. Its strings and arrays must be read when they are shown.
 */
export function bilingual<Table extends object>(en: Table, de: NoInfer<Table>): Table {
  const present = (): object => (language.value === 'de' ? de : en);
  const sections = new Map<string | symbol, object>();
  return new Proxy(en, {
    get(_, key): unknown {
      const [english, german]: unknown[] = [Reflect.get(en, key), Reflect.get(de, key)];
      if (english === german) return english;
      if (!isSection(english) || !isSection(german)) return Reflect.get(present(), key);
      if (!sections.has(key)) sections.set(key, bilingual(english, german));
      return sections.get(key);
    },
    apply(_, self: unknown, values: unknown[]): unknown {
      const phrase = present();
      return typeof phrase === 'function' ? Reflect.apply(phrase, self, values) : undefined;
    },
  });
}
