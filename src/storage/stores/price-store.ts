import type { ItemHour, PriceHistoryPort } from '../../features/market/protocol.ts';
import type { Announcement } from '../../protocol/events.ts';
import { batchesOf } from '../batches.ts';
import type { Database, Tables } from '../tables.ts';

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

/**
 * The history of prices. Rows are written in the transaction of the first snapshot that covers their tick, and a
 * recovery makes the later ones again from the journal. So each is stored exactly once.
 */
export class PriceStore implements PriceHistoryPort {
  readonly #database: Database;
  #unsaved: PriceRow[] = [];

  constructor(database: Database) {
    this.#database = database;
  }

  add(rows: readonly PriceRow[]): void {
    this.#unsaved.push(...rows);
  }

  async write(transaction: Database, snapshotTick: number): Promise<void> {
    for (const rows of batchesOf(this.#unsaved.filter(({ tick }) => tick <= snapshotTick))) {
      // A commit whose answer was lost may have stored them after all.
      await transaction
        .insertInto('price_history')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  /** When that transaction is committed. */
  markSaved(snapshotTick: number): void {
    this.#unsaved = this.#unsaved.filter(({ tick }) => tick > snapshotTick);
  }

  async since(firstTick: number, item?: string): Promise<ItemHour[]> {
    const unsaved = this.#unsaved.filter((row) => row.tick >= firstTick && row.item === (item ?? row.item));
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
