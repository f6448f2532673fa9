import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();

async function createRealm({ schema }: Kysely<unknown>): Promise<void> {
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
    .addColumn('state', 'blob', required)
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

/** Run in the order of their names. One that has been released never changes; add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-realm': { up: createRealm },
  '002-parties': { up: createParties },
};
