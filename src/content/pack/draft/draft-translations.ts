import { z } from 'zod';
import { LANGUAGES, type Language } from '../../schema/common.ts';
import type { Translations } from '../../translations.ts';
import type { Located, Origin } from '../files/origin.ts';
import { adviceOn } from '../suggestion.ts';

/** Stands for another text, which is translated in its turn. */
const GAP = '{}';

export const translationsSchema = z.record(
  z.string().min(1),
  z.string().min(1).max(1000).describe('The translation of the text that is its key. {} stands for another text.'),
);

type Entries = Map<string, Located<string>>;

function gapsIn(text: string): number {
  return text.split(GAP).length - 1;
}

/** Adds the keys that it has used to `used`. */
function lookUp(entries: Entries, patterns: readonly string[], text: string, used: Set<string>): string | undefined {
  const whole = entries.get(text);
  if (whole) {
    used.add(text);
    return whole.value;
  }
  for (const pattern of patterns) {
    const [before = '', after = ''] = pattern.split(GAP);
    if (text.length <= before.length + after.length || !text.startsWith(before) || !text.endsWith(after)) continue;
    const inner = lookUp(entries, patterns, text.slice(before.length, text.length - after.length), used);
    if (inner === undefined) continue;
    used.add(pattern);
    return entries.get(pattern)?.value.split(GAP).join(inner);
  }
  return undefined;
}

/** Translations while they are being read. A later layer replaces an earlier one's, text by text. */
export class DraftTranslations {
  private readonly byLanguage: Record<Language, Entries> = { en: new Map(), de: new Map() };
  /** Only the last layer's unused translations are reported, as a pack may rename what it inherits. */
  private ownKeys: { language: Language; key: string }[] = [];

  beginLayer(): void {
    this.ownKeys = [];
  }

  read(language: Language, file: Origin | null): void {
    const translations = file?.parse(translationsSchema);
    if (!translations) return;
    for (const [key, value] of Object.entries(translations.value)) {
      const origin = translations.origin.at(key);
      if (key === GAP || gapsIn(key) > 1 || gapsIn(key) !== gapsIn(value)) {
        origin.report(`${GAP} may stand once beside other words, and must then be in the translation too`);
        continue;
      }
      this.byLanguage[language].set(key, { value, origin });
      this.ownKeys.push({ language, key });
    }
  }

  /** Reports a translation of something that the pack does not say. `inline` has those that quest files give. */
  finish(texts: readonly string[], inline: Translations): Translations {
    const translations: Translations = { en: {}, de: {} };
    for (const language of LANGUAGES) {
      const entries = this.byLanguage[language];
      const patterns = [...entries.keys()].filter((key) => key.includes(GAP));
      const used = new Set<string>();
      translations[language] = Object.fromEntries(
        texts.flatMap((text) => {
          const translation =
            entries.has(text) || !Object.hasOwn(inline[language], text)
              ? lookUp(entries, patterns, text, used)
              : inline[language][text];
          return translation === undefined ? [] : [[text, translation]];
        }),
      );
      for (const { key } of this.ownKeys.filter((own) => own.language === language && !used.has(own.key)))
        entries.get(key)?.origin.report(`the pack has no such text${adviceOn(key, texts)}`);
    }
    return translations;
  }
}
