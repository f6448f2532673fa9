// What the market shows.
import { shift, zenAlone } from '../../../rules/goods.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Board, Listing, Order } from '../protocol.ts';
import type { Book } from './books.ts';
import { goingPrice } from './prices.ts';

const LEVELS_SHOWN = 8;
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
  const listings: Listing[] = [];
  for (const item of realm.content.items.keys()) {
    const listing = listingFor(realm, item);
    if (listing) listings.push(listing);
  }
  return listings;
}

export function ordersOf({ orders }: Member): Order[] {
  return orders.map((order) => ({ ...order }));
}

export function boardFor(realm: Realm, member: Member): Board {
  const mail = zenAlone(0);
  for (const { goods } of member.mailbox) shift(mail, mail.items, goods, 1);
  return { clock: realm.clock, listings: listingsIn(realm), orders: ordersOf(member), mail: mail.items };
}
