// The tables that are written from events, and that the tick never reads.

import type { Announcement } from '../../protocol/events.ts';
import type { Database } from '../tables.ts';
import type { ChronicleRow } from './chronicle-store.ts';
import { ChronicleStore, chronicleRowsOf } from './chronicle-store.ts';
import type { PriceRow } from './price-store.ts';
import { PriceStore, priceRowsOf } from './price-store.ts';

export interface HistoryRows {
  prices: PriceRow[];
  chronicle: ChronicleRow[];
}

export function noHistory(): HistoryRows {
  return { prices: [], chronicle: [] };
}

export function historyOf(tick: number, announcements: readonly Announcement[]): HistoryRows {
  return { prices: priceRowsOf(tick, announcements), chronicle: chronicleRowsOf(tick, announcements) };
}

export class History {
  readonly prices: PriceStore;
  readonly chronicle: ChronicleStore;

  constructor(database: Database) {
    this.prices = new PriceStore(database);
    this.chronicle = new ChronicleStore(database);
  }

  add({ prices, chronicle }: HistoryRows): void {
    this.prices.unsaved.add(prices);
    this.chronicle.unsaved.add(chronicle);
  }

  async write(transaction: Database, snapshotTick: number): Promise<void> {
    await this.prices.write(transaction, snapshotTick);
    await this.chronicle.write(transaction, snapshotTick);
  }

  markSaved(snapshotTick: number): void {
    this.prices.unsaved.markSaved(snapshotTick);
    this.chronicle.unsaved.markSaved(snapshotTick);
  }
}
