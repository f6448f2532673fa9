import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { askRealm } from '../server/console-socket/ask-realm.ts';
import { DEFAULT_DATA, OptionError, type RealmOptions } from '../server/options.ts';
import { requireRealm, requireWholeRealm } from '../server/persistence/replay/verify.ts';
import { explainFileErrors, refuseMovedRealm } from '../server/persistence/storage-errors.ts';
import { findStorage } from '../server/setup.ts';
import { restoreBackup, restoreIntoPostgres } from '../storage/backups/restore.ts';
import { isBackup, writeBackup } from '../storage/backups/write.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { dataFlag, path, withStorageFlags } from './flags.ts';

type Flags = RealmOptions & { data: string };

async function backup(file: string, flags: Flags): Promise<void> {
  const storage = await findStorage(flags);
  const { backend, folder, postgres } = storage;
  refuseMovedRealm(storage);
  await requireRealm(storage);
  if (existsSync(file) && statSync(file).size > 0 && !(await isBackup(file))) {
    throw new OptionError(`${file} exists and is no backup, so it is left alone`);
  }
  // A realm that is not running here, or cannot save, has the rest in its journal.
  const isSaved = !postgres && (await askRealm(flags.data, 'save').catch(() => null))?.ok === true;
  if (!isSaved && !postgres) await requireWholeRealm(storage);
  await explainFileErrors(`${backend.label} and ${file}`, () => writeBackup(backend, folder, file, !isSaved), 'backup');
  console.log(`The realm is backed up in ${file}.`);
}

async function restore(file: string, flags: Flags): Promise<void> {
  if (!existsSync(file)) throw new OptionError(`restore: there is no file ${file}`);
  const { postgres } = await findStorage(flags);
  const folder = new DataFolder(flags.data);
  try {
    await explainFileErrors(folder.dir, () => folder.claim());
    const { kept, pack, missingConfig, isAccessKept } = await (postgres
      ? explainFileErrors(`${file} and ${postgres.label}`, () => restoreIntoPostgres(postgres, folder, file), 'restore')
      : explainFileErrors(file, () => restoreBackup(folder, file), 'restore'));
    const restored = postgres ? `${file} is restored as ${postgres.label}.` : `The realm in ${folder.dir} is restored.`;
    console.log(`${restored}${kept === null ? '' : ` What it held is kept in ${kept}.`}`);
    if (isAccessKept) console.log('Passwords, game masters, bans, mutes and settings stay as they were just now.');
    else if (kept !== null)
      console.log(`${postgres ? 'Bans' : 'Passwords, game masters, bans'} and mutes are as the backup has them.`);
    if (missingConfig !== null)
      console.log(`Its settings were in ${missingConfig}, which is missing. Start it with --config FILE.`);
    if (pack !== null)
      console.log(`Its pack has changed or moved since, so it now uses the backup's copy, in ${pack}.`);
  } finally {
    folder.release();
  }
}

export function addBackups(program: Command): void {
  const add = (name: string): Command =>
    withStorageFlags(program.command(name), dataFlag("the realm's folder").default(DEFAULT_DATA));
  add('backup')
    .description('write a consistent copy of a realm, running or not, to one file')
    .argument('<FILE>', 'where to write it', path)
    .action(backup);
  add('restore')
    .description('put a backup in the place of a stopped realm, and keep what was there')
    .argument('<FILE>', 'the backup', path)
    .action(restore);
}
