import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { TINY_PACK } from '../../src/content/pack/tiny-test-support.ts';
import { backupsIn, visit } from '../../src/server/persistence/test-support.ts';
import { loadSetup } from '../../src/server/setup.ts';
import { restoreBackup } from '../../src/storage/backups/restore.ts';
import { DataFolder } from '../../src/storage/data-folder.ts';
import { migrationsRunIn, reading } from '../../src/storage/database.ts';
import { readJournal } from '../../src/storage/stores/journal-store.ts';
import { storedSnapshots } from '../../src/storage/stores/snapshots.ts';
import { unpacked } from '../stored-support.ts';

/** Starts the realm, and gives Ann as it has her. */
async function annIn(options, logged) {
  const start = async ({ engine, realmStore }) => {
    await realmStore.begin(engine);
    return engine.inspect(engine.find('Ann').id);
  };
  return visit(await loadSetup(options), start, logged);
}

async function storedIn(data) {
  const { database, journal } = new DataFolder(data);
  return {
    migrations: await reading(database, migrationsRunIn),
    saves: await reading(database, storedSnapshots),
    journal: await reading(journal, readJournal),
  };
}

describe('a crashed realm of format 1', () => {
  it.each([
    ['journal.db is deleted', (file) => rmSync(file), 'missing or empty'],
    ['journal.db is emptied', (file) => writeFileSync(file, ''), 'missing or empty'],
    ['journal.db-wal is lost', (file) => rmSync(`${file}-wal`), 'its -wal file is missing'],
    ['journal.db-wal is emptied', (file) => writeFileSync(`${file}-wal`, ''), 'its -wal file is missing or empty'],
    [
      'journal.db is garbage',
      (file) => writeFileSync(file, 'Not a database. '.repeat(100)),
      'not a database|malformed',
    ],
  ])('whose %s is refused each time, and --drop-journal gets past it', async (_, spoil, cause) => {
    const data = unpacked('format-1', 'crashed');
    spoil(join(data, 'journal.db'));
    for (let time = 0; time < 2; time++)
      await expect(annIn({ data })).rejects.toThrow(new RegExp(`journal\\.db: .*(${cause}).*--drop-journal`));
    // The other four were given after the last save.
    expect((await annIn({ data, dropJournal: true })).items).toEqual({ 'jewel-of-guardian': 7 });
  });
});

// In `own-pack`, Ann was saved with 5 Zen. Then she got a pebble, bought two apples, got another pebble, and it crashed.
describe('a crashed realm of format 1 with a pack of its own', () => {
  const TOLD = { class: 'monk', zen: 1, items: { apple: 2, pebble: 2 } };
  const doubts = (logged) => logged.filter(({ message }) => message.includes('come out otherwise'));
  const packWithApplesAt = (price) =>
    folderWith({
      ...TINY_PACK,
      'items.yaml': TINY_PACK['items.yaml'].replace('price: 2', `price: ${price}`),
      'npcs.yaml': '- { id: grocer, name: Grocer, figure: merchant, greeting: Apples., vendor: { sells: [apple] } }',
      'maps/yard.yaml': `${TINY_PACK['maps/yard.yaml']}npcs: [{ npc: grocer, at: [21, 21] }]`,
    });

  it('is refused without it, is not migrated, and remembers it once it is named', async () => {
    const data = unpacked('format-1', 'own-pack');
    const before = await storedIn(data);
    await expect(annIn({ data })).rejects.toThrow(/the class "monk".*--pack DIR.*--pack default/s);
    expect(await storedIn(data)).toEqual(before);
    expect(await annIn({ data, pack: packWithApplesAt(2) })).toMatchObject(TOLD);
    expect(await annIn({ data })).toMatchObject(TOLD);
  });

  it('drops it with --pack default', async () => {
    const data = unpacked('format-1', 'own-pack');
    const ann = await annIn({ data, pack: 'default' });
    expect(ann.class).not.toBe('monk');
    expect(await annIn({ data })).toEqual(ann);
  });

  it('is backed up as it was before the replay, and logs no input if none differs', async () => {
    const [data, logged] = [unpacked('format-1', 'own-pack'), []];
    const before = await storedIn(data);
    expect(await annIn({ data, pack: packWithApplesAt(2) }, logged)).toMatchObject(TOLD);
    expect(doubts(logged)).toEqual([]);
    expect(backupsIn(new DataFolder(data))).toEqual(['before-migration']);

    const copy = folderWith({});
    await restoreBackup(new DataFolder(copy), logged[0].backup);
    expect(await storedIn(copy)).toEqual(before);
  });

  it('logs the purchase, and only that, if she can no longer afford it', async () => {
    const [data, logged] = [unpacked('format-1', 'own-pack'), []];
    const { zen, items } = await annIn({ data, pack: packWithApplesAt(9) }, logged);
    expect({ zen, items }).toEqual({ zen: 5, items: { pebble: 2 } });
    expect(doubts(logged)).toMatchObject([{ who: 'Ann', input: 'buy', outcome: expect.not.stringMatching(/^ok$/) }]);
  });

  it('makes no new realm if only its .db files and its backups are left', async () => {
    const data = unpacked('format-1', 'own-pack');
    for (const name of ['realm.db-wal', 'journal.db-wal']) rmSync(join(data, name));
    mkdirSync(join(data, 'backups'));
    writeFileSync(join(data, 'backups', 'auto-2026-12-01T00-00-00-000Z.db'), '');
    await expect(annIn({ data })).rejects.toThrow(/realm\.db is missing or empty.*muster restore \S+auto-/);
  });
});

it('a backup of format 1, restored over the upgraded realm, keeps the settings file of that', async () => {
  const data = unpacked('format-1', 'stopped');
  const config = join(folderWith({ 'mine.yaml': 'language: de' }), 'mine.yaml');
  const ann = await annIn({ data, config });
  await restoreBackup(new DataFolder(data), join(data, 'realm.backup'));
  expect((await loadSetup({ data })).settings.language).toBe('de');
  expect(await annIn({ data })).toMatchObject({ zen: ann.zen, items: ann.items });
});
