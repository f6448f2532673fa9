import type { RealmState } from '../../../sim/realm/state.ts';
import type { PriceRecord } from '../state.ts';
import { BookSide } from './book-side.ts';

export interface Book {
  readonly item: string;
  readonly sell: BookSide;
  readonly buy: BookSide;
  /** Null until the item is first traded. */
  prices: PriceRecord | null;
}

/** Every item's order book. It is an index: the orders themselves are stored with their owners. */
export class Books {
  readonly #byItem = new Map<string, Book>();

  constructor({ members, market }: RealmState) {
    const all = members.flatMap((owner) => owner.orders.map((order) => ({ order, owner })));
    for (const resting of all.sort((a, b) => a.order.id - b.order.id))
      this.open(resting.order.item)[resting.order.side].add(resting);
    for (const record of market.prices) this.open(record.item).prices = record;
  }

  /** Undefined for an item that has neither orders nor a price. */
  get(item: string): Book | undefined {
    const book = this.#byItem.get(item);
    return book && (book.prices || book.sell.count + book.buy.count > 0) ? book : undefined;
  }

  open(item: string): Book {
    let book = this.#byItem.get(item);
    if (!book) {
      book = { item, sell: new BookSide('sell'), buy: new BookSide('buy'), prices: null };
      this.#byItem.set(item, book);
    }
    return book;
  }
}
