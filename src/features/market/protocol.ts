import { z } from 'zod';
import { command, countField, idField } from '../../protocol/fields.ts';
import { stackSchema } from '../../protocol/goods.ts';
import { ticketSchema } from '../../protocol/messages.ts';

export const MOST_ORDERS = 24;
export const ORDER_DAYS = 2;
export const FEE_PERCENT = 5;
export const HIGHEST_PRICE = 1_000_000_000;

export const SIDES = ['sell', 'buy'] as const;
export type Side = (typeof SIDES)[number];

/** What it offers is in escrow: the pieces of a sell order, or the Zen of a buy order. */
export const orderSchema = z.strictObject({
  /** A lower one is older. */
  id: z.number(),
  side: z.enum(SIDES),
  item: z.string(),
  /** What is left to fill. */
  count: z.number(),
  /** For one piece. */
  price: z.number(),
  /** By the realm's clock. */
  placedAt: z.number(),
});
export type Order = z.output<typeof orderSchema>;

/** All the pieces at one price. */
const levelSchema = z.strictObject({ price: z.number(), count: z.number() });
export type Level = z.output<typeof levelSchema>;

/** What anyone may know of the trade in one item. */
export const listingSchema = z.strictObject({
  item: z.string(),
  /** The best few prices, the best first. */
  asks: z.array(levelSchema),
  bids: z.array(levelSchema),
  /** Pieces at all prices. */
  offered: z.number(),
  wanted: z.number(),
  last: z.number().nullable(),
  /** The median of the latest prices between different pairs of traders, and how many pairs that is. */
  going: z.number().nullable(),
  pairs: z.number(),
  /** Pieces traded in a usual hour of late. */
  volume: z.number(),
});
export type Listing = z.output<typeof listingSchema>;

/** What someone sees who stands at the market: every listing, their own orders, and the items in their mail. */
export const boardSchema = z.strictObject({
  clock: z.number(),
  listings: z.array(listingSchema),
  orders: z.array(orderSchema),
  mail: z.array(stackSchema),
});
export type Board = z.output<typeof boardSchema>;

/** The trades of an hour in one item. `zen` is what was paid for all `count` pieces. */
export const turnoverSchema = z.strictObject({ count: z.number(), zen: z.number(), low: z.number(), high: z.number() });
export type Turnover = z.output<typeof turnoverSchema>;

/** `hour` is its start, by the realm's clock. */
export interface PricePoint extends Turnover {
  hour: number;
}

export interface ItemHour extends PricePoint {
  item: string;
}

/** Charts go back this far. */
export const HISTORY_DAYS = 7;

/** Where a realm keeps the hours that are over. */
export interface PriceHistoryPort {
  /** The oldest first: of one item, or of all. */
  since(tick: number, item?: string): Promise<ItemHour[]>;
}

/** For the market's window: every listing with its best price alone, or one item's in depth, with its history. */
export interface MarketAnswer {
  listings: Listing[];
  history: PricePoint[];
}

const orderFields = {
  item: idField,
  count: countField,
  price: z.int().min(1).max(HIGHEST_PRICE).describe('For one piece.'),
};

export const marketCommandSchema = z.discriminatedUnion('type', [
  command(
    'market-sell',
    'Sells at this price or a better one. What does not sell at once stays on offer.',
    orderFields,
  ),
  command('market-buy', 'Buys at this price or a better one. What is not there at once stays on order.', orderFields),
  command('market-cancel', "Takes back what is left of one's order.", { order: z.int().positive() }),
  command('market-look', "Gives every item's `listings`, one's own `orders`, and the items in one's `mail`.", {}),
  command('market-show', "Gives an item's prices as text.", {
    item: idField.nullable().describe("An item's id, or null for one's own orders."),
  }),
]);

export const marketMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('market-board'), who: z.number(), board: boardSchema, ticket: ticketSchema }),
  /** For each material that a bot can gather: its price, as a multiple of what makes the work worth its while. */
  z.strictObject({ type: z.literal('prospects'), bot: z.number(), prospects: z.record(z.string(), z.number()) }),
]);

export type MarketEvent =
  /** What is left of an order that did not fill at once. */
  | { type: 'ORDER_PLACED'; actor: string; order: number; side: Side; item: string; count: number; price: number }
  | { type: 'ORDER_ENDED'; actor: string; order: number; side: Side; item: string; reason: 'cancelled' | 'expired' }
  /** `actor` is the one whose order came second. `price` is for one piece; the seller pays `fee` and `tax` for all. */
  | {
      type: 'MARKET_TRADE';
      actor: string;
      buyer: string;
      seller: string;
      item: string;
      count: number;
      price: number;
      fee: number;
      tax: number;
    }
  /** An hour in which there were trades is over. */
  | { type: 'MARKET_HOUR'; actor: ''; hour: number; items: ({ item: string } & Turnover)[] };

export const MARKET_EVENTS: readonly MarketEvent['type'][] = [
  'ORDER_PLACED',
  'ORDER_ENDED',
  'MARKET_TRADE',
  'MARKET_HOUR',
];

export const MARKET_REFUSALS = {
  'too-many-orders': `You may have ${MOST_ORDERS} orders at most.`,
  'own-order': 'That would trade with an order of your own. Cancel that one first.',
  'no-order': 'You have no such order.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    market: z.output<typeof marketCommandSchema>;
  }
  interface Messages {
    market: z.output<typeof marketMessageSchema>;
  }
  interface Events {
    market: MarketEvent;
  }
  interface Refusals {
    market: keyof typeof MARKET_REFUSALS;
  }
  interface ZenCauses {
    market: 'market-fees';
  }
  interface Answers {
    market: { type: 'market'; request: number } & MarketAnswer;
  }
  interface ViewFields {
    orders: Order[];
  }
}
