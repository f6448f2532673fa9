import { entryOf } from '../../../content/content.ts';
import type { Item } from '../../../content/schema/items.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import type { Command } from '../../../protocol/commands.ts';
import { MOST_IN_A_DEAL } from '../../../protocol/fields.ts';
import { countIn } from '../../../rules/bag.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import {
  type Board,
  HIGHEST_PRICE,
  type Level,
  type Listing,
  MOST_ORDERS,
  type Order,
  type Side,
} from '../protocol.ts';
import { crosses, opposite, type Terms } from '../rules.ts';

/** An order that has stood this long has failed. */
const STALE_MS = 40 * 60_000;

/** What it is going to send. `call` is what it may cry out about an order that will stay on the book. */
export interface Move {
  command: Command;
  call?: Terms;
}

/** A bot's look at the board, and what it has decided so far. Nothing of it outlasts the decision. */
export class Visit {
  readonly bot: Bot;
  readonly board: Board;
  readonly moves: Move[] = [];
  /** Its orders from before, which it has not cancelled. */
  readonly standing: Order[];
  /** The new ones that will stay on the book. */
  readonly placed: Terms[] = [];
  /** What its purse will hold after its purchases. */
  zen: number;
  readonly #listings: Map<string, Listing>;

  constructor(bot: Bot, board: Board) {
    this.bot = bot;
    this.board = board;
    this.standing = [...board.orders];
    this.zen = bot.self.zen;
    this.#listings = new Map(board.listings.map((listing) => [listing.item, listing]));
  }

  item(id: string): Item {
    return entryOf(this.bot.context.content.items, id);
  }

  listing(item: string): Listing | undefined {
    return this.#listings.get(item);
  }

  order(side: Side, item: string): Order | undefined {
    return this.standing.find((order) => order.side === side && order.item === item);
  }

  isStale({ placedAt }: Order): boolean {
    return this.board.clock - placedAt >= STALE_MS;
  }

  /** In its bag and its mail. */
  owned(item: string): number {
    return countIn(this.bot.self.bag, item) + countIn(this.board.mail, item);
  }

  /** Others' orders that an order of this side and price would trade with, the best first. */
  counterparts(side: Side, item: string, price: number): Level[] {
    const own = this.board.orders.find((order) => order.side === opposite(side) && order.item === item);
    const levels = this.listing(item)?.[side === 'sell' ? 'bids' : 'asks'] ?? [];
    return levels
      .map((level) => ({ price: level.price, count: level.count - (level.price === own?.price ? own.count : 0) }))
      .filter((level) => level.count > 0 && crosses({ side, price }, level.price));
  }

  /** Trades up to `most` pieces with orders that are there. Gives how many. */
  take(side: Side, item: string, most: number, limit: number): number {
    let [count, price] = [0, 0];
    for (const level of this.counterparts(side, item, limit)) {
      if (count >= most) break;
      count = Math.min(most, MOST_IN_A_DEAL, count + level.count);
      price = level.price;
    }
    if (count > 0) this.#send({ side, item, count, price }, false);
    return count;
  }

  place({ side, item, count, price }: Terms): void {
    if (count < 1 || price < 1 || this.standing.length + this.placed.length >= MOST_ORDERS) return;
    const terms = { side, item, count: Math.min(count, MOST_IN_A_DEAL), price: Math.min(price, HIGHEST_PRICE) };
    this.placed.push(terms);
    this.#send(terms, true);
  }

  cancel(order: Order): void {
    removeFrom(this.standing, order);
    if (order.side === 'buy') this.zen += order.count * order.price;
    this.moves.push({ command: { type: 'market-cancel', order: order.id } });
  }

  #send(terms: Terms, stays: boolean): void {
    const { side, item, count, price } = terms;
    if (side === 'buy') this.zen -= count * price;
    this.moves.push({ command: { type: `market-${side}`, item, count, price }, ...(stays && { call: terms }) });
  }
}
