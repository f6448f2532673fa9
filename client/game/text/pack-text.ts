// The pack's names and descriptions in the player's language. They are read when shown, so they follow a switch.
import { type Translations, translate } from '../../../src/content/translations.ts';
import { language } from './language.ts';

const TEXT_FIELDS = ['name', 'description', 'greeting'];

export function packText(translations: Translations, text: string): string {
  return translate(translations, language.value, text);
}

/** A copy of something of the pack's, such as an item or a spot. Never for a character or guild, whose name is a person's. */
export function translated<T extends object>(translations: Translations, original: T): T {
  const copy = { ...original };
  for (const field of TEXT_FIELDS) {
    const text: unknown = Reflect.get(original, field);
    if (typeof text === 'string') Object.defineProperty(copy, field, { get: () => packText(translations, text) });
  }
  return copy;
}
