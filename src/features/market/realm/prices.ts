// What the realm remembers of trades. The longer history is written from `MARKET_HOUR`, outside the tick.
import { remember } from '../../../kernel/bounded.ts';
import { HOUR_MS } from '../../../kernel/time.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { PriceRecord } from '../state.ts';
import type { Book } from './books.ts';

/** Each pair of traders counts once among these, so two who trade with each other cannot move the going price. */
const PAIRS_KEPT = 15;
/** The weight of the hour just ended in the usual volume. */
const HOURS_WEIGHT = 0.2;

export function noteTrade(realm: Realm, book: Book, traders: [number, number], count: number, price: number): void {
  if (!book.prices) {
    book.prices = { item: book.item, recent: [], volume: 0, thisHour: null };
    realm.state.market.prices.push(book.prices);
  }
  const record = book.prices;
  const pair = `${Math.min(...traders)} ${Math.max(...traders)}`;
  record.recent = record.recent.filter((earlier) => earlier.pair !== pair);
  remember(record.recent, { pair, price }, PAIRS_KEPT);
  const sum = record.thisHour ?? { count: 0, zen: 0, low: price, high: price };
  record.thisHour = {
    count: sum.count + count,
    zen: sum.zen + count * price,
    low: Math.min(sum.low, price),
    high: Math.max(sum.high, price),
  };
}

export function goingPrice({ recent }: PriceRecord): number | null {
  return recent.map(({ price }) => price).sort((a, b) => a - b)[(recent.length - 1) >> 1] ?? null;
}

export function closeHour(realm: Realm): void {
  const { market } = realm.state;
  const { hour } = market;
  if (realm.clock >= hour && realm.clock < hour + HOUR_MS) return;
  market.hour = realm.clock - (realm.clock % HOUR_MS);
  const items = market.prices.flatMap(({ item, thisHour }) => (thisHour ? { item, ...thisHour } : []));
  for (const record of market.prices) {
    record.volume += HOURS_WEIGHT * ((record.thisHour?.count ?? 0) - record.volume);
    record.thisHour = null;
  }
  if (items.length === 0) return;
  realm.outbox.announcements.push({
    event: { type: 'MARKET_HOUR', actor: '', hour, items },
    audience: { kind: 'nobody' },
  });
}
