import { existsSync } from 'node:fs';
import { Kysely, Migrator, sql } from 'kysely';
import { isPostgres, migrationsOf, type Scope } from './migrations.ts';
import { keepDatabasePrivate } from './private-file.ts';
import { SqliteFault, threadedSqlite } from './sqlite/threaded-sqlite.ts';
import type { Database, Tables } from './tables.ts';

export const IN_MEMORY = ':memory:';

/** Creates the file on the first query, if there is none. */
function connect(file: string, readonly = false): Database {
  return new Kysely<Tables>({ dialect: threadedSqlite(file, readonly) });
}

export async function using<T>(file: string, work: (database: Database) => Promise<T>, readonly = false): Promise<T> {
  const database = connect(file, readonly);
  try {
    return await work(database);
  } finally {
    await database.destroy();
  }
}

/**
 * Leaves the files as they are. A connection that may write removes the write-ahead log that a crash has left,
 * and one that may not leaves a log behind where there was none.
 */
export function reading<T>(file: string, work: (database: Database) => Promise<T>): Promise<T> {
  return using(file, work, existsSync(`${file}-wal`));
}

export async function hasTable(database: Database, name: keyof Tables | 'kysely_migration'): Promise<boolean> {
  const query = isPostgres(database)
    ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`
    : sql`select 1 from sqlite_master where type = 'table' and name = ${name}`;
  return (await query.execute(database)).rows.length > 0;
}

/** Throws unless all its pages can be read. */
export async function checkIntegrity(database: Database, file: string): Promise<void> {
  const [finding] = (await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database)).rows;
  if (finding?.quick_check !== 'ok')
    throw new SqliteFault(file, `it is damaged (${finding?.quick_check.replaceAll('\n', ' ')})`, 'SQLITE_CORRUPT');
}

export async function migrationsRunIn(database: Database): Promise<string[]> {
  if (!(await hasTable(database, 'kysely_migration'))) return [];
  return (await sql<{ name: string }>`select name from kysely_migration order by name`.execute(database)).rows.map(
    ({ name }) => name,
  );
}

/** Whether it has tables that a migration would change. Throws if a newer version has migrated it. */
export async function isOutdated(database: Database, scope: Scope = 'all'): Promise<boolean> {
  const [run, known] = [await migrationsRunIn(database), Object.keys(migrationsOf(scope))];
  if (run.some((name) => !known.includes(name))) throw new Error('it was written by a newer version of Muster');
  return run.length > 0 && run.length < known.length;
}

/** In PostgreSQL, `schema` is the first of the connection's search path. */
export async function migrate(database: Database, migrations = migrationsOf('all'), schema?: string): Promise<void> {
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db: database, provider, migrationTableSchema: schema }).migrateToLatest();
  if (error) throw error;
}

/** A write to it is on the disk when it is answered. `prepare` makes its tables. */
export async function openDurably(file: string, prepare: (database: Database) => Promise<void>): Promise<Database> {
  if (file !== IN_MEMORY) keepDatabasePrivate(file);
  const database = connect(file);
  try {
    await checkIntegrity(database, file);
    await sql`pragma journal_mode = wal`.execute(database);
    await sql`pragma synchronous = full`.execute(database);
    // Each commit goes on into the file itself, so that a copy of that, without its write-ahead log, lacks nothing.
    await sql`pragma wal_autocheckpoint = 1`.execute(database);
    await prepare(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

/** Creates the file if there is none, and brings its tables up to date. */
export function openDatabase(file: string, beforeMigrating?: () => Promise<unknown>): Promise<Database> {
  return openDurably(file, async (database) => {
    if (await isOutdated(database)) await beforeMigrating?.();
    await migrate(database);
  });
}
