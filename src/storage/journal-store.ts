import { batchesOf } from './batches.ts';
import { hasTable } from './database.ts';
import type { Database, Tables } from './tables.ts';

export type Entry = Tables['journal'];

export async function createJournal({ schema }: Database): Promise<void> {
  await schema
    .createTable('journal')
    .ifNotExists()
    .addColumn('entry', 'bigint', (column) => column.primaryKey().notNull())
    .addColumn('tick', 'bigint', (column) => column.notNull())
    .addColumn('last_tick', 'bigint', (column) => column.notNull())
    .addColumn('trace', 'bigint', (column) => column.notNull())
    .addColumn('inputs', 'text', (column) => column.notNull())
    .execute();
}

/** A write that seemed to fail may be tried again. */
export async function appendEntries(database: Database, entries: readonly Entry[]): Promise<void> {
  for (const rows of batchesOf(entries)) {
    await database
      .insertInto('journal')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function entriesFrom(database: Database, first: number): Promise<Entry[]> {
  if (!(await hasTable(database, 'journal'))) return [];
  return database.selectFrom('journal').selectAll().where('entry', '>=', first).orderBy('entry').execute();
}

export async function pruneBefore(database: Database, first: number): Promise<void> {
  await database.deleteFrom('journal').where('entry', '<', first).execute();
}
