// A realm that has lost a file must not start as an older or an empty one without a word.
import { existsSync } from 'node:fs';
import { newestBackup, removeDatabase, setAside, withSidecars } from '../../storage/backups/files.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { checkIntegrity, hasTable, reading } from '../../storage/database.ts';
import { type JournalRows, readJournal } from '../../storage/journal-store.ts';
import type { SnapshotRow } from '../../storage/snapshots.ts';
import { hasContents } from '../../storage/sqlite-depot.ts';
import { SqliteFault } from '../../storage/threaded-sqlite.ts';
import { OptionError } from '../options.ts';
import type { Storage } from '../setup.ts';
import { JournalMismatch } from './replay.ts';
import { restoreAdvice } from './unusable.ts';

function lostRealm(storage: Storage): OptionError {
  const { depot, postgres } = storage;
  return new OptionError(
    `${depot.flag}: ${depot.label} is missing or empty, though a realm has run there. ${restoreAdvice(storage)}\n` +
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

/** Format 1 does not say whether it was stopped cleanly, but a crash leaves each database its write-ahead log. */
async function hasLostFormat1Journal({ database, journal }: DataFolder): Promise<boolean> {
  if (!hasContents(`${database}-wal`) || (hasContents(journal) && existsSync(`${journal}-wal`))) return false;
  return reading(database, async (realm) => (await hasTable(realm, 'snapshot')) && !(await hasTable(realm, 'sources')));
}

/** Before SQLite opens the files, which would make anew what is missing. */
export async function checkFiles(storage: Storage, folder: DataFolder, dropJournal: boolean): Promise<void> {
  if (!hasContents(folder.database)) {
    if (newestBackup(folder) || (await hasUsedJournal(folder))) throw lostRealm(storage);
  } else if (!dropJournal && (await hasLostFormat1Journal(folder)))
    throw new JournalMismatch('the realm was not stopped cleanly, and this file or its -wal file is missing or empty');
}

/** Gives the place where it has been kept, or null if it is sound. */
export async function removeDamagedJournal(folder: DataFolder): Promise<string | null> {
  try {
    if (hasContents(folder.journal))
      await reading(folder.journal, (journal) => checkIntegrity(journal, folder.journal));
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
