import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import type { DataFolder } from './data-folder.ts';
import { IN_MEMORY, openDatabase, openDurably, using } from './database.ts';
import type { Depot, Stores } from './depot.ts';
import { createJournal } from './journal-store.ts';

/** The folder's lock keeps other processes out. With no folder, the realm is kept in memory. */
export class SqliteDepot implements Depot {
  readonly flag = '--data';
  readonly label: string;
  readonly journalLabel: string;

  constructor(folder: DataFolder | null) {
    this.label = folder?.database ?? IN_MEMORY;
    this.journalLabel = folder?.journal ?? IN_MEMORY;
  }

  async exists(): Promise<boolean> {
    return existsSync(this.label);
  }

  async open(beforeMigrating: () => Promise<unknown>): Promise<Stores> {
    const database = await openDatabase(this.label, beforeMigrating);
    try {
      if (this.label !== IN_MEMORY) return { database, journal: await openDurably(this.journalLabel, createJournal) };
      await createJournal(database);
      return { database, journal: database };
    } catch (cause) {
      await database.destroy();
      throw new Error(`its journal, ${this.journalLabel}: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    }
  }

  guard(): void {}

  read<T>(work: (stores: Stores) => Promise<T>): Promise<T> {
    const journalFile = existsSync(this.journalLabel) ? this.journalLabel : IN_MEMORY;
    return using(this.label, (database) => using(journalFile, (journal) => work({ database, journal })));
  }

  async copyInto(file: string): Promise<void> {
    await using(this.label, (database) => sql`vacuum into ${file}`.execute(database));
  }
}
