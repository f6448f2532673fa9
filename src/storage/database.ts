import { Kysely, Migrator, sql } from 'kysely';
import { MIGRATIONS } from './migrations.ts';
import type { Database, Tables } from './tables.ts';
import { threadedSqlite } from './threaded-sqlite.ts';

export const IN_MEMORY = ':memory:';

async function migrate(database: Database): Promise<void> {
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('it was written by a newer version of Muster', { cause: error });
  }
  if (error) throw error;
}

/** Creates the file if there is none, and brings its tables up to date. */
export async function openDatabase(file: string): Promise<Database> {
  const database = new Kysely<Tables>({ dialect: threadedSqlite(file) });
  try {
    await sql`pragma journal_mode = wal`.execute(database);
    await sql`pragma synchronous = full`.execute(database);
    await migrate(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
