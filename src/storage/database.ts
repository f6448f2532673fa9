import { Kysely, Migrator, sql } from 'kysely';
import { MIGRATIONS } from './migrations.ts';
import { keepDatabasePrivate } from './private-file.ts';
import type { Database, Tables } from './tables.ts';
import { threadedSqlite } from './threaded-sqlite.ts';

export const IN_MEMORY = ':memory:';

/** Creates the file on the first query, if there is none. */
export function connect(file: string): Database {
  return new Kysely<Tables>({ dialect: threadedSqlite(file) });
}

export async function using<T>(file: string, work: (database: Database) => Promise<T>): Promise<T> {
  const database = connect(file);
  try {
    return await work(database);
  } finally {
    await database.destroy();
  }
}

export async function hasTable(database: Database, name: keyof Tables | 'kysely_migration'): Promise<boolean> {
  return (await database.introspection.getTables({ withInternalKyselyTables: true })).some(
    (table) => table.name === name,
  );
}

/** Throws unless all its pages can be read. */
export async function checkIntegrity(database: Database): Promise<void> {
  const [finding] = (await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database)).rows;
  if (finding?.quick_check !== 'ok') throw new Error(`it is damaged (${finding?.quick_check.replaceAll('\n', ' ')})`);
}

/** Whether it has tables that a migration would change. Throws if a newer version has migrated it. */
export async function isOutdated(database: Database): Promise<boolean> {
  if (!(await hasTable(database, 'kysely_migration'))) return false;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(database);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) throw new Error('it was written by a newer version of Muster');
  return rows.length > 0 && rows.length < Object.keys(MIGRATIONS).length;
}

export async function migrate(database: Database): Promise<void> {
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** A write to it is on the disk when it is answered. `prepare` makes its tables. */
export async function openDurably(file: string, prepare: (database: Database) => Promise<void>): Promise<Database> {
  if (file !== IN_MEMORY) keepDatabasePrivate(file);
  const database = connect(file);
  try {
    await checkIntegrity(database);
    await sql`pragma journal_mode = wal`.execute(database);
    await sql`pragma synchronous = full`.execute(database);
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
