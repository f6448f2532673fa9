import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';

const consoleAddressSchema = z.object({ url: z.url(), token: z.string() });

/** Where a running realm takes console lines, and the secret that it asks for. */
export type ConsoleAddress = z.output<typeof consoleAddressSchema>;

export class FolderInUse extends Error {
  override readonly name = 'FolderInUse';
}

/** SQLite's lock is the operating system's, so it ends with the process, however that ends. Null if it is held. */
function tryLock(file: string, patienceMs: number): Sqlite.Database | null {
  const lock = new Sqlite(file, { timeout: patienceMs });
  try {
    lock.pragma('journal_mode = memory');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** The folder that holds one realm. */
export class DataFolder {
  readonly dir: string;
  readonly database: string;
  readonly catalog: string;
  readonly settings: string;
  readonly #lockFile: string;
  readonly #consoleFile: string;
  #lock: Sqlite.Database | null = null;

  constructor(dir: string) {
    this.dir = dir;
    this.database = join(dir, 'realm.db');
    this.catalog = join(dir, 'catalog.yaml');
    this.settings = join(dir, 'settings.yaml');
    this.#lockFile = join(dir, 'realm.lock');
    this.#consoleFile = join(dir, 'console.json');
  }

  /** Creates the folder if need be, and keeps other realms out of it until `release`. */
  claim(): void {
    mkdirSync(this.dir, { recursive: true, mode: 0o700 });
    this.#lock = tryLock(this.#lockFile, 500);
    if (!this.#lock)
      throw new FolderInUse(`Another realm is running on ${this.dir}. Stop it, or choose another --data.`);
    rmSync(this.#consoleFile, { force: true });
  }

  release(): void {
    if (!this.#lock) return;
    rmSync(this.#consoleFile, { force: true });
    this.#lock.close();
    this.#lock = null;
  }

  publishConsole(address: ConsoleAddress): void {
    writeFileSync(this.#consoleFile, JSON.stringify(address), { mode: 0o600 });
  }

  /** Null unless a realm is running here. The address that a crashed one left may be some other program's by now. */
  findConsole(): ConsoleAddress | null {
    if (!existsSync(this.#consoleFile)) return null;
    const lock = tryLock(this.#lockFile, 0);
    lock?.close();
    return lock ? null : consoleAddressSchema.parse(JSON.parse(readFileSync(this.#consoleFile, 'utf8')));
  }
}
