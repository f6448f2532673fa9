// The market in words, for clients that have no window for it.

import type { Content } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import { inThousands } from '../../protocol/typed/amounts.ts';
import { itemText } from '../../rules/goods-text.ts';
import type { Board, Level, Listing, Order } from './protocol.ts';

const LEVELS_TOLD = 3;

const GOODS_TOLD = 12;

const WORDS = {
  en: {
    going: 'going price',
    asks: 'on offer',
    bids: 'wanted',
    none: 'none',
    sell: 'selling',
    buy: 'buying',
    at: 'at',
    noOrders: 'You have no orders.',
    empty: 'The market is empty.',
  },
  de: {
    going: 'üblicher Preis',
    asks: 'angeboten',
    bids: 'gesucht',
    none: 'nichts',
    sell: 'Verkauf',
    buy: 'Kauf',
    at: 'zu',
    noOrders: 'Du hast keine Aufträge.',
    empty: 'Der Markt ist leer.',
  },
};

function levelText(language: Language, { count, price }: Level): string {
  return `${inThousands(count, language)} ${WORDS[language].at} ${inThousands(price, language)}`;
}

export function listingText(content: Content, language: Language, item: string, listing: Listing | undefined): string {
  const words = WORDS[language];
  const levels = (side: 'asks' | 'bids'): string => {
    const told = listing?.[side].slice(0, LEVELS_TOLD).map((level) => levelText(language, level));
    return `${words[side]}: ${told?.join(', ') || words.none}`;
  };
  const going = listing?.going ? [`${words.going}: ${inThousands(listing.going, language)} Zen`] : [];
  return `${itemText(content, language, item)} – ${[...going, levels('asks'), levels('bids')].join('; ')}`;
}

export function ordersText(content: Content, language: Language, orders: readonly Order[]): string {
  const lines = orders.map(
    (order) =>
      `${order.id}: ${WORDS[language][order.side]} ${itemText(content, language, order.item)}, ${levelText(language, order)}`,
  );
  return lines.join('\n') || WORDS[language].noOrders;
}

/** The goods that are traded most. */
export function boardText(content: Content, language: Language, { listings }: Board): string {
  const busiest = listings.toSorted((a, b) => b.volume - a.volume || b.offered - a.offered).slice(0, GOODS_TOLD);
  return (
    busiest.map((listing) => listingText(content, language, listing.item, listing)).join('\n') || WORDS[language].empty
  );
}
