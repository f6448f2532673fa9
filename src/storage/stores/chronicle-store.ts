import type { ChronicleEntry, ChroniclePort, ChronicleQuery } from '../../features/chronicle/protocol.ts';
import { entrySchema } from '../../features/chronicle/protocol.ts';
import { nameKey } from '../../kernel/names.ts';
import type { Announcement } from '../../protocol/events.ts';
import { batchesOf } from '../batches.ts';
import type { Database } from '../tables.ts';
import { UnsavedRows } from './unsaved-rows.ts';

export interface ChronicleRow {
  tick: number;
  entry: ChronicleEntry;
}

export function chronicleRowsOf(tick: number, announcements: readonly Announcement[]): ChronicleRow[] {
  const rows: ChronicleRow[] = [];
  for (const { event } of announcements) if (event.type === 'CHRONICLED') rows.push({ tick, entry: event.entry });
  return rows;
}

function keysOf({ who, guilds }: ChronicleEntry): string[] {
  return [...new Set([...who, ...guilds].map(nameKey))];
}

export class ChronicleStore implements ChroniclePort {
  readonly unsaved = new UnsavedRows<ChronicleRow>();
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async write(transaction: Database, snapshotTick: number): Promise<void> {
    const entries = this.unsaved.upTo(snapshotTick).map(({ entry }) => entry);
    // A commit whose answer was lost may have stored them after all.
    for (const batch of batchesOf(entries))
      await transaction
        .insertInto('chronicle')
        .values(
          batch.map(({ id, at, kind, ...details }) => ({
            id,
            at: new Date(at).toISOString(),
            kind,
            details: JSON.stringify(details),
          })),
        )
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    for (const batch of batchesOf(entries.flatMap((entry) => keysOf(entry).map((name) => ({ name, entry: entry.id })))))
      await transaction
        .insertInto('chronicle_names')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }

  async find({
    names,
    ids,
    after = 0,
    before = Number.MAX_SAFE_INTEGER,
    limit,
  }: ChronicleQuery): Promise<ChronicleEntry[]> {
    const keys = names?.map(nameKey);
    if (keys?.length === 0 || ids?.length === 0) return [];
    // Taken first, as a save may move them into the table meanwhile.
    const unsaved = this.unsaved.all
      .map(({ entry }) => entry)
      .filter(
        (entry) =>
          entry.id > after &&
          entry.id < before &&
          (!ids || ids.includes(entry.id)) &&
          (!keys || keysOf(entry).some((key) => keys.includes(key))),
      );
    const named = this.#database
      .selectFrom('chronicle_names')
      .select('entry')
      .distinct()
      .where('name', 'in', keys ?? [])
      .where('entry', '>', after)
      .where('entry', '<', before)
      .orderBy('entry', 'desc')
      .limit(limit);
    const rows = await this.#database
      .selectFrom('chronicle')
      .selectAll()
      .$if(keys !== undefined, (query) => query.where('id', 'in', named))
      .$if(ids !== undefined, (query) => query.where('id', 'in', ids ?? []))
      .where('id', '>', after)
      .where('id', '<', before)
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
    const stored = rows.map(({ id, at, kind, details }) =>
      entrySchema.parse({ id, at: Date.parse(at), kind, ...JSON.parse(details) }),
    );
    const newest = stored[0]?.id ?? 0;
    return [...unsaved.filter(({ id }) => id > newest).reverse(), ...stored].slice(0, limit);
  }
}
