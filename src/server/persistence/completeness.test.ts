import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { backUpBefore } from '../../storage/backups/write.ts';
import { requireWholeRealm } from './replay/verify.ts';
import { backupsIn, crashed, people, tiny, visit } from './test-support.ts';

const GARBAGE = 'Not a database. '.repeat(100);

describe('after a crash, a journal', () => {
  it.each([
    ['that is deleted', (file) => rmSync(file), 'missing or empty'],
    ['that is emptied', (file) => writeFileSync(file, ''), 'missing or empty'],
    ['that is garbage', (file) => writeFileSync(file, GARBAGE), 'not a database'],
    ['of another realm', async (file) => copyFileSync((await crashed()).folder.journal, file), 'another realm'],
  ])('%s is refused by name, each time, and --drop-journal gets past it', async (_, spoil, cause) => {
    const setup = await crashed();
    await spoil(setup.folder.journal);
    const refusal = new RegExp(`cannot use \\S+journal\\.db: .*${cause}.*--drop-journal`);
    await expect(requireWholeRealm(setup)).rejects.toThrow(refusal);
    for (let time = 0; time < 2; time++) await expect(people(setup)).rejects.toThrow(refusal);
    await visit({ ...setup, dropJournal: true }, ({ engine, realmStore }) => realmStore.begin(engine));
    expect(await people(setup)).toEqual(['Ann']);
  });

  it('that is garbage is kept when it is dropped', async () => {
    const setup = await crashed();
    writeFileSync(setup.folder.journal, GARBAGE);
    await people({ ...setup, dropJournal: true });
    const [kept] = readdirSync(setup.folder.backups);
    expect(readFileSync(join(setup.folder.backups, kept, 'journal.db'), 'utf8')).toBe(GARBAGE);
  });

  it('that is older than the last save is refused', async () => {
    const setup = await tiny();
    const early = join(folderWith({}), 'journal.db');
    await visit(setup, async ({ engine, realmStore, spawn, autosave }) => {
      await realmStore.begin(engine);
      copyFileSync(setup.folder.journal, early);
      await spawn('Ann');
      await autosave();
    });
    copyFileSync(early, setup.folder.journal);
    await expect(people(setup)).rejects.toThrow('older than the last save');
  });
});

it('a realm that was stopped cleanly needs no journal', async () => {
  const setup = await crashed();
  await visit(setup, async ({ engine, realmStore }) => {
    await realmStore.begin(engine);
    await realmStore.save(engine);
  });
  rmSync(setup.folder.journal);
  expect(await people(setup)).toEqual(['Ann', 'Bo']);
});

it('a copy of the .db files of a running realm, without their write-ahead logs, lacks nothing', async () => {
  const [setup, copy] = [await tiny(), await tiny()];
  await visit(setup, async ({ engine, realmStore, spawn, autosave }) => {
    await realmStore.begin(engine);
    await spawn('Ann');
    await autosave();
    await spawn('Bo');
    await realmStore.accounts.add({ name: 'bo', password_hash: '', game_master: 0, created_at: '' });
    expect(existsSync(`${setup.folder.journal}-wal`)).toBe(true);
    for (const file of ['database', 'journal']) copyFileSync(setup.folder[file], copy.folder[file]);
  });
  expect(await people(copy)).toEqual(['Ann', 'Bo']);
  expect(await visit(copy, ({ realmStore }) => realmStore.accounts.find('bo'))).toBeDefined();
});

describe('a realm.db', () => {
  it.each([
    ['that is deleted', (file) => rmSync(file), 'is missing or empty'],
    ['that is emptied', (file) => writeFileSync(file, ''), 'is missing or empty'],
    ['that is garbage', (file) => writeFileSync(file, GARBAGE), 'not a database'],
  ])('%s makes no new realm, and the newest backup is named', async (_, spoil, cause) => {
    const setup = await crashed();
    const { backend, folder } = setup;
    await backUpBefore(backend, folder, 'z');
    const newest = await backUpBefore(backend, folder, 'a');
    spoil(folder.database);
    rmSync(folder.journal);
    for (const dropJournal of [false, true])
      await expect(people({ ...setup, dropJournal })).rejects.toThrow(
        new RegExp(`realm\\.db.*${cause}.*muster restore ${newest} --data ${folder.dir}`),
      );
    expect(backupsIn(folder)).toEqual(['before-a', 'before-z']);
  });

  it('that is deleted is missed by its journal alone', async () => {
    const setup = await crashed();
    rmSync(setup.folder.database);
    await expect(people(setup)).rejects.toThrow(/muster restore FILE --data \S/);
  });

  it('that a first start left without a realm is used', async () => {
    const setup = await tiny();
    await people(setup);
    expect(await people(setup)).toEqual([]);
  });

  it('that cannot grow is named at the start', async () => {
    const setup = await tiny();
    const { backend } = setup;
    const open = backend.open.bind(backend);
    backend.open = async (beforeMigrating) => {
      const stores = await open(beforeMigrating);
      await sql`pragma max_page_count = 1`.execute(stores.database);
      return stores;
    };
    await expect(visit(setup, ({ engine, realmStore }) => realmStore.begin(engine))).rejects.toThrow(
      `cannot use ${setup.folder.database}: database or disk is full`,
    );
  });
});
