import type { Entry } from '../../protocol/typed/entry.ts';
import { plain } from '../../protocol/typed/entry.ts';

export const TIE_ENTRIES: readonly Entry[] = [
  plain(
    '/approaches on|off',
    {
      en: 'Says whether bots may whisper to you and invite you unasked.',
      de: 'Legt fest, ob Bots dich ungefragt anflüstern und einladen dürfen.',
    },
    (words) => ({ type: 'approaches', on: words.choice('SETTING', ['on', 'off']) === 'on' }),
  ),
];
