import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { keepDatabasePrivate } from './private-file.ts';

const consoleAddressSchema = z.object({ pipe: z.string(), token: z.string() });

/** Where a realm that runs on Windows takes console lines, and the secret that it asks for. */
export type ConsoleAddress = z.output<typeof consoleAddressSchema>;

export class FolderInUse extends Error {
  override readonly name = 'FolderInUse';
}

/** SQLite's lock is the operating system's, so it ends with the process, however that ends. Null if it is held. */
function tryLock(file: string, timeoutMs: number): Sqlite.Database | null {
  const lock = new Sqlite(file, { timeout: timeoutMs });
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
  readonly journal: string;
  readonly backups: string;
  readonly catalog: string;
  readonly settings: string;
  /** It is there while the folder's realm is in PostgreSQL, and says where. */
  readonly postgresNote: string;
  readonly consoleSocket: string;
  readonly #lockFile: string;
  readonly #consoleFile: string;
  #lock: Sqlite.Database | null = null;

  constructor(dir: string) {
    this.dir = dir;
    this.database = join(dir, 'realm.db');
    this.journal = join(dir, 'journal.db');
    this.backups = join(dir, 'backups');
    this.catalog = join(dir, 'catalog.yaml');
    this.settings = join(dir, 'settings.yaml');
    this.postgresNote = join(dir, 'in-postgresql.txt');
    this.consoleSocket = join(dir, 'console.sock');
    this.#lockFile = join(dir, 'realm.lock');
    this.#consoleFile = join(dir, 'console.json');
  }

  /** Creates the folder if need be, and keeps other realms out of it until `release`. */
  claim(): void {
    mkdirSync(this.dir, { recursive: true, mode: 0o700 });
    // Whoever can open it can hold the lock, and so keep the realm from starting.
    keepDatabasePrivate(this.#lockFile);
    this.#lock = tryLock(this.#lockFile, 500);
    if (!this.#lock)
      throw new FolderInUse(`Another realm is running on ${this.dir}. Stop it, or choose another --data.`);
    this.#withdrawConsole();
  }

  release(): void {
    if (!this.#lock) return;
    this.#withdrawConsole();
    this.#lock.close();
    this.#lock = null;
  }

  /** The label must hold no secret. */
  notePostgres(label: string): void {
    writeFileSync(this.postgresNote, `${label}\n`, { mode: 0o600 });
  }

  notedPostgres(): string | null {
    return existsSync(this.postgresNote) ? readFileSync(this.postgresNote, 'utf8').trim() : null;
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

  #withdrawConsole(): void {
    for (const file of [this.consoleSocket, this.#consoleFile]) rmSync(file, { force: true });
  }
}
