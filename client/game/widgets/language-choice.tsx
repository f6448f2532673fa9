import type { JSX } from 'preact';
import { LANGUAGES } from '../../../src/content/schema/common.ts';
import { chooseLanguage, language } from '../text/language.ts';
import { TEXT } from '../text/text.ts';

export function LanguageChoice(): JSX.Element {
  return (
    <label class="language">
      {TEXT.entry.language}{' '}
      <select
        value={language.value}
        onChange={(event) => chooseLanguage(LANGUAGES[event.currentTarget.selectedIndex] ?? 'en')}
      >
        {LANGUAGES.map((option) => (
          <option key={option} value={option} lang={option}>
            {TEXT.entry.languages[option]}
          </option>
        ))}
      </select>
    </label>
  );
}
