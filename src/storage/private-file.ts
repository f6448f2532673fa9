import { chmodSync, statSync, writeFileSync } from 'node:fs';

const OWNER = 0o700;
const OTHERS = 0o077;

/** Takes every right to the file from all but its owner, if there is such a file and we may. */
function keepPrivate(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  const user = process.getuid?.();
  const mayChange = user === 0 || user === stats?.uid;
  if (stats?.isFile() && mayChange && stats.mode & OTHERS) chmodSync(file, stats.mode & OWNER);
}

/** Call it before SQLite opens the file. SQLite gives the files that it adds beside it the same mode. */
export function keepDatabasePrivate(file: string): void {
  // One that exists is not opened: closing it again would drop the locks that this process holds on it.
  if (!statSync(file, { throwIfNoEntry: false })) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  for (const suffix of ['', '-wal', '-shm']) keepPrivate(file + suffix);
}
