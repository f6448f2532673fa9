import type { ItemHour, PriceHistoryPort } from '../../features/market/protocol.ts';
import type { Announcement } from '../../protocol/events.ts';
import { batchesOf } from '../batches.ts';
import type { Database, Tables } from '../tables.ts';
import { UnsavedRows } from './unsaved-rows.ts';

export type PriceRow = Tables['price_history'];

export function priceRowsOf(tick: number, announcements: readonly Announcement[]): PriceRow[] {
  const rows: PriceRow[] = [];
  for (const { event } of announcements) {
    if (event.type !== 'MARKET_HOUR') continue;
    const hour = new Date(event.hour).toISOString();
    rows.push(...event.items.map((turnover) => ({ tick, hour, ...turnover })));
  }
  return rows;
}

export class PriceStore implements PriceHistoryPort {
  readonly #database: Database;
  readonly unsaved = new UnsavedRows<PriceRow>();

  constructor(database: Database) {
    this.#database = database;
  }

  async write(transaction: Database, snapshotTick: number): Promise<void> {
    for (const rows of batchesOf(this.unsaved.upTo(snapshotTick))) {
      // A commit whose answer was lost may have stored them after all.
      await transaction
        .insertInto('price_history')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  async since(firstTick: number, item?: string): Promise<ItemHour[]> {
    const unsaved = this.unsaved.all.filter((row) => row.tick >= firstTick && row.item === (item ?? row.item));
    const stored = await this.#database
      .selectFrom('price_history')
      .selectAll()
      .where('tick', '>=', firstTick)
      .$if(item !== undefined, (query) => query.where('item', '=', item ?? ''))
      .orderBy('tick')
      .execute();
    const lastStored = stored.at(-1)?.tick ?? -1;
    return [...stored, ...unsaved.filter(({ tick }) => tick > lastStored)].map(({ tick: _tick, hour, ...row }) => ({
      ...row,
      hour: Date.parse(hour),
    }));
  }
}
