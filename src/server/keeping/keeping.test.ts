import { copyFileSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { Migrator } from 'kysely';
import { describe, expect, it } from 'vitest';
import { folderWith, TINY_PACK } from '../../content/pack/test-support.ts';
import { restoreBackup, rotateBackups, writeBackup } from '../../storage/backups.ts';
import { using } from '../../storage/database.ts';
import { MIGRATIONS } from '../../storage/migrations.ts';
import { SqliteDepot } from '../../storage/sqlite-depot.ts';
import { Driver } from '../driver.ts';
import { openEngine } from '../open-engine.ts';
import { loadSetup } from '../setup.ts';
import { Vault } from './vault.ts';
import { rerunJournal } from './verify.ts';

const SHEET = {
  faction: 'north',
  class: 'monk',
  profession: null,
  level: 1,
  zen: 5,
  place: null,
  starterKit: true,
  account: null,
};
const tiny = (changes = {}, data = folderWith({})) =>
  loadSetup({ data, pack: folderWith({ ...TINY_PACK, ...changes }) });
const backupsIn = ({ backups }) => readdirSync(backups).map((name) => name.replace(/-\d.*/, ''));

/** Closing the vault without a save leaves what a crash leaves. */
async function visit(setup, work, { logged = [], ...opening } = {}) {
  const vault = await Vault.open(setup, { warn: (_, message) => logged.push(message) });
  try {
    const { engine } = await openEngine(setup, vault, { fallback: { bots: 5 }, ...opening });
    const driver = new Driver(engine, vault.journal);
    const tick = async (...inputs) => {
      for (const input of inputs) driver.submit(input);
      await driver.commitToNextTick();
      driver.step();
    };
    const spawn = (name) => tick({ type: 'create', sheet: { name, ...SHEET }, bot: null });
    return await work({ engine, vault, tick, spawn });
  } finally {
    await vault.close();
  }
}

/** Ann is in its last save, and Bo only in its journal. */
async function crashed() {
  const setup = await tiny();
  await visit(setup, async ({ engine, vault, spawn }) => {
    await vault.begin(engine);
    await spawn('Ann');
    await vault.save(engine);
    await spawn('Bo');
  });
  return setup;
}

const people = (setup, opening) =>
  visit(setup, ({ engine }) => engine.residents().flatMap(({ name, bot }) => (bot ? [] : name)), opening);
const edit = (file, sql) => new Sqlite(file).exec(sql).close();

describe('after a crash', () => {
  it('the realm is exactly where it would have got to, wherever the crash and the saves fall', async () => {
    const steps = fc.array(fc.constantFrom('tick', 'tick', 'tick', 'spawn', 'give', 'save'), {
      maxLength: 40,
      size: 'max',
    });
    const property = fc.asyncProperty(steps, async (plan) => {
      const setup = await tiny();
      const lived = await visit(setup, async ({ engine, vault, tick, spawn }) => {
        await vault.begin(engine);
        for (const [index, step] of plan.entries()) {
          if (step === 'save') await vault.save(engine);
          else if (step === 'spawn') await spawn(`P${index}`);
          else
            await tick(
              ...(step === 'give'
                ? [{ type: 'stage', who: 1, staging: { type: 'give', item: 'apple', count: 1 } }]
                : []),
            );
        }
        return engine;
      });
      const recovered = await visit(setup, ({ engine }) => engine);
      expect(recovered.tick).toBeGreaterThanOrEqual(lived.tick);
      while (lived.tick < recovered.tick) lived.step();
      expect(recovered.hash()).toBe(lived.hash());
      for (const { stateHash, storedHash } of await rerunJournal(setup))
        expect(storedHash ?? stateHash).toBe(stateHash);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it('the journal is replayed under the settings of its time, and then the new ones hold', async () => {
    const setup = await crashed();
    const changed = { ...setup, settings: { ...setup.settings, language: 'de' } };
    expect(await visit(changed, ({ engine }) => [engine.find('Bo')?.name, engine.settings.language])).toEqual([
      'Bo',
      'de',
    ]);
  });

  it('a journal of another pack or build is refused, and dropped only on request and with a backup', async () => {
    const setup = await crashed();
    const other = await tiny({ 'pack.yaml': TINY_PACK['pack.yaml'].replace('apple: 2', 'apple: 3') }, setup.folder.dir);
    await expect(people(other)).rejects.toThrow(
      /journal\.db holds what happened after the last save, but .* another pack.*--drop-journal/,
    );
    expect(await people(setup)).toEqual(['Ann', 'Bo']);
    edit(setup.folder.database, "update snapshot set build = 'earlier'");
    await expect(people(setup)).rejects.toThrow('another build');
    expect(await people(setup, { dropJournal: true })).toEqual(['Ann']);
    expect(backupsIn(setup.folder)).toEqual(['before-dropping-journal']);
  });

  it.each([
    ['update journal set entry = entry + 10 where entry = 1', 'entry 1 is missing'],
    ['update journal set trace = trace + 1', 'turn out otherwise'],
    ['update journal set tick = tick + 5, last_tick = last_tick + 5', 'another realm'],
  ])('a journal that does not fit is refused: %s', async (damage, cause) => {
    const setup = await crashed();
    edit(setup.folder.journal, damage);
    await expect(people(setup)).rejects.toThrow(cause);
  });

  it('a journal without its realm is not taken for a new realm, and a damaged one is named', async () => {
    const setup = await crashed();
    rmSync(setup.folder.database);
    await expect(people(setup)).rejects.toThrow('the snapshot that it goes on from is missing');
    writeFileSync(setup.folder.journal, 'Not a journal. '.repeat(100));
    await expect(people(setup)).rejects.toThrow('journal.db: file is not a database');
  });
});

it('a replay notices a snapshot that the journal does not lead to', async () => {
  const setup = await crashed();
  expect(await rerunJournal(setup)).toMatchObject([
    { inputs: 1, storedHash: expect.any(String) },
    { inputs: 1, storedHash: null },
  ]);
  edit(setup.folder.journal, `update journal set inputs = replace(inputs, '"zen":5', '"zen":6')`);
  const [{ stateHash, storedHash }] = await rerunJournal(setup);
  expect(stateHash).not.toBe(storedHash);
});

describe('backups', () => {
  it('bring a realm back with its journal and its files, and keep what was in its place', async () => {
    const [source, target] = [await crashed(), await tiny()];
    const file = join(folderWith({}), "Ann's realm.bak");
    writeFileSync(source.folder.settings, 'language: de');
    await writeBackup(source.depot, source.folder, file, true);
    writeFileSync(target.folder.database, 'Damaged.');
    const kept = await restoreBackup(target.folder, file);
    expect(await people(target)).toEqual(['Ann', 'Bo']);
    expect([readFileSync(target.folder.settings, 'utf8'), readFileSync(join(kept, 'realm.db'), 'utf8')]).toEqual([
      'language: de',
      'Damaged.',
    ]);

    await writeBackup(source.depot, source.folder, file, false);
    await restoreBackup(target.folder, file);
    expect(await people(target)).toEqual(['Ann']);
  });

  it('that are cut short, foreign or too new are refused, and the realm stays', async () => {
    const setup = await crashed();
    const [good, bad] = ['good', 'bad'].map((name) => join(folderWith({}), name));
    await writeBackup(setup.depot, setup.folder, good, false);
    const spoilers = [
      [() => writeFileSync(bad, readFileSync(good).subarray(0, 9000)), /malformed|damaged/],
      [() => writeFileSync(bad, ''), 'holds no realm'],
      [() => edit(bad, "update snapshot set state = x'00'"), 'snapshot is damaged'],
      [() => edit(bad, "insert into kysely_migration values ('999-future', '')"), 'newer version'],
    ];
    for (const [spoil, cause] of spoilers) {
      copyFileSync(good, bad);
      spoil();
      await expect(restoreBackup(setup.folder, bad)).rejects.toThrow(cause);
    }
    expect(await people(setup)).toEqual(['Ann', 'Bo']);
    expect(readdirSync(setup.folder.dir).filter((name) => name.includes('partial'))).toEqual([]);
  });

  it('are taken when the last is old enough, and the newest are kept', async () => {
    const { folder } = await crashed();
    const seen = new Set();
    for (const age of [0, 59, 61, 61]) {
      const then = new Date(Date.now() - age * 1000);
      for (const name of age ? readdirSync(folder.backups) : []) utimesSync(join(folder.backups, name), then, then);
      await rotateBackups(new SqliteDepot(folder), folder, 60_000, 2);
      for (const name of readdirSync(folder.backups)) seen.add(name);
    }
    expect(readdirSync(folder.backups)).toEqual([...seen].slice(1));
    expect(seen.size).toBe(3);
  });

  it('are taken before a migration, and hold the old tables', async () => {
    const setup = await tiny();
    const provider = { getMigrations: async () => MIGRATIONS };
    await using(setup.folder.database, (db) => new Migrator({ db, provider }).migrateTo('002-parties'));
    await people(setup);
    await people(setup);
    expect(backupsIn(setup.folder)).toEqual(['before-migration']);
    const backup = new Sqlite(join(setup.folder.backups, readdirSync(setup.folder.backups)[0]));
    expect(backup.prepare('select count(*) from kysely_migration').pluck().get()).toBe(3);
    backup.close();
  });
});
