// Errors that name the file at fault, and say how to recover.
import { Damaged } from '../../game/format.ts';
import { messageOf } from '../../kernel/errors.ts';
import { type Backend, Fenced } from '../../storage/backend.ts';
import { newestBackup } from '../../storage/backups/files.ts';
import { type DataFolder, FolderInUse } from '../../storage/data-folder.ts';
import { SqliteFault } from '../../storage/sqlite/threaded-sqlite.ts';
import { OptionError } from '../options.ts';
import { JournalMismatch } from './replay/replay.ts';

interface Place {
  backend: Backend;
  folder: DataFolder | null;
}

function isExplained(error: unknown): boolean {
  return error instanceof FolderInUse || error instanceof OptionError || error instanceof Fenced;
}

/** Rethrows any error of the work as an `OptionError` that names this file or folder. */
export async function explainFileErrors<T>(path: string, work: () => T | Promise<T>, flag = '--data'): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw isExplained(cause) ? cause : new OptionError(`${flag}: cannot use ${path}: ${messageOf(cause)}`, { cause });
  }
}

function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `"${path}"`;
}

export function restoreAdvice({ backend, folder }: Place): string {
  const newest = folder && newestBackup(folder);
  const data = folder ? ` --data ${quoted(folder.dir)}` : '';
  const where = backend.flag === '--database' ? `${data} --database URL` : data;
  if (!newest) return `Put a backup in its place with: muster restore FILE${where}`;
  return `Put the newest backup in its place with: muster restore ${quoted(newest)}${where}`;
}

/** A realm that has moved to PostgreSQL leaves its old SQLite files behind. */
export function refuseMovedRealm({ backend, folder }: Place): void {
  const label = folder && backend.flag === '--data' ? folder.notedPostgres() : null;
  if (!folder || label === null) return;
  throw new OptionError(
    `--database: ${folder.dir} was last used for ${label}. Add its --database URL.\n` +
      'To move the realm back to SQLite, run "muster backup" with --database and "muster restore" without. ' +
      `To use the folder without that realm, delete ${folder.postgresNote}.`,
  );
}

const JOURNAL_ADVICE =
  'Put the right journal back if you have it. Or start the realm with --drop-journal, ' +
  'which keeps a copy of what is there and goes on from the last save.';

/**
 * Rethrows any error of the work as an `OptionError` that names the database or the journal, with advice if it is
 * damaged.
 */
export async function explainStorageErrors<T>(place: Place, work: () => Promise<T>): Promise<T> {
  const { label, journalLabel, flag } = place.backend;
  try {
    return await work();
  } catch (cause) {
    if (isExplained(cause)) throw cause;
    const otherwise = cause instanceof JournalMismatch ? journalLabel : label;
    const file = cause instanceof SqliteFault ? cause.file : otherwise;
    const isDamage =
      cause instanceof JournalMismatch || cause instanceof Damaged || (cause instanceof SqliteFault && cause.isDamage);
    const words = `${flag}: cannot use ${file}: ${messageOf(cause)}`;
    const advice = file === journalLabel ? JOURNAL_ADVICE : restoreAdvice(place);
    throw new OptionError(isDamage ? `${words.replace(/\.$/, '')}. ${advice}` : words, { cause });
  }
}
