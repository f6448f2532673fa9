import { batchesOf } from '../batches.ts';
import { hasTable } from '../database.ts';
import type { Database, Tables } from '../tables.ts';

export type Entry = Tables['journal'];
export type HoldingsRow = Tables['journal_holdings'];

/** Rows of each of the journal's tables, the oldest first. */
export interface JournalRows {
  entries: Entry[];
  holdings: HoldingsRow[];
  runs: string[];
}

export const JOURNAL_TABLES = ['journal', 'journal_holdings', 'journal_runs'] as const;

export function noJournalRows(): JournalRows {
  return { entries: [], holdings: [], runs: [] };
}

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
  await schema
    .createTable('journal_holdings')
    .ifNotExists()
    .addColumn('entry', 'bigint', (column) => column.notNull())
    .addColumn('tick', 'bigint', (column) => column.notNull())
    .addColumn('changes', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('journal_holdings_key', ['entry', 'tick'])
    .execute();
  await schema
    .createTable('journal_runs')
    .ifNotExists()
    .addColumn('run', 'text', (column) => column.primaryKey().notNull())
    .execute();
}

type JournalTable = (typeof JOURNAL_TABLES)[number];

async function append(database: Database, table: JournalTable, all: readonly Tables[JournalTable][]): Promise<void> {
  for (const rows of batchesOf(all)) {
    await database
      .insertInto(table)
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** A write that seemed to fail may be tried again. */
export async function appendToJournal(
  database: Database,
  { entries = [], holdings = [], runs = [] }: Partial<JournalRows>,
): Promise<void> {
  await append(database, 'journal', entries);
  await append(database, 'journal_holdings', holdings);
  await append(
    database,
    'journal_runs',
    runs.map((run) => ({ run })),
  );
}

/** It may be empty, or of format 1, which has only entries. It may grow meanwhile: no holdings are ahead of the entries. */
export async function readJournal(database: Database): Promise<JournalRows> {
  const rows = noJournalRows();
  if (await hasTable(database, 'journal_runs')) {
    rows.runs = (await database.selectFrom('journal_runs').select('run').execute()).map(({ run }) => run);
    rows.holdings = await database
      .selectFrom('journal_holdings')
      .selectAll()
      .orderBy('entry')
      .orderBy('tick')
      .execute();
  }
  if (await hasTable(database, 'journal'))
    rows.entries = await database.selectFrom('journal').selectAll().orderBy('entry').execute();
  return rows;
}

export async function pruneBefore(database: Database, first: number): Promise<void> {
  await database.deleteFrom('journal_holdings').where('entry', '<', first).execute();
  await database.deleteFrom('journal').where('entry', '<', first).execute();
}

export async function forgetOtherRuns(database: Database, run: string): Promise<void> {
  await database.deleteFrom('journal_runs').where('run', '!=', run).execute();
}
