import { copyFileSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { Migrator } from 'kysely';
import { describe, expect, it } from 'vitest';
import { archivePack, extractPack } from '../../content/pack/archive.ts';
import { defaultPackDir } from '../../content/pack/layers.ts';
import { folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import { backupsIn, crashed, edit, people, tiny } from '../../server/persistence/test-support.ts';
import { loadSetup } from '../../server/setup.ts';
import { DataFolder } from '../data-folder.ts';
import { using } from '../database.ts';
import { MIGRATIONS } from '../migrations.ts';
import { restoreBackup } from './restore.ts';
import { rotateBackups, writeBackup } from './write.ts';

async function backupOf({ backend, folder }, withJournal = true) {
  const file = join(folderWith({}), "Ann's realm.bak");
  await writeBackup(backend, folder, file, withJournal);
  return file;
}

describe('a backup', () => {
  it('brings a realm back with its journal and its files, and what was in its place is kept', async () => {
    const [source, target] = [await crashed(), await tiny()];
    writeFileSync(source.folder.settings, 'language: de');
    writeFileSync(target.folder.database, 'Damaged.');
    const { kept, pack } = await restoreBackup(target.folder, await backupOf(source));
    expect([await people(target), pack]).toEqual([['Ann', 'Bo'], null]);
    expect([readFileSync(target.folder.settings, 'utf8'), readFileSync(join(kept, 'realm.db'), 'utf8')]).toEqual([
      'language: de',
      'Damaged.',
    ]);

    for (const file of [await backupOf(source, false), source.folder.database]) {
      await restoreBackup(target.folder, file);
      expect(await people(target)).toEqual(['Ann']);
    }
  });

  it('with any 16 bytes overwritten is refused', async () => {
    const setup = await crashed();
    const file = await backupOf(setup);
    const good = readFileSync(file);
    const end = good.length - 16;
    const refuses = async (at) => {
      writeFileSync(file, Buffer.from(good).fill('#', at, at + 16));
      await expect(restoreBackup(setup.folder, file)).rejects.toThrow(/damaged: its checksum/);
    };
    const examples = [0, end - 70, end - 60, end].map((at) => [at]);
    await fc.assert(fc.asyncProperty(fc.nat(end), refuses), { seed: 1, numRuns: 30, examples });
  });

  it('that is cut short, foreign or too new is refused, and the realm stays', async () => {
    const setup = await crashed();
    const [good, bad] = [await backupOf(setup), join(folderWith({}), 'bad')];
    const spoilers = [
      [() => writeFileSync(bad, readFileSync(good).subarray(0, 9000)), /malformed|damaged/],
      [() => writeFileSync(bad, ''), 'holds no realm'],
      [() => edit(bad, "update snapshot set state = x'00'"), 'snapshot is damaged'],
      [() => edit(bad, "insert into kysely_migration values ('999-future', '')"), 'newer version'],
    ];
    for (const [spoil, cause] of spoilers) {
      copyFileSync(setup.folder.database, bad);
      spoil();
      await expect(restoreBackup(setup.folder, bad)).rejects.toThrow(cause);
    }
    expect(await people(setup)).toEqual(['Ann', 'Bo']);
    expect(readdirSync(setup.folder.dir).filter((name) => name.includes('partial'))).toEqual([]);
  });

  it.each([
    ['is gone', (dir) => rmSync(join(dir, 'pack.yaml'))],
    ['has changed', (dir) => writeFileSync(join(dir, 'items.yaml'), TINY_PACK['items.yaml'].replace('2', '9'))],
  ])('brings its pack along, and no code, for when that %s', async (_, change) => {
    const base = folderWith({ ...TINY_PACK, 'plugin.mjs': 'throw 1;' });
    const pack = folderWith({ 'pack.yaml': `name: More\nextends: ${JSON.stringify(base)}\n` });
    const file = await backupOf(await crashed(await loadSetup({ data: folderWith({}), pack })));
    change(base);

    const data = folderWith({});
    expect((await restoreBackup(new DataFolder(data), file)).pack).toContain(data);
    const restored = await loadSetup({ data });
    expect([await people(restored), restored.content.items.get('apple').price]).toEqual([['Ann', 'Bo'], 2]);
    expect(readdirSync(data, { recursive: true }).filter((name) => name.endsWith('.mjs'))).toEqual([]);
  });

  it('has the drawings of its pack, and leaves the default pack to Muster', () => {
    const dir = folderWith({
      'mine/pack.yaml': `name: Mine\nextends: ${JSON.stringify(defaultPackDir())}\n`,
      'mine/maps/yard.yaml': 'tiles: ../../drawings/yard.tmj',
      'drawings/yard.tmj': '{}',
    });
    const { root, files } = archivePack(join(dir, 'mine'));
    expect([root, ...files.keys()]).toEqual(['mine', 'mine/maps/yard.yaml', 'drawings/yard.tmj', 'mine/pack.yaml']);
    expect(String(files.get('mine/pack.yaml'))).toMatch(/extends: "?default/);
  });

  it.each(['../pack.yaml', 'maps/../../pack.yaml', 'plugin.mjs'])('writes no file named %s', (path) => {
    const dir = folderWith({});
    const archive = { root: '', files: new Map([[path, Buffer.from('')]]) };
    expect(() => extractPack(archive, join(dir, 'pack'))).toThrow('which no pack may hold');
    expect(readdirSync(dir)).toEqual([]);
  });

  it('is taken when the last is old enough, and the newest are kept', async () => {
    const { backend, folder } = await crashed();
    const seen = new Set();
    for (const age of [0, 59, 61, 61]) {
      const then = new Date(Date.now() - age * 1000);
      for (const name of age ? readdirSync(folder.backups) : []) utimesSync(join(folder.backups, name), then, then);
      await rotateBackups(backend, folder, 60_000, 2);
      for (const name of readdirSync(folder.backups)) seen.add(name);
    }
    expect(readdirSync(folder.backups)).toEqual([...seen].slice(1));
    expect(seen.size).toBe(3);
  });

  it('is taken before a migration, and holds the old tables', async () => {
    const setup = await tiny();
    const provider = { getMigrations: async () => MIGRATIONS };
    await using(setup.folder.database, (db) => new Migrator({ db, provider }).migrateTo('006-audit'));
    await people(setup);
    await people(setup);
    expect(backupsIn(setup.folder)).toEqual(['before-migration']);
    const backup = new Sqlite(join(setup.folder.backups, readdirSync(setup.folder.backups)[0]));
    expect(backup.prepare('select count(*) from kysely_migration').pluck().get()).toBe(7);
    backup.close();
  });
});
