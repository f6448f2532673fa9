// Looks at the market that join the realm's state with the stored history. They run outside the tick.
import type { Content } from '../../content/content.ts';
import { entryOf } from '../../content/content.ts';
import { listingFor, listingsIn } from '../../features/market/index.ts';
import {
  HISTORY_DAYS,
  type ItemHour,
  type MarketAnswer,
  type PriceHistoryPort,
} from '../../features/market/protocol.ts';
import { DAY_MS, ticks } from '../../kernel/time.ts';
import { moneyIn } from '../../sim/engine/money.ts';
import type { World } from '../../sim/engine/tick.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { EconomyReport, IndexPoint } from './protocol.ts';

/** With the hour that is not yet over. */
async function historyOf(realm: Realm, port: PriceHistoryPort, item?: string): Promise<ItemHour[]> {
  const { hour, prices } = realm.state.market;
  const open = prices.flatMap((record) =>
    record.thisHour && record.item === (item ?? record.item) ? { item: record.item, hour, ...record.thisHour } : [],
  );
  const over = await port.since(realm.tick - ticks(HISTORY_DAYS * 86_400), item);
  // The hour may have ended while the database was asked.
  return over.at(-1)?.hour === hour ? over : [...over, ...open];
}

export async function marketAnswer(realm: Realm, port: PriceHistoryPort, item: string | null): Promise<MarketAnswer> {
  if (item === null) {
    const listings = listingsIn(realm).map((each) => ({
      ...each,
      asks: each.asks.slice(0, 1),
      bids: each.bids.slice(0, 1),
    }));
    return { listings, history: [] };
  }
  const listing = listingFor(realm, item);
  if (!listing) return { listings: [], history: [] };
  const history = await historyOf(realm, port, item);
  return { listings: [listing], history: history.map(({ item: _item, ...point }) => point) };
}

/** An item keeps its last price through hours without a trade, so the index does not jump with what happens to sell. */
function indexOf({ items }: Content, history: readonly ItemHour[]): IndexPoint[] {
  const points = new Map<number, IndexPoint>();
  const logs = new Map<string, number>();
  let sum = 0;
  for (const { item, hour, count, zen } of history) {
    const listed = items.get(item)?.price;
    if (!listed) continue;
    const log = Math.log(zen / count / listed);
    sum += log - (logs.get(item) ?? 0);
    logs.set(item, log);
    const point = points.get(hour) ?? { hour, index: 0, pieces: 0, zen: 0 };
    points.set(hour, {
      hour,
      index: 100 * Math.exp(sum / logs.size),
      pieces: point.pieces + count,
      zen: point.zen + zen,
    });
  }
  return [...points.values()];
}

const GOODS_SHOWN = 60;

export async function economyReport(world: World, port: PriceHistoryPort): Promise<EconomyReport> {
  const { realm } = world.coordinator;
  const [{ flows }, listings, dayBegan] = [moneyIn(world), listingsIn(realm), realm.clock - DAY_MS];
  const history = await historyOf(realm, port);
  const traded = new Map<string, { pieces: number; zen: number }>();
  for (const { item, count, zen } of history.filter(({ hour }) => hour > dayBegan)) {
    const sum = traded.get(item) ?? { pieces: 0, zen: 0 };
    traded.set(item, { pieces: sum.pieces + count, zen: sum.zen + zen });
  }
  const goods = listings.map(({ item, going, offered, wanted, asks, bids }) => ({
    name: entryOf(realm.content.items, item).name,
    going,
    ask: asks[0]?.price ?? null,
    bid: bids[0]?.price ?? null,
    offered,
    wanted,
    ...(traded.get(item) ?? { pieces: 0, zen: 0 }),
  }));
  return {
    hours: indexOf(realm.content, history),
    flows,
    goods: goods.sort((a, b) => b.zen - a.zen).slice(0, GOODS_SHOWN),
  };
}
