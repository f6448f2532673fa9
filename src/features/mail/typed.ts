import { MOST_IN_A_DEAL, MOST_ZEN } from '../../protocol/fields.ts';
import { always, type Entry, plain, type TypedCommand } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import type { Words } from '../../protocol/typed/words.ts';

export const MAIL_ENTRIES: readonly Entry[] = [
  {
    usage: '/mail send NAME ZEN [ITEM COUNT]',
    summary: {
      en: 'Sends Zen or an item to anyone, from a market square.',
      de: 'Schickt jemandem Zen oder einen Gegenstand, von einem Marktplatz aus.',
    },
    read(words: Words): TypedCommand {
      const [name, zen] = [words.next('NAME'), words.integer('ZEN', 0, MOST_ZEN)];
      if (words.done) return always({ type: 'mail-send', name, text: '', zen, items: [] });
      const [typed, count] = [words.allBut('ITEM', 1), words.integer('COUNT', 1, MOST_IN_A_DEAL)];
      return ({ content }) => ({
        type: 'mail-send',
        name,
        text: '',
        zen,
        items: [{ item: idIn(content, 'items', typed), count }],
      });
    },
  },
  plain(
    '/mail write NAME TEXT',
    { en: 'Sends a letter, from a market square.', de: 'Schickt einen Brief, von einem Marktplatz aus.' },
    (words) => ({ type: 'mail-send', name: words.next('NAME'), text: words.rest('TEXT'), zen: 0, items: [] }),
  ),
  plain(
    '/mail take',
    {
      en: 'Takes all that fits out of your mailbox, at a market square.',
      de: 'Nimmt auf einem Marktplatz alles aus deinem Briefkasten, was in den Beutel passt.',
    },
    () => ({ type: 'mail-take', letter: null }),
  ),
  plain('/mail list', { en: 'Lists your letters.', de: 'Listet deine Briefe auf.' }, () => ({ type: 'mail-list' })),
];
