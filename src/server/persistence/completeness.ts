// A realm that has lost a file must not start as an older or an empty one without a word.
import { existsSync } from 'node:fs';
import { newestBackup, removeDatabase, setAside, withSidecars } from '../../storage/backups/files.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { checkIntegrity, hasTable, reading } from '../../storage/database.ts';
import { hasContents } from '../../storage/sqlite/sqlite-backend.ts';
import { SqliteFault } from '../../storage/sqlite/threaded-sqlite.ts';
import { type JournalRows, readJournal } from '../../storage/stores/journal-store.ts';
import type { SnapshotRow } from '../../storage/stores/snapshots.ts';
import { OptionError } from '../options.ts';
import type { Storage } from '../setup.ts';
import { JournalMismatch } from './replay/replay.ts';
import { restoreAdvice } from './storage-errors.ts';

function lostRealm(storage: Storage): OptionError {
  const { backend, postgres } = storage;
  return new OptionError(
    `${backend.flag}: ${backend.label} is missing or empty, though a realm has run there. ${restoreAdvice(storage)}\n` +
      (postgres
        ? 'For a new realm, choose another --realm.'
        : 'If the realm is in PostgreSQL, add its --database. For a new realm, choose another --data.'),
  );
}

async function hasUsedJournal({ journal }: DataFolder): Promise<boolean> {
  if (!hasContents(journal)) return false;
  const { entries, runs } = await reading(journal, readJournal);
  return entries.length + runs.length > 0;
}

/** Without its write-ahead log, a young database of format 1 is a file with no tables. */
async function hasRealmTables({ database }: DataFolder): Promise<boolean> {
  return hasContents(database) && reading(database, (realm) => hasTable(realm, 'snapshot'));
}

/** An empty log counts only if this version opened the journal, and was killed before it wrote anything. */
async function hasWriteAheadLog(journal: string): Promise<boolean> {
  if (!hasContents(journal) || !existsSync(`${journal}-wal`)) return false;
  return hasContents(`${journal}-wal`) || reading(journal, (database) => hasTable(database, 'journal_runs'));
}

/** Format 1 does not say whether it was stopped cleanly, but a crash leaves each database its write-ahead log. */
async function hasLostFormat1Journal({ database, journal }: DataFolder): Promise<boolean> {
  if (!hasContents(`${database}-wal`) || (await hasWriteAheadLog(journal))) return false;
  return reading(database, async (realm) => !(await hasTable(realm, 'sources')));
}

async function checkJournalIsSound({ journal }: DataFolder): Promise<void> {
  if (hasContents(journal)) await reading(journal, (database) => checkIntegrity(database, journal));
}

/**
 * Call it before SQLite opens the files for writing. That would recreate a missing file, and merge a log into a damaged
 * one.
 */
export async function checkFiles(storage: Storage, folder: DataFolder, dropJournal: boolean): Promise<void> {
  if (!(await hasRealmTables(folder))) {
    if (newestBackup(folder) || (await hasUsedJournal(folder))) throw lostRealm(storage);
  } else if (!dropJournal) {
    await checkJournalIsSound(folder);
    if (await hasLostFormat1Journal(folder))
      throw new JournalMismatch(
        'the realm was not stopped cleanly, and this file or its -wal file is missing or empty',
      );
  }
}

/** Gives the folder that holds a copy of the damaged journal, or null if the journal is sound. */
export async function removeDamagedJournal(folder: DataFolder): Promise<string | null> {
  try {
    await checkJournalIsSound(folder);
    return null;
  } catch (error) {
    if (!(error instanceof SqliteFault && error.isDamage)) throw error;
    const kept = await setAside(folder, 'before-dropping-journal', withSidecars(folder.journal));
    await removeDatabase(folder.journal);
    return kept;
  }
}

export function checkRealmIsThere(storage: Storage, saves: readonly SnapshotRow[], { entries }: JournalRows): void {
  if (saves.length === 0 && entries.length > 0) throw lostRealm(storage);
}

/** Throws a `JournalMismatch` if the last save shows that there was more to the journal than there is. */
export function checkJournalIsWhole(saves: readonly SnapshotRow[], { entries, runs }: JournalRows): void {
  const [saved, earlier] = [saves.at(-1), saves.at(-2)];
  if (!saved || (saved.format > 1 && !saved.run)) return;
  if (saved.run && !runs.includes(saved.run)) {
    const cause = runs.length === 0 ? 'is missing or empty' : 'belongs to another realm, or another time of this one';
    throw new JournalMismatch(`the realm was not stopped cleanly, and this journal ${cause}`);
  }
  // A backup of format 1 may have two saves and no journal.
  const known = entries.at(-1)?.entry ?? (saved.run && earlier ? earlier.next_entry - 1 : saved.next_entry);
  if (known < saved.next_entry - 1) throw new JournalMismatch('it is older than the last save, so it has lost its end');
}
