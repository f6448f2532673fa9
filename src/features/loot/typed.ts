import { type Entry, plain } from '../../protocol/typed/entry.ts';
import { CHOICES } from './protocol.ts';

export const LOOT_ENTRIES: readonly Entry[] = [
  plain(
    '/roll need|greed|pass',
    {
      en: 'Rolls for the item that your party has found. Need wins over greed.',
      de: 'Würfelt um den Fund deiner Gruppe. Bedarf (need) geht vor Gier (greed).',
    },
    (words) => ({ type: 'roll', choice: words.choice('CHOICE', CHOICES), roll: null }),
  ),
];
