import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { crashed, edit, people, tiny, visit } from '../../server/persistence/test-support.ts';
import { restoreBackup } from './restore.ts';
import { writeBackup } from './write.ts';

function accessIn({ folder }) {
  const database = new Sqlite(folder.database);
  const all = (query) => database.prepare(`select ${query} order by 1`).pluck().all();
  const found = {
    accounts: all("name || ' ' || password_hash || ' ' || game_master from accounts"),
    tokens: all('hash from tokens'),
    banned: all('account from sanctions'),
  };
  database.close();
  return found;
}

async function backupOf({ backend, folder }) {
  const file = join(folderWith({}), 'realm.bak');
  await writeBackup(backend, folder, file, true);
  return file;
}

async function backedUp() {
  const setup = await crashed();
  edit(
    setup.folder.database,
    `insert into accounts values ('ann', 'old', 1, 'a'), ('bo', 'old', 0, 'b'), ('cy', 'old', 1, 'c');
     insert into tokens values ('old', 'ann', '9999');
     insert into sanctions values ('bo', 'ban', null)`,
  );
  writeFileSync(setup.folder.settings, 'language: en');
  return { setup, file: await backupOf(setup) };
}

const AS_BACKED_UP = { accounts: ['ann old 1', 'bo old 0', 'cy old 1'], tokens: [], banned: ['bo'] };

it('a restore takes the world back, and leaves who may do what', async () => {
  const { setup, file } = await backedUp();
  await visit(setup, async ({ engine, realmStore, spawn }) => {
    await realmStore.begin(engine);
    await spawn('Di');
  });
  edit(
    setup.folder.database,
    `update accounts set password_hash = 'new', game_master = 0 where name = 'ann';
     delete from accounts where name = 'cy';
     insert into accounts values ('di', 'new', 0, 'd');
     update tokens set hash = 'new';
     update sanctions set account = 'di'`,
  );
  writeFileSync(setup.folder.settings, 'language: de');
  const later = await backupOf(setup);
  const present = { accounts: ['ann new 0', 'bo old 0', 'cy old 0', 'di new 0'], tokens: ['new'], banned: ['di'] };
  for (const backup of [file, later, file]) {
    expect((await restoreBackup(setup.folder, backup)).isAccessKept).toBe(true);
    expect(accessIn(setup)).toEqual(present);
  }
  expect([await people(setup), readFileSync(setup.folder.settings, 'utf8')]).toEqual([['Ann', 'Bo'], 'language: de']);
});

it("a restore over another realm, or an older copy of this one, brings the backup's accounts and none of its logins", async () => {
  const [{ setup, file }, other] = [await backedUp(), await crashed()];
  edit(other.folder.database, "insert into accounts values ('ann', 'other', 0, 'x'), ('ed', 'other', 1, 'y')");
  await restoreBackup(other.folder, file);
  expect(accessIn(other)).toEqual(AS_BACKED_UP);

  edit(setup.folder.database, "update accounts set password_hash = 'new'");
  await visit(setup, ({ engine, realmStore }) => realmStore.begin(engine));
  await restoreBackup(other.folder, await backupOf(setup));
  expect(accessIn(other).accounts).toEqual(['ann new 1', 'bo new 0', 'cy new 1']);
});

it('a restore keeps the settings file that the realm has had since', async () => {
  const { setup, file } = await backedUp();
  const config = join(folderWith({ 'mine.yaml': 'language: de' }), 'mine.yaml');
  await visit(await tiny({}, { data: setup.folder.dir, config }), ({ engine, realmStore }) => realmStore.begin(engine));
  await restoreBackup(setup.folder, file);
  expect((await tiny({}, { data: setup.folder.dir })).settings.language).toBe('de');
});
