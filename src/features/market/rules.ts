import type { Item } from '../../content/schema/items.ts';
import { DAY_MS } from '../../kernel/time.ts';
import type { Goods } from '../../protocol/goods.ts';
import { itemAlone, zenAlone } from '../../rules/goods.ts';
import { sellingPrice } from '../../rules/prices.ts';
import { FEE_PERCENT, type Listing, ORDER_DAYS, type Order, type Side } from './protocol.ts';

export type Terms = Pick<Order, 'side' | 'item' | 'count' | 'price'>;

/** A price this many times the going one, or this small a part of it, is probably a slip. */
const FAR = 1.5;

/** Rounded up, so that splitting a sale saves nothing. */
export function feeOn(zen: number): number {
  return Math.ceil((zen * FEE_PERCENT) / 100);
}

export function escrowOf({ side, item, count, price }: Terms): Goods {
  return side === 'sell' ? itemAlone(item, count) : zenAlone(count * price);
}

export function opposite(side: Side): Side {
  return side === 'sell' ? 'buy' : 'sell';
}

/** Whether an order would trade with one of the other side at this price. */
export function crosses({ side, price }: Pick<Order, 'side' | 'price'>, other: number): boolean {
  return side === 'sell' ? price <= other : price >= other;
}

export function expiryOf({ placedAt }: Pick<Order, 'placedAt'>): number {
  return placedAt + ORDER_DAYS * DAY_MS;
}

/** The going price, unless the book has a better one, or has moved on since. */
export function suggestedPrice(item: Item, side: Side, listing: Listing | undefined): number {
  const [ask, bid] = [listing?.asks[0]?.price, listing?.bids[0]?.price];
  const going = listing?.going ?? ask ?? bid ?? 2 * sellingPrice(item);
  const price =
    side === 'sell'
      ? Math.max(bid ?? 0, Math.min(going, ask ?? going))
      : ask !== undefined && ask <= FAR * going
        ? ask
        : Math.max(going, bid ?? 0);
  return Math.max(1, price);
}

export function isFarFrom(going: number, price: number): boolean {
  return price > FAR * going || FAR * price < going;
}
