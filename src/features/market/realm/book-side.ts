import type { Member } from '../../../sim/realm/state.ts';
import type { Level, Order, Side } from '../protocol.ts';

export interface Resting {
  readonly order: Order;
  readonly owner: Member;
}

interface Queue extends Level {
  /** By id, the oldest first. */
  readonly orders: Map<number, Resting>;
}

/** The sell orders or the buy orders for one item, by price and then by age. */
export class BookSide {
  /** Pieces in all. */
  count = 0;
  /** The best price is last, where adding and removing are cheapest. */
  readonly #queues: Queue[] = [];
  readonly #sign: 1 | -1;

  constructor(side: Side) {
    this.#sign = side === 'buy' ? 1 : -1;
  }

  get best(): Resting | undefined {
    return this.#queues.at(-1)?.orders.values().next().value;
  }

  /** It must be younger than any at its price. */
  add(resting: Resting): void {
    const { id, price, count } = resting.order;
    const index = this.#indexOf(price);
    let queue = this.#queues[index];
    if (queue?.price !== price) {
      queue = { price, count: 0, orders: new Map() };
      this.#queues.splice(index, 0, queue);
    }
    queue.orders.set(id, resting);
    queue.count += count;
    this.count += count;
  }

  /** Takes pieces off an order, and an order with none left off the book. */
  reduce(order: Order, count: number): void {
    const index = this.#indexOf(order.price);
    const queue = this.#queues[index];
    if (!queue) return;
    order.count -= count;
    queue.count -= count;
    this.count -= count;
    if (order.count === 0) queue.orders.delete(order.id);
    if (queue.orders.size === 0) this.#queues.splice(index, 1);
  }

  /** The best first. */
  levels(most: number): Level[] {
    return this.#queues
      .slice(-most)
      .reverse()
      .map(({ price, count }) => ({ price, count }));
  }

  /** In the order in which they would be filled. */
  first(most: number): Resting[] {
    const found: Resting[] = [];
    for (let index = this.#queues.length - 1; index >= 0; index--) {
      for (const resting of this.#queues[index]?.orders.values() ?? []) if (found.push(resting) === most) return found;
    }
    return found;
  }

  /** Where the queue of this price is, or would be. */
  #indexOf(price: number): number {
    let [low, high] = [0, this.#queues.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#sign * (this.#queues[middle]?.price ?? 0) < this.#sign * price) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
