import { MOST_IN_A_DEAL } from '../../protocol/fields.ts';
import { type Entry, naming, plain } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import { HIGHEST_PRICE } from './protocol.ts';

function ordering(type: 'market-sell' | 'market-buy'): Entry['read'] {
  return (words) => {
    const typed = words.allBut('ITEM', 2);
    const [count, price] = [words.integer('COUNT', 1, MOST_IN_A_DEAL), words.integer('PRICE', 1, HIGHEST_PRICE)];
    return ({ content }) => ({ type, item: idIn(content, 'items', typed), count, price });
  };
}

export const MARKET_ENTRIES: readonly Entry[] = [
  {
    usage: '/market sell ITEM COUNT PRICE',
    summary: {
      en: 'Offers an item at a market square. The price is for one piece.',
      de: 'Bietet auf einem Marktplatz einen Gegenstand an. Der Preis gilt je Stück.',
    },
    read: ordering('market-sell'),
  },
  {
    usage: '/market buy ITEM COUNT PRICE',
    summary: {
      en: 'Orders an item at a market square, for at most that price a piece.',
      de: 'Bestellt auf einem Marktplatz einen Gegenstand, für höchstens diesen Preis je Stück.',
    },
    read: ordering('market-buy'),
  },
  plain(
    '/market cancel ID',
    {
      en: 'Takes back one of your orders, at a market square.',
      de: 'Zieht auf einem Marktplatz einen deiner Aufträge zurück.',
    },
    (words) => ({ type: 'market-cancel', order: words.integer('ID', 1, Number.MAX_SAFE_INTEGER) }),
  ),
  plain(
    '/market list',
    {
      en: 'Lists the goods that are traded most, at a market square.',
      de: 'Listet auf einem Marktplatz die meistgehandelten Waren auf.',
    },
    () => ({ type: 'market-look' }),
  ),
  plain(
    '/market orders',
    { en: 'Lists your orders, each with its ID.', de: 'Listet deine Aufträge auf, jeden mit seiner ID.' },
    () => ({ type: 'market-show', item: null }),
  ),
  {
    usage: '/market show ITEM',
    summary: {
      en: "Tells an item's going price and best offers.",
      de: 'Nennt den üblichen Preis und die besten Angebote.',
    },
    read: naming('ITEM', ({ content }, name) => ({ type: 'market-show', item: idIn(content, 'items', name) })),
  },
];
