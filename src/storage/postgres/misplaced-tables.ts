// Given an address with `options`, version 0.1.0 recorded its migrations in the right schemas, but made the tables in
// the first schema of the server's search path.
import { sql } from 'kysely';
import type { Database } from '../tables.ts';

interface Group {
  owner: string;
  /** As that version made them. */
  tables: readonly string[];
  /** A table and a column of it that another program is unlikely to have. */
  mark: readonly [string, string];
}

const REALM: Group = {
  owner: 'the realm',
  tables: [
    'audit',
    'characters',
    'day_plans',
    'guild_members',
    'guilds',
    'holder',
    'journal',
    'parties',
    'party_members',
    'sanctions',
    'siege',
    'snapshot',
    'structures',
  ],
  mark: ['snapshot', 'next_entry'],
};
const ACCOUNTS: Group = { owner: 'the accounts', tables: ['accounts', 'tokens'], mark: ['accounts', 'game_master'] };

async function exists(database: Database, schema: string, table: string): Promise<boolean> {
  const query = sql`select 1 from pg_tables where schemaname = ${schema} and tablename = ${table}`;
  return (await query.execute(database)).rows.length > 0;
}

async function hasRows(database: Database, schema: string, table: string): Promise<boolean> {
  if (!(await exists(database, schema, table))) return false;
  return (await sql`select 1 from ${sql.id(schema, table)} limit 1`.execute(database)).rows.length > 0;
}

/** The schema that has the tables that belong in `home`, or null if they are there or were never made. */
async function misplacedIn(database: Database, group: Group, home: string): Promise<string | null> {
  const [table, column] = group.mark;
  if ((await exists(database, home, table)) || !(await hasRows(database, home, 'kysely_migration'))) return null;
  const { rows } = await sql<{ name: string }>`
    select nspname as name from pg_attribute
    join pg_class on pg_class.oid = attrelid join pg_namespace on pg_namespace.oid = relnamespace
    where relkind = 'r' and relname = ${table} and attname = ${column} order by nspname`.execute(database);
  const found = rows.map(({ name }) => name).filter((name) => group !== REALM || !name.startsWith('realm_'));
  const [only, ...others] = found;
  if (only !== undefined && others.length === 0) return only;
  throw new Error(
    `the schema ${home} has lost the tables of ${group.owner}. ` +
      (only === undefined
        ? 'Drop that schema, and restore a backup'
        : `They may be in ${found.join(' or ')}. Move the right ones with "alter table SCHEMA.TABLE set schema ${home}": ${group.tables.join(', ')}`),
  );
}

function homesOf(realmSchema: string, sharedSchema: string): [Group, string][] {
  return [
    [REALM, realmSchema],
    [ACCOUNTS, sharedSchema],
  ];
}

export async function moveMisplacedTables(
  transaction: Database,
  realmSchema: string,
  sharedSchema: string,
): Promise<void> {
  for (const [group, home] of homesOf(realmSchema, sharedSchema)) {
    const schema = await misplacedIn(transaction, group, home);
    if (schema === null) continue;
    for (const table of group.tables) {
      if (!(await exists(transaction, schema, table))) continue;
      // A start without the options made these two anew. It went on to use them only if it found the others on its path.
      const isRemade = ['holder', 'journal'].includes(table) && (await exists(transaction, home, table));
      if (isRemade && schema === sharedSchema) continue;
      if (isRemade) await sql`drop table ${sql.id(home, table)}`.execute(transaction);
      await sql`alter table ${sql.id(schema, table)} set schema ${sql.id(home)}`.execute(transaction);
    }
  }
}

/** For those who only read, and would otherwise find no realm. */
export async function refuseMisplacedTables(
  database: Database,
  realmSchema: string,
  sharedSchema: string,
): Promise<void> {
  for (const [group, home] of homesOf(realmSchema, sharedSchema)) {
    const schema = await misplacedIn(database, group, home);
    if (schema !== null)
      throw new Error(
        `the tables of ${group.owner} are in the schema ${schema}. Start the realm once, which moves them to ${home}`,
      );
  }
}
