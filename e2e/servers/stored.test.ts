import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { createRealm } from '../../src/index.ts';
import { copyTables, tablesOf } from '../../src/storage/copy-tables.ts';
import { DataFolder } from '../../src/storage/data-folder.ts';
import { migrate, migrationsRunIn, reading } from '../../src/storage/database.ts';
import { migrationsOf } from '../../src/storage/migrations.ts';
import { createJournal, JOURNAL_TABLES } from '../../src/storage/stores/journal-store.ts';
import { muster } from '../cli-support.ts';
import { postgresFor } from '../server-support.ts';
import { expectToGoOn, FORMATS, unpacked } from '../stored-support.ts';

async function inSchemas(url, searchPath, work) {
  const pool = new pg.Pool({ connectionString: url, options: `-c search_path=${searchPath}` });
  const database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return work(database).finally(() => database.destroy());
}

/** The address of a database with the sample's rows, and only the tables and migrations that the sample has. */
async function postgresWith(context, format, sample) {
  const { url } = await postgresFor(context);
  const folder = new DataFolder(unpacked(format, sample));
  const run = await reading(folder.database, migrationsRunIn);
  const released = (scope) =>
    Object.fromEntries(Object.entries(migrationsOf(scope)).filter(([name]) => run.includes(name)));
  await inSchemas(url, 'muster', async (shared) => {
    await sql`create schema muster; create schema realm_main`.execute(shared);
    await migrate(shared, released('shared'), 'muster');
  });
  await inSchemas(url, 'realm_main,muster', async (realm) => {
    await sql`create table holder as select 1::bigint as epoch`.execute(realm);
    await migrate(realm, released('realm'), 'realm_main');
    await createJournal(realm);
    const kept = await reading(folder.journal, tablesOf);
    for (const table of JOURNAL_TABLES) if (!kept.includes(table)) await realm.schema.dropTable(table).execute();
    for (const file of [folder.database, folder.journal])
      await reading(file, async (sqlite) => copyTables(sqlite, realm, await tablesOf(sqlite)));
  });
  return url;
}

describe.each(FORMATS)('in PostgreSQL and with no flag, %s goes on', (format) => {
  it.for(['stopped', 'crashed'])('from a realm that was %s', async (sample, context) => {
    const place = { data: folderWith({}), database: await postgresWith(context, format, sample) };
    await expectToGoOn(place, format, sample);

    // The backup that the upgrade took has all of it too.
    const [backups, data] = [new DataFolder(place.data).backups, folderWith({})];
    const backup = readdirSync(backups).find((name) => name.startsWith('before-'));
    expect(await muster('restore', join(backups, backup), '--data', data)).toMatchObject({ status: 0 });
    await expectToGoOn({ data }, format, sample);
  });

  it('from a backup', async (context) => {
    const [data, { url: database }] = [folderWith({}), await postgresFor(context)];
    const backup = join(unpacked(format, 'stopped'), 'realm.backup');
    expect(await muster('restore', backup, '--data', data, '--database', database)).toMatchObject({ status: 0 });
    await expectToGoOn({ data, database }, format, 'stopped');
  });
});

it('in PostgreSQL, a realm of format 1 is refused without its pack, and is not migrated', async (context) => {
  const database = await postgresWith(context, 'format-1', 'own-pack');
  const data = folderWith({});
  await expect(createRealm({ data, database })).rejects.toThrow(/the class "monk".*--pack default/s);
  expect((await inSchemas(database, 'realm_main', migrationsRunIn)).at(-1)).toBe('006-audit');
  const realm = await createRealm({ data, database, pack: 'default' });
  expect(realm.inspect('Ann')).toMatchObject({ level: 20 });
  await realm.close();
});
