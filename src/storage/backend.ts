import type { Sources } from './stores/sources-store.ts';
import type { Database } from './tables.ts';

export interface Stores {
  database: Database;
  /** Apart, so that no tick waits for a snapshot to be written. */
  journal: Database;
}

/** Another process has taken the realm over. Nothing more may be written, or told to anyone. */
export class Fenced extends Error {
  override readonly name = 'Fenced';
}

/** Where one realm's tables are. */
export interface Backend {
  /** For messages. Neither holds a secret. */
  readonly label: string;
  readonly journalLabel: string;
  readonly flag: '--data' | '--database';
  exists(): Promise<boolean>;
  /** Null unless a realm that remembers them is stored. */
  sources(): Promise<Sources | null>;
  /** For the one process that runs the realm. It makes the tables, or brings them up to date. */
  open(beforeMigrating: () => Promise<unknown>): Promise<Stores>;
  /** Throws a `Fenced` if this process is known to have lost the realm. */
  guard(): void;
  /** Gives up on a server that does not answer. Whatever waits for it fails, and so does whatever comes later. */
  disconnect(): void;
  /** For anyone, while the realm may be running. */
  read<T>(work: (stores: Stores) => Promise<T>): Promise<T>;
  /** Fills an empty SQLite file with the realm's tables and the accounts, as of one moment. */
  copyInto(file: string): Promise<void>;
}
