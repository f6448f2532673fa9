import { Kysely, Migrator, sql } from 'kysely';
import { isPostgres, migrationsOf, type Scope } from './migrations.ts';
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
  const query = isPostgres(database)
    ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`
    : sql`select 1 from sqlite_master where type = 'table' and name = ${name}`;
  return (await query.execute(database)).rows.length > 0;
}

/** Throws unless all its pages can be read. */
export async function checkIntegrity(database: Database): Promise<void> {
  const [finding] = (await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database)).rows;
  if (finding?.quick_check !== 'ok') throw new Error(`it is damaged (${finding?.quick_check.replaceAll('\n', ' ')})`);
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
