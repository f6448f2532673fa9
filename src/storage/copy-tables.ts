import { sql } from 'kysely';
import { batchesOf } from './batches.ts';
import type { Database } from './tables.ts';

/** The tables must be there on both sides, with the same columns, whatever version made them. */
export async function copyTables(from: Database, to: Database, tables: readonly string[]): Promise<void> {
  for (const table of tables) {
    const { rows } = await sql<Record<string, unknown>>`select * from ${sql.table(table)}`.execute(from);
    const columns = sql.join(Object.keys(rows[0] ?? {}).map((column) => sql.id(column)));
    for (const batch of batchesOf(rows)) {
      const values = sql.join(batch.map((row) => sql`(${sql.join(Object.values(row).map(asParameter))})`));
      await sql`insert into ${sql.table(table)} (${columns}) values ${values}`.execute(to);
    }
  }
}

function asParameter(value: unknown): unknown {
  return value instanceof Uint8Array ? Buffer.from(value) : value;
}

/** Those of a SQLite database that hold a realm or its accounts, each after those that it refers to. */
export async function tablesOf(sqlite: Database): Promise<string[]> {
  const { rows } = await sql<{
    name: string;
  }>`select name from sqlite_master where type = 'table' order by name`.execute(sqlite);
  return rows.map(({ name }) => name).filter((name) => !/^(kysely_|sqlite_|backup_files$)/.test(name));
}
