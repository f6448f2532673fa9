import { MOST_ZEN } from '../../protocol/fields.ts';
import type { Entry, TypedCommand } from '../../protocol/typed/entry.ts';
import { always } from '../../protocol/typed/entry.ts';
import { entityNamed, idIn, selectedTarget } from '../../protocol/typed/scene.ts';
import type { Words } from '../../protocol/typed/words.ts';

export const BARTER_ENTRIES: readonly Entry[] = [
  {
    usage: '/barter with [NAME]',
    summary: {
      en: 'Asks someone to trade, or accepts their request; your target unless named.',
      de: 'Bittet jemanden um einen Handel oder nimmt dessen Bitte an; ohne Namen dein Ziel.',
    },
    read(words: Words): TypedCommand {
      const name = words.optionalRest();
      return (scene) => ({ type: 'barter', target: name === null ? selectedTarget(scene) : entityNamed(scene, name) });
    },
  },
  {
    usage: '/barter offer COUNT [ITEM]',
    summary: {
      en: 'Sets the Zen in your offer, or the count of an item.',
      de: 'Legt die Zen in deinem Angebot fest, oder die Anzahl eines Gegenstands.',
    },
    read(words: Words): TypedCommand {
      const count = words.integer('COUNT', 0, MOST_ZEN);
      const typed = words.optionalRest();
      return ({ content, view }) => {
        const { zen, items } = view.self.barter?.offer ?? { zen: 0, items: [] };
        if (typed === null || typed.toLowerCase() === 'zen') return { type: 'barter-offer', zen: count, items };
        const item = idIn(content, 'items', typed);
        return {
          type: 'barter-offer',
          zen,
          items: [...items.filter((stack) => stack.item !== item), ...(count > 0 ? [{ item, count }] : [])],
        };
      };
    },
  },
  {
    usage: '/barter agree',
    summary: { en: 'Agrees to both offers as they are now.', de: 'Stimmt beiden Angeboten zu, wie sie jetzt sind.' },
    read:
      () =>
      ({ view }) => ({ type: 'barter-agree', round: view.self.barter?.round ?? 0 }),
  },
  {
    usage: '/barter cancel',
    summary: { en: 'Ends a trade, or turns one down.', de: 'Beendet einen Handel oder lehnt ihn ab.' },
    read: () => always({ type: 'barter-cancel' }),
  },
];
