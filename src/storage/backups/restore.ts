import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { archivePack, extractPack } from '../../content/pack/archive.ts';
import { ContentError } from '../../content/pack/problems.ts';
import type { DataFolder } from '../data-folder.ts';
import { checkIntegrity, hasTable, isOutdated, migrate, reading, using } from '../database.ts';
import type { PostgresBackend } from '../postgres/postgres-backend.ts';
import { hasContents } from '../sqlite/sqlite-backend.ts';
import { SqliteFault } from '../sqlite/threaded-sqlite.ts';
import {
  appendToJournal,
  createJournal,
  JOURNAL_TABLES,
  type JournalRows,
  readJournal,
} from '../stores/journal-store.ts';
import { markComplete, unpackSnapshot } from '../stores/snapshots.ts';
import { readPackArchive, readSources, relocate } from '../stores/sources-store.ts';
import type { Database } from '../tables.ts';
import { type Access, keepAccess, readAccess } from './access.ts';
import { readChecked } from './checksum.ts';
import { OWNER_ONLY, removeDatabase, replace, setAside, timestamp, withSidecars } from './files.ts';
import { backUpBefore } from './write.ts';

export interface Restoration {
  /** Where what was in its place has been kept. */
  kept: string | null;
  /** Where the backup's copy of its pack has been written, if the realm needs that. */
  pack: string | null;
  /** The file that `--config` named, if it is not there. No backup has it, as it is the place for credentials. */
  missingConfig: string | null;
  /** Whether it replaced a later state of the same realm, whose accounts, sanctions and settings stay. */
  isAccessKept: boolean;
}

interface Extras {
  journal: JournalRows;
  files: Map<string, Uint8Array>;
}

/** Throws if it holds no realm that this version can read. Leaves the draft with the realm's tables alone, and gives the rest. */
async function unpack(file: string, draft: string): Promise<Extras> {
  const { database, hasChecksum } = await readChecked(file);
  await writeFile(draft, database, OWNER_ONLY);
  return using(draft, async (backup) => {
    await checkIntegrity(backup, file);
    await isOutdated(backup);
    // Only a backup has this table and the realm's, and every one that has it was given a checksum.
    if (!hasChecksum && (await hasTable(backup, 'journal_runs')) && (await hasTable(backup, 'snapshot')))
      throw new Error('it is damaged: its checksum is missing');
    const states = (await hasTable(backup, 'snapshot'))
      ? await backup.selectFrom('snapshot').select('state').execute()
      : [];
    if (states.length === 0) throw new Error('it holds no realm');
    for (const state of states) await unpackSnapshot(state);
    const journal = await readJournal(backup);
    // It may be a plain copy of a realm's database.
    if (journal.runs.length === 0) await markComplete(backup);
    const files = (await hasTable(backup, 'backup_files'))
      ? await backup.selectFrom('backup_files').selectAll().execute()
      : [];
    for (const table of [...JOURNAL_TABLES, 'backup_files']) await backup.schema.dropTable(table).ifExists().execute();
    // Some of these logins may have been ended since.
    await backup.deleteFrom('tokens').execute();
    return { journal, files: new Map(files.map(({ name, contents }) => [name, contents])) };
  });
}

/** If the pack is no longer as it was, or where it was, the realm gets the backup's copy. Gives the folder of that. */
async function restorePack(database: Database, folder: DataFolder): Promise<string | null> {
  const [sources, archive] = [await readSources(database), await readPackArchive(database)];
  if (!sources?.pack || !archive) return null;
  try {
    if (isDeepStrictEqual(archivePack(resolve(folder.dir, sources.pack)), archive)) return null;
  } catch (error) {
    if (!(error instanceof ContentError || (error instanceof Error && 'syscall' in error))) throw error;
  }
  const name = `pack-${timestamp()}`;
  const dir = extractPack(archive, join(folder.dir, name));
  await relocate(database, { pack: join(name, archive.root) });
  return dir;
}

async function missingConfig(database: Database, folder: DataFolder): Promise<string | null> {
  const config = (await readSources(database))?.config;
  const file = config ? resolve(folder.dir, config) : null;
  return file === null || existsSync(file) ? null : file;
}

/** Null if the folder has no realm of its own that can be read. */
async function accessIn(folder: DataFolder): Promise<Access | null> {
  if (!hasContents(folder.database) || folder.notedPostgres() !== null) return null;
  return reading(folder.database, readAccess).catch((error: unknown) => {
    if (error instanceof SqliteFault && error.isDamage) return null;
    throw error;
  });
}

async function writeJournal(database: Database, rows: JournalRows): Promise<void> {
  await createJournal(database);
  await appendToJournal(database, rows);
}

async function putBack(folder: DataFolder, files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  for (const own of [folder.settings, folder.catalog]) {
    const contents = files.get(basename(own));
    if (contents) await writeFile(own, contents);
  }
}

/** The folder must be claimed. */
export async function restoreBackup(folder: DataFolder, file: string): Promise<Restoration> {
  const restoration: Restoration = { kept: null, pack: null, missingConfig: null, isAccessKept: false };
  await replace(folder.database, async (draft) => {
    const { journal, files } = await unpack(file, draft);
    const databases = [...withSidecars(folder.database), ...withSidecars(folder.journal)];
    restoration.kept = await setAside(folder, 'before-restore', [...databases, folder.settings, folder.catalog]);
    const access = await accessIn(folder);
    await using(draft, async (database) => {
      restoration.isAccessKept = access !== null && (await keepAccess(access, database));
      restoration.pack = await restorePack(database, folder);
      restoration.missingConfig = await missingConfig(database, folder);
    });
    if (restoration.isAccessKept && existsSync(folder.settings)) files.delete(basename(folder.settings));
    for (const old of databases.slice(1)) await rm(old, { force: true });
    await replace(folder.journal, (fresh) => using(fresh, (database) => writeJournal(database, journal)));
    await putBack(folder, files);
  });
  await rm(folder.postgresNote, { force: true });
  return restoration;
}

/**
 * As `restoreBackup`, with the realm going into PostgreSQL. The folder's settings say how to reach that, so the operator's
 * files are put back only where there are none.
 */
export async function restoreIntoPostgres(
  backend: PostgresBackend,
  folder: DataFolder,
  file: string,
): Promise<Restoration> {
  const draft = join(folder.dir, 'restoring.db');
  try {
    await removeDatabase(draft);
    const { journal, files } = await unpack(file, draft);
    return await using(draft, async (source) => {
      await migrate(source);
      await writeJournal(source, journal);
      const stores = await backend.open(() => backUpBefore(backend, folder, 'migration'));
      try {
        const kept = (await backend.exists()) ? await backUpBefore(backend, folder, 'restore') : null;
        const access = await readAccess(stores.database);
        const isAccessKept = access !== null && (await keepAccess(access, source));
        const pack = await restorePack(source, folder);
        // Whoever runs it next may have another data folder.
        const sources = await readSources(source);
        if (sources?.pack) await relocate(source, { pack: resolve(folder.dir, sources.pack) });
        if (sources?.config) await relocate(source, { config: resolve(folder.dir, sources.config) });
        await backend.replaceWith(source, stores);
        folder.notePostgres(backend.label);
        await putBack(folder, new Map([...files].filter(([name]) => !existsSync(join(folder.dir, name)))));
        return { kept, pack, missingConfig: await missingConfig(source, folder), isAccessKept };
      } finally {
        await Promise.all([stores.database.destroy(), stores.journal.destroy()]);
      }
    });
  } finally {
    await removeDatabase(draft);
  }
}
