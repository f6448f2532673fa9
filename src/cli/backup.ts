import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { askRealm } from '../server/console-socket/ask-realm.ts';
import { blaming } from '../server/keeping/unusable.ts';
import { requireRealm } from '../server/keeping/verify.ts';
import { DEFAULT_DATA, OptionError } from '../server/options.ts';
import { isBackup, restoreBackup, writeBackup } from '../storage/backups.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { dataFlag, path } from './flags.ts';

async function backup(file: string, { data }: { data: string }): Promise<void> {
  const folder = new DataFolder(data);
  requireRealm(folder);
  if (existsSync(file) && statSync(file).size > 0 && !(await isBackup(file))) {
    throw new OptionError(`FILE: ${file} exists and is no backup, so it is left alone`);
  }
  // A realm that is not running, or cannot save, has the rest in its journal.
  const isSaved = await askRealm(data, 'save').then(
    ({ ok }) => ok,
    () => false,
  );
  await blaming(`${folder.database} and ${file}`, () => writeBackup(folder, file, !isSaved), 'backup');
  console.log(`The realm is backed up in ${file}.`);
}

async function restore(file: string, { data }: { data: string }): Promise<void> {
  if (!existsSync(file)) throw new OptionError(`FILE: there is no file ${file}`);
  const folder = new DataFolder(data);
  try {
    await blaming(folder.dir, () => folder.claim());
    const kept = await blaming(file, () => restoreBackup(folder, file), 'FILE');
    console.log(`The realm in ${folder.dir} is restored.${kept === null ? '' : ` What it held is kept in ${kept}.`}`);
  } finally {
    folder.release();
  }
}

export function addBackups(program: Command): void {
  program
    .command('backup')
    .description('write a consistent copy of a realm, running or not, to one file')
    .argument('<FILE>', 'where to write it', path)
    .addOption(dataFlag("the realm's folder").default(DEFAULT_DATA))
    .action(backup);
  program
    .command('restore')
    .description('put a backup in the place of a stopped realm, and keep what was there')
    .argument('<FILE>', 'the backup', path)
    .addOption(dataFlag("the realm's folder").default(DEFAULT_DATA))
    .action(restore);
}
