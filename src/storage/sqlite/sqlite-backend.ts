import { statSync } from 'node:fs';
import { sql } from 'kysely';
import type { Backend, Stores } from '../backend.ts';
import type { DataFolder } from '../data-folder.ts';
import { IN_MEMORY, openDatabase, openDurably, reading } from '../database.ts';
import { createJournal } from '../stores/journal-store.ts';
import { readSources, type Sources } from '../stores/sources-store.ts';

export function hasContents(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

/** The folder's lock keeps other processes out. With no folder, the realm is kept in memory. */
export class SqliteBackend implements Backend {
  readonly flag = '--data';
  readonly label: string;
  readonly journalLabel: string;

  constructor(folder: DataFolder | null) {
    this.label = folder?.database ?? IN_MEMORY;
    this.journalLabel = folder?.journal ?? IN_MEMORY;
  }

  async exists(): Promise<boolean> {
    return hasContents(this.label);
  }

  sources(): Promise<Sources | null> {
    return this.read(({ database }) => readSources(database));
  }

  async open(beforeMigrating: () => Promise<unknown>): Promise<Stores> {
    if (this.label === IN_MEMORY) {
      const database = await openDatabase(IN_MEMORY);
      await createJournal(database);
      return { database, journal: database };
    }
    // The journal is first, so that a start which is killed never leaves the realm's write-ahead log without the journal's.
    const journal = await openDurably(this.journalLabel, createJournal);
    try {
      return { database: await openDatabase(this.label, beforeMigrating), journal };
    } catch (error) {
      await journal.destroy();
      throw error;
    }
  }

  guard(): void {}

  disconnect(): void {}

  read<T>(work: (stores: Stores) => Promise<T>): Promise<T> {
    const orEmpty = (file: string): string => (hasContents(file) ? file : IN_MEMORY);
    return reading(orEmpty(this.label), (database) =>
      reading(orEmpty(this.journalLabel), (journal) => work({ database, journal })),
    );
  }

  async copyInto(file: string): Promise<void> {
    await reading(this.label, (database) => sql`vacuum into ${file}`.execute(database));
  }
}
