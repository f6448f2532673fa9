import { existsSync, writeFileSync } from 'node:fs';
import { catalogTemplate } from '../content/pack/load-catalog.ts';
import type { EngineOptions } from '../engine/api.ts';
import { Engine } from '../engine/engine.ts';
import { AccountStore } from '../storage/account-store.ts';
import { type DataFolder, FolderInUse } from '../storage/data-folder.ts';
import { IN_MEMORY, openDatabase } from '../storage/database.ts';
import { SanctionStore } from '../storage/sanction-store.ts';
import { loadSnapshot, saveSnapshot } from '../storage/snapshots.ts';
import type { Database } from '../storage/tables.ts';
import { messageOf, OptionError } from './options.ts';
import type { Setup } from './setup.ts';

function unusable(path: string, cause: unknown): Error {
  return cause instanceof FolderInUse
    ? cause
    : new OptionError(`--data: cannot use ${path}: ${messageOf(cause)}`, { cause });
}

/** Where one realm is kept while this process runs it: its data folder, or else memory. */
export class Vault {
  readonly accounts: AccountStore;
  readonly sanctions: SanctionStore;
  readonly #database: Database;
  readonly #folder: DataFolder | null;

  private constructor(database: Database, sanctions: SanctionStore, folder: DataFolder | null) {
    this.sanctions = sanctions;
    this.accounts = new AccountStore(database);
    this.#database = database;
    this.#folder = folder;
  }

  static async #openAt(file: string, folder: DataFolder | null): Promise<Vault> {
    const database = await openDatabase(file);
    try {
      return new Vault(database, await SanctionStore.open(database), folder);
    } catch (error) {
      await database.destroy();
      throw error;
    }
  }

  static async open({ folder, content }: Setup): Promise<Vault> {
    if (!folder) return Vault.#openAt(IN_MEMORY, null);
    try {
      folder.claim();
      if (!existsSync(folder.catalog)) writeFileSync(folder.catalog, catalogTemplate(content));
    } catch (error) {
      folder.release();
      throw unusable(folder.dir, error);
    }
    try {
      return await Vault.#openAt(folder.database, folder);
    } catch (error) {
      folder.release();
      throw unusable(folder.database, error);
    }
  }

  /** Null if nothing is stored yet. */
  async load(options: EngineOptions): Promise<Engine | null> {
    try {
      const snapshot = await loadSnapshot(this.#database);
      return snapshot && Engine.restore(options, snapshot);
    } catch (error) {
      throw this.#folder ? unusable(this.#folder.database, error) : error;
    }
  }

  /** Stores the engine as it is now; it may step on meanwhile. */
  async save(engine: Engine): Promise<void> {
    await saveSnapshot(this.#database, engine.snapshot());
  }

  async close(): Promise<void> {
    await this.#database.destroy();
    this.#folder?.release();
  }
}
