// What the market shows.
import type { Language } from '../../../content/schema/common.ts';
import { inThousands } from '../../../protocol/typed/amounts.ts';
import { shift, zenAlone } from '../../../rules/goods.ts';
import { itemText } from '../../../rules/goods-text.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Board, Level, Listing, Order } from '../protocol.ts';
import type { Book } from './books.ts';
import { goingPrice } from './prices.ts';

const LEVELS_SHOWN = 8;
const LEVELS_TOLD = 3;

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
  },
};

function listingOf({ item, sell, buy, prices }: Book): Listing {
  return {
    item,
    asks: sell.levels(LEVELS_SHOWN),
    bids: buy.levels(LEVELS_SHOWN),
    offered: sell.count,
    wanted: buy.count,
    last: prices?.recent.at(-1)?.price ?? null,
    going: prices && goingPrice(prices),
    pairs: prices?.recent.length ?? 0,
    volume: Math.round(prices?.volume ?? 0),
  };
}

export function listingFor({ books }: Realm, item: string): Listing | undefined {
  const book = books.get(item);
  return book && listingOf(book);
}

/** In the pack's order. */
export function listingsIn(realm: Realm): Listing[] {
  return [...realm.content.items.keys()].flatMap((item) => listingFor(realm, item) ?? []);
}

export function ordersOf({ orders }: Member): Order[] {
  return orders.map((order) => ({ ...order }));
}

export function boardFor(realm: Realm, member: Member): Board {
  const mail = zenAlone(0);
  for (const { goods } of member.mailbox) shift(mail, mail.items, goods, 1);
  return { clock: realm.clock, listings: listingsIn(realm), orders: ordersOf(member), mail: mail.items };
}

function levelText(language: Language, { count, price }: Level): string {
  return `${inThousands(count, language)} ${WORDS[language].at} ${inThousands(price, language)}`;
}

export function listingText(realm: Realm, language: Language, item: string): string {
  const [listing, words] = [listingFor(realm, item), WORDS[language]];
  const levels = (side: 'asks' | 'bids'): string => {
    const told = listing?.[side].slice(0, LEVELS_TOLD).map((level) => levelText(language, level));
    return `${words[side]}: ${told?.join(', ') || words.none}`;
  };
  const going = listing?.going ? [`${words.going}: ${inThousands(listing.going, language)} Zen`] : [];
  return `${itemText(realm.content, language, item)} – ${[...going, levels('asks'), levels('bids')].join('; ')}`;
}

export function ordersText({ content }: Realm, language: Language, { orders }: Member): string {
  const lines = orders.map(
    (order) =>
      `${order.id}: ${WORDS[language][order.side]} ${itemText(content, language, order.item)}, ${levelText(language, order)}`,
  );
  return lines.join('\n') || WORDS[language].noOrders;
}
