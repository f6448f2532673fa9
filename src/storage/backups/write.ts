// A backup is one SQLite file: the realm's tables, its journal if that is needed, and the operator's own files.
import { existsSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Backend } from '../backend.ts';
import type { DataFolder } from '../data-folder.ts';
import { hasTable, using } from '../database.ts';
import { appendToJournal, createJournal, noJournalRows, readJournal } from '../stores/journal-store.ts';
import { markComplete } from '../stores/snapshots.ts';
import { appendChecksum } from './checksum.ts';
import { placeFor, replace } from './files.ts';

const AUTOMATIC = 'auto';

/** It may be in use. Without its journal, the backup is as of the last save. */
export function writeBackup(
  backend: Backend,
  folder: DataFolder | null,
  file: string,
  withJournal: boolean,
): Promise<void> {
  return replace(file, async (draft) => {
    await backend.copyInto(draft);
    const rows = withJournal ? await backend.read(({ journal }) => readJournal(journal)) : noJournalRows();
    await using(draft, async (backup) => {
      if (!withJournal) await markComplete(backup);
      await createJournal(backup);
      await appendToJournal(backup, rows);
      await backup.schema.createTable('backup_files').addColumn('name', 'text').addColumn('contents', 'blob').execute();
      for (const own of (folder ? [folder.settings, folder.catalog] : []).filter(existsSync)) {
        await backup
          .insertInto('backup_files')
          .values({ name: basename(own), contents: await readFile(own) })
          .execute();
      }
    });
    await appendChecksum(draft);
  });
}

export async function isBackup(file: string): Promise<boolean> {
  return using(file, (database) => hasTable(database, 'backup_files')).catch(() => false);
}

/** Into the folder's own backups, where it stays until the operator deletes it. Gives its file. */
export async function backUpBefore(backend: Backend, folder: DataFolder, change: string): Promise<string> {
  const file = `${await placeFor(folder, `before-${change}`)}.db`;
  await writeBackup(backend, folder, file, true);
  return file;
}

/** For right after a save. Takes one if the last is old enough, and keeps the newest. */
export async function rotateBackups(
  backend: Backend,
  folder: DataFolder,
  everyMs: number,
  keep: number,
): Promise<void> {
  if (keep === 0) return;
  const file = `${await placeFor(folder, AUTOMATIC)}.db`;
  const names = (await readdir(folder.backups)).filter(
    (name) => name.startsWith(`${AUTOMATIC}-`) && name.endsWith('.db'),
  );
  const earlier = names.sort().map((name) => join(folder.backups, name));
  const last = earlier.at(-1);
  if (last && Date.now() - (await stat(last)).mtimeMs < everyMs) return;
  await writeBackup(backend, folder, file, false);
  for (const old of [...earlier, file].slice(0, -keep)) await rm(old);
}
