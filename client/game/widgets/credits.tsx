import type { JSX } from 'preact';
import { TEXT } from '../text/text.ts';

export function Credits(): JSX.Element {
  return (
    <p class="credits">
      <a href="https://game-icons.net" target="_blank" rel="noreferrer">
        {TEXT.entry.iconCredit}
      </a>
      {', '}
      <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer">
        {TEXT.entry.iconLicence}
      </a>
    </p>
  );
}
