import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { defaultSettings } from '../../content/settings.ts';
import { openDatabase } from '../../storage/database.ts';
import { AccountStore } from '../../storage/stores/account-store.ts';
import { Accounts } from './accounts.ts';

it('tells a newcomer that the disk is full, or the database read-only', async () => {
  const database = await openDatabase(join(folderWith({}), 'realm.db'));
  onTestFinished(() => database.destroy());
  const engine = { settings: defaultSettings(), charactersOf: () => [] };
  const accounts = new Accounts({ accounts: new AccountStore(database) }, { engine });
  const register = () => accounts.register({ account: 'ann', password: 'secret', address: '192.0.2.1' });

  // SQLite treats its limit on pages as a full disk.
  await sql`create table ballast (bytes)`.execute(database);
  await sql`create trigger grow after insert on accounts begin insert into ballast values (zeroblob(1e6)); end`.execute(
    database,
  );
  await sql`pragma max_page_count = 1`.execute(database);
  await expect(register()).rejects.toMatchObject({ code: 'disk-full', message: expect.stringContaining('is full') });
  await sql`drop trigger grow`.execute(database);
  await sql`pragma query_only = on`.execute(database);
  await expect(register()).rejects.toMatchObject({ code: 'database-read-only' });
  await sql`pragma query_only = off`.execute(database);
  expect(await register()).toMatchObject({ account: 'ann' });
});
