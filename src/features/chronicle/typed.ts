import type { Entry } from '../../protocol/typed/entry.ts';
import { bare } from '../../protocol/typed/entry.ts';

export const CHRONICLE_ENTRIES: readonly Entry[] = [
  bare(
    { type: 'chronicle' },
    { en: 'Lists the latest entries of the chronicle.', de: 'Listet die neuesten Einträge der Chronik auf.' },
  ),
];
