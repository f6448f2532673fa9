// The tables that are written from events, and that the tick never reads.

import type { Announcement } from '../../protocol/events.ts';
import type { Database } from '../tables.ts';
import type { BattleRow } from './battle-store.ts';
import { BattleStore, battleRowsOf } from './battle-store.ts';
import type { ChronicleRow } from './chronicle-store.ts';
import { ChronicleStore, chronicleRowsOf } from './chronicle-store.ts';
import type { PriceRow } from './price-store.ts';
import { PriceStore, priceRowsOf } from './price-store.ts';

export interface HistoryRows {
  prices: PriceRow[];
  chronicle: ChronicleRow[];
  battles: BattleRow[];
}

export function noHistory(): HistoryRows {
  return { prices: [], chronicle: [], battles: [] };
}

export function historyOf(tick: number, announcements: readonly Announcement[]): HistoryRows {
  return {
    prices: priceRowsOf(tick, announcements),
    chronicle: chronicleRowsOf(tick, announcements),
    battles: battleRowsOf(tick, announcements),
  };
}

export class History {
  readonly prices: PriceStore;
  readonly chronicle: ChronicleStore;
  readonly battles: BattleStore;

  constructor(database: Database) {
    this.prices = new PriceStore(database);
    this.chronicle = new ChronicleStore(database);
    this.battles = new BattleStore(database);
  }

  add({ prices, chronicle, battles }: HistoryRows): void {
    this.prices.unsaved.add(prices);
    this.chronicle.unsaved.add(chronicle);
    this.battles.unsaved.add(battles);
  }

  async write(transaction: Database, snapshotTick: number): Promise<void> {
    await this.prices.write(transaction, snapshotTick);
    await this.chronicle.write(transaction, snapshotTick);
    await this.battles.write(transaction, snapshotTick);
  }

  markSaved(snapshotTick: number): void {
    this.prices.unsaved.markSaved(snapshotTick);
    this.chronicle.unsaved.markSaved(snapshotTick);
    this.battles.unsaved.markSaved(snapshotTick);
  }
}
