import { type ColumnDefinitionBuilder, type Kysely, type Migration, PostgresAdapter } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();

export function isPostgres<Tables>(database: Kysely<Tables>): boolean {
  return database.getExecutor().adapter instanceof PostgresAdapter;
}

async function createAccounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('accounts')
    .addColumn('name', 'text', key)
    .addColumn('password_hash', 'text', required)
    .addColumn('game_master', 'integer', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await schema
    .createTable('tokens')
    .addColumn('hash', 'text', key)
    .addColumn('account', 'text', (column) => column.notNull().references('accounts.name').onDelete('cascade'))
    .addColumn('expires_at', 'text', required)
    .execute();
}

async function createRealm(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('characters')
    .addColumn('id', 'integer', key)
    .addColumn('name', 'text', required)
    .addColumn('account', 'text')
    .addColumn('bot', 'integer', required)
    .addColumn('online', 'integer', required)
    .addColumn('faction', 'text', required)
    .addColumn('class', 'text', required)
    .addColumn('profession', 'text', required)
    .addColumn('level', 'integer', required)
    .addColumn('experience', 'bigint', required)
    .addColumn('zen', 'bigint', required)
    .addColumn('map', 'text', required)
    .addColumn('x', 'integer', required)
    .addColumn('y', 'integer', required)
    .addColumn('bag', 'text', required)
    .addColumn('gear', 'text', required)
    .execute();
  await schema
    .createTable('day_plans')
    .addColumn('character', 'integer', required)
    .addColumn('date', 'text', required)
    .addColumn('blocks', 'text', required)
    .addPrimaryKeyConstraint('day_plans_key', ['character', 'date'])
    .execute();
  await schema
    .createTable('snapshot')
    .addColumn('format', 'integer', required)
    .addColumn('tick', 'bigint', required)
    .addColumn('saved_at', 'text', required)
    .addColumn('state', isPostgres(database) ? 'bytea' : 'blob', required)
    .execute();
}

