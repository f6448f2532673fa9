import { MOST_IN_A_DEAL, MOST_ZEN } from '../../protocol/fields.ts';
import { type Entry, plain } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import { readInteger } from '../../protocol/typed/words.ts';

function moving(type: 'vault-deposit' | 'vault-withdraw'): Entry['read'] {
  return (words) => {
    const [amount, typed] = [words.next('COUNT'), words.optionalRest()];
    const isZen = typed === null || typed.toLowerCase() === 'zen';
    const count = readInteger('COUNT', amount, 1, isZen ? MOST_ZEN : MOST_IN_A_DEAL, words.language);
    return ({ content }) =>
      isZen
        ? { type, zen: count, items: [] }
        : { type, zen: 0, items: [{ item: idIn(content, 'items', typed), count }] };
  };
}

export const VAULT_ENTRIES: readonly Entry[] = [
  {
    usage: '/vault deposit COUNT [ITEM]',
    summary: {
      en: 'Puts Zen or an item into your vault, at a market square.',
      de: 'Legt auf einem Marktplatz Zen oder einen Gegenstand in deinen Tresor.',
    },
    read: moving('vault-deposit'),
  },
  {
    usage: '/vault withdraw COUNT [ITEM]',
    summary: {
      en: 'Takes Zen or an item out of your vault, at a market square.',
      de: 'Nimmt auf einem Marktplatz Zen oder einen Gegenstand aus deinem Tresor.',
    },
    read: moving('vault-withdraw'),
  },
  plain('/vault list', { en: 'Lists what your vault holds.', de: 'Listet auf, was in deinem Tresor liegt.' }, () => ({
    type: 'vault-list',
  })),
];
