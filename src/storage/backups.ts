// A backup is one SQLite file: the realm's tables, its journal if that is needed, and the operator's own files.
import { existsSync } from 'node:fs';
import { copyFile, mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { DataFolder } from './data-folder.ts';
import { checkIntegrity, hasTable, isOutdated, migrate, using } from './database.ts';
import type { Depot } from './depot.ts';
import { appendEntries, createJournal, type Entry, entriesFrom } from './journal-store.ts';
import type { PostgresDepot } from './postgres/postgres-depot.ts';
import { unpackSnapshot } from './snapshots.ts';
import type { Database } from './tables.ts';

const OWNER_ONLY = { mode: 0o600 };
const AUTOMATIC = 'auto';

function withSidecars(file: string): string[] {
  return [file, `${file}-wal`, `${file}-shm`, `${file}-journal`];
}

async function removeDatabase(file: string): Promise<void> {
  for (const part of withSidecars(file).reverse()) await rm(part, { force: true });
}

/** `file` is whole or as it was, whatever happens. */
async function replace(file: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${file}.partial`;
  try {
    await removeDatabase(draft);
    await writeFile(draft, '', OWNER_ONLY);
    await fill(draft);
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(draft, file);
  } finally {
    await removeDatabase(draft);
  }
}

async function writeJournal(database: Database, entries: readonly Entry[]): Promise<void> {
  await createJournal(database);
  await appendEntries(database, entries);
}

/** It may be in use. Without its journal, the backup is as of the last save, and any later version can open it. */
export function writeBackup(
  depot: Depot,
  folder: DataFolder | null,
  file: string,
  withJournal: boolean,
): Promise<void> {
  return replace(file, async (draft) => {
    await depot.copyInto(draft);
    const entries = withJournal ? await depot.read(({ journal }) => entriesFrom(journal, 0)) : [];
    await using(draft, async (backup) => {
      await writeJournal(backup, entries);
      await backup.schema.createTable('backup_files').addColumn('name', 'text').addColumn('contents', 'blob').execute();
      for (const own of (folder ? [folder.settings, folder.catalog] : []).filter(existsSync)) {
        await backup
          .insertInto('backup_files')
          .values({ name: basename(own), contents: await readFile(own) })
          .execute();
      }
    });
  });
}

export async function isBackup(file: string): Promise<boolean> {
  return using(file, (database) => hasTable(database, 'backup_files')).catch(() => false);
}

/** Names sort by time. */
async function placeFor(folder: DataFolder, occasion: string): Promise<string> {
  await mkdir(folder.backups, { recursive: true, mode: 0o700 });
  return join(folder.backups, `${occasion}-${new Date().toISOString().replace(/[:.]/g, '-')}`);
}

/** Into the folder's own backups, where it stays until the operator deletes it. Gives its file. */
export async function backUpBefore(depot: Depot, folder: DataFolder, change: string): Promise<string> {
  const file = `${await placeFor(folder, `before-${change}`)}.db`;
  await writeBackup(depot, folder, file, true);
  return file;
}

/** For right after a save. Takes one if the last is old enough, and keeps the newest. */
export async function rotateBackups(depot: Depot, folder: DataFolder, everyMs: number, keep: number): Promise<void> {
  if (keep === 0) return;
  const file = `${await placeFor(folder, AUTOMATIC)}.db`;
  const names = (await readdir(folder.backups)).filter(
    (name) => name.startsWith(`${AUTOMATIC}-`) && name.endsWith('.db'),
  );
  const earlier = names.sort().map((name) => join(folder.backups, name));
  const last = earlier.at(-1);
  if (last && Date.now() - (await stat(last)).mtimeMs < everyMs) return;
  await writeBackup(depot, folder, file, false);
  for (const old of [...earlier, file].slice(0, -keep)) await rm(old);
}

/** Throws if it holds no realm that this version can read. Leaves it with the realm's tables alone, and gives the rest. */
async function takeApart(backup: Database): Promise<{ entries: Entry[]; files: Map<string, Uint8Array> }> {
  await checkIntegrity(backup);
  await isOutdated(backup);
  const states = (await hasTable(backup, 'snapshot'))
    ? await backup.selectFrom('snapshot').select('state').execute()
    : [];
  if (states.length === 0) throw new Error('it holds no realm');
  for (const state of states) await unpackSnapshot(state);
  const entries = await entriesFrom(backup, 0);
  const files = (await hasTable(backup, 'backup_files'))
    ? await backup.selectFrom('backup_files').selectAll().execute()
    : [];
  for (const table of ['journal', 'backup_files']) await backup.schema.dropTable(table).ifExists().execute();
  return { entries, files: new Map(files.map(({ name, contents }) => [name, contents])) };
}

/** As they are, since they may be damaged. Null if there are none. */
async function setAside(folder: DataFolder): Promise<string | null> {
  const files = [
    ...withSidecars(folder.database),
    ...withSidecars(folder.journal),
    folder.settings,
    folder.catalog,
  ].filter(existsSync);
  if (files.length === 0) return null;
  const dir = await placeFor(folder, 'before-restore');
  await mkdir(dir);
  for (const file of files) await copyFile(file, join(dir, basename(file)));
  return dir;
}

/** The folder must be claimed. Gives the place where what it held has been kept. */
export async function restoreBackup(folder: DataFolder, file: string): Promise<string | null> {
  let kept: string | null = null;
  await replace(folder.database, async (draft) => {
    await writeFile(draft, await readFile(file));
    const { entries, files } = await using(draft, takeApart);
    kept = await setAside(folder);
    for (const sidecar of [...withSidecars(folder.database).slice(1), ...withSidecars(folder.journal)])
      await rm(sidecar, { force: true });
    await replace(folder.journal, (journal) => using(journal, (database) => writeJournal(database, entries)));
    await putBack(folder, files);
  });
  return kept;
}

async function putBack(folder: DataFolder, files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  for (const own of [folder.settings, folder.catalog]) {
    const contents = files.get(basename(own));
    if (contents) await writeFile(own, contents);
  }
}

/**
 * As `restoreBackup`, with the realm going into PostgreSQL. The folder's settings say how to reach that, so the operator's
 * files are put back only where there are none.
 */
export async function restoreIntoPostgres(
  depot: PostgresDepot,
  folder: DataFolder,
  file: string,
): Promise<string | null> {
  const draft = join(folder.dir, 'restoring.db');
  try {
    await writeFile(draft, await readFile(file), OWNER_ONLY);
    return await using(draft, async (source) => {
      const { entries, files } = await takeApart(source);
      await migrate(source);
      await writeJournal(source, entries);
      const stores = await depot.open(() => backUpBefore(depot, folder, 'migration'));
      try {
        const kept = (await depot.exists()) ? await backUpBefore(depot, folder, 'restore') : null;
        await depot.replaceWith(source, stores);
        await putBack(folder, new Map([...files].filter(([name]) => !existsSync(join(folder.dir, name)))));
        return kept;
      } finally {
        await Promise.all([stores.database.destroy(), stores.journal.destroy()]);
      }
    });
  } finally {
    await removeDatabase(draft);
  }
}