async function createParties({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parties')
    .addColumn('id', 'integer', key)
    .addColumn('leader', 'integer', required)
    .addColumn('bot_order', 'text', required)
    .execute();
  await schema
    .createTable('party_members')
    .addColumn('character', 'integer', key)
    .addColumn('party', 'integer', required)
    .execute();
}

async function createSiege({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('guilds')
    .addColumn('id', 'integer', key)
    .addColumn('name', 'text', required)
    .addColumn('alliance', 'integer', required)
    .addColumn('zen', 'bigint', required)
    .addColumn('items', 'text', required)
    .addColumn('marks', 'integer')
    .addColumn('side', 'text')
    .execute();
  await schema
    .createTable('guild_members')
    .addColumn('character', 'integer', key)
    .addColumn('guild', 'integer', required)
    .addColumn('rank', 'text', required)
    .execute();
  await schema
    .createTable('siege')
    .addColumn('state', 'text', required)
    .addColumn('owner', 'integer')
    .addColumn('shop_tax', 'integer', required)
    .addColumn('repairs_tax', 'integer', required)
    .addColumn('hunt_fee', 'integer', required)
    .addColumn('hunt_open', 'integer', required)
    .addColumn('treasury', 'bigint', required)
    .execute();
  await schema
    .createTable('structures')
    .addColumn('kind', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('open', 'integer', required)
    .addColumn('health', 'bigint', required)
    .addColumn('defense_level', 'integer', required)
    .addColumn('life_level', 'integer', required)
    .addColumn('regen_level', 'integer', required)
    .addPrimaryKeyConstraint('structures_key', ['kind', 'number'])
    .execute();
}

/** They do not refer to `accounts`, so that they outlast the removal of an account's row. */
async function createSanctions({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('sanctions')
    .addColumn('account', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('until', 'text')
    .addPrimaryKeyConstraint('sanctions_key', ['account', 'kind'])
    .execute();
}

async function linkSnapshotsToJournal({ schema }: Kysely<unknown>): Promise<void> {
  const add = (name: string, type: 'bigint' | 'text', fallback: number | string): Promise<void> =>
    schema
      .alterTable('snapshot')
      .addColumn(name, type, (column) => column.notNull().defaultTo(fallback))
      .execute();
  await add('serial', 'bigint', 0);
  await add('next_entry', 'bigint', 0);
  await add('trace', 'bigint', 0);
  await add('build', 'text', '');
  await add('settings', 'text', '{}');
}

async function createAudit({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('audit')
    .addColumn('number', 'integer', key)
    .addColumn('at', 'text', required)
    .addColumn('who', 'text', required)
    .addColumn('via', 'text', required)
    .addColumn('address', 'text')
    .addColumn('line', 'text', required)
    .addColumn('outcome', 'text', required)
    .execute();
}

async function createReports({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('reports')
    .addColumn('number', 'integer', key)
    .addColumn('at', 'text', required)
    .addColumn('reporter', 'text', required)
    .addColumn('reporter_account', 'text', required)
    .addColumn('reported', 'text', required)
    .addColumn('reported_account', 'text', required)
    .addColumn('lines', 'text', required)
    .addColumn('closed_at', 'text')
    .execute();
}

async function createSources(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('sources')
    .addColumn('pack', 'text')
    .addColumn('pack_root', 'text')
    .addColumn('plugins', 'text', required)
    .addColumn('config', 'text')
    .execute();
  await schema
    .createTable('pack_files')
    .addColumn('path', 'text', key)
    .addColumn('contents', isPostgres(database) ? 'bytea' : 'blob', required)
    .execute();
  await schema.alterTable('snapshot').addColumn('run', 'text').execute();
}

async function createPriceHistory({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('price_history')
    .addColumn('item', 'text', required)
    .addColumn('tick', 'bigint', required)
    .addColumn('hour', 'text', required)
    .addColumn('count', 'bigint', required)
    .addColumn('zen', 'bigint', required)
    .addColumn('low', 'bigint', required)
    .addColumn('high', 'bigint', required)
    .addPrimaryKeyConstraint('price_history_key', ['item', 'tick'])
    .execute();
  await schema.createIndex('price_history_by_tick').on('price_history').column('tick').execute();
}

async function createChronicle({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('chronicle')
    .addColumn('id', 'bigint', (column) => column.primaryKey())
    .addColumn('at', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('details', 'text', required)
    .execute();
  await schema
    .createTable('chronicle_names')
    .addColumn('name', 'text', required)
    .addColumn('entry', 'bigint', required)
    .addPrimaryKeyConstraint('chronicle_names_key', ['name', 'entry'])
    .execute();
}

async function createBattleReports({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('battle_reports')
    .addColumn('number', 'bigint', (column) => column.primaryKey())
    .addColumn('ended_at', 'text', required)
    .addColumn('report', 'text', required)
    .execute();
}

/** Run in the order of their names. One that has been released never changes; add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '000-accounts': { up: createAccounts },
  '001-realm': { up: createRealm },
  '002-parties': { up: createParties },
  '003-siege': { up: createSiege },
  '004-sanctions': { up: createSanctions },
  '005-journal': { up: linkSnapshotsToJournal },
  '006-audit': { up: createAudit },
  '007-reports': { up: createReports },
  '008-sources': { up: createSources },
  '009-price-history': { up: createPriceHistory },
  '010-chronicle': { up: createChronicle },
  '011-battle-reports': { up: createBattleReports },
};

/** Those of the tables that the realms in one PostgreSQL database share. */
const SHARED = ['000-accounts'];

export type Scope = 'all' | 'shared' | 'realm';

export function migrationsOf(scope: Scope): Record<string, Migration> {
  const belongs = ([name]: [string, Migration]): boolean =>
    scope === 'all' || SHARED.includes(name) === (scope === 'shared');
  return Object.fromEntries(Object.entries(MIGRATIONS).filter(belongs));
}
