import { isDeepStrictEqual } from 'node:util';
import type { EngineOptions } from '../../game/engine.ts';
import { Engine } from '../../game/engine.ts';
import { VERSIONS } from '../../game/slices.ts';
import type { Log } from '../../play/host.ts';
import type { Stores } from '../../storage/backend.ts';
import { backUpBefore } from '../../storage/backups/write.ts';
import type { HistoryRows } from '../../storage/stores/history.ts';
import { noHistory } from '../../storage/stores/history.ts';
import { type JournalRows, readJournal } from '../../storage/stores/journal-store.ts';
import { type SnapshotRow, storedSnapshots, unpackSnapshot } from '../../storage/stores/snapshots.ts';
import type { Setup } from '../setup.ts';
import { checkFiles, checkJournalIsWhole, checkRealmIsThere, removeDamagedJournal } from './completeness.ts';
import { recover } from './replay/recovery.ts';
import { requireDefaultPack } from './sources.ts';

export interface Loaded {
  /** Null if nothing is stored yet. */
  engine: Engine | null;
  nextEntry: number;
  /** History that a recovery has made again, and that is not yet stored. */
  history: HistoryRows;
}

/**
 * Loads a stored realm of any version into an engine, after a clean stop or a crash. It refuses, before changing
 * anything, a load that would lose data.
 */
export class Loader {
  readonly #setup: Setup;
  readonly #log: Log;
  /** A start takes one backup at most, however much it changes. */
  #backup: string | null = null;

  constructor(setup: Setup, log: Log) {
    this.#setup = setup;
    this.#log = log;
  }

  /** The folder must be claimed. */
  async openStores(): Promise<Stores> {
    const { backend, folder, postgres, dropJournal } = this.#setup;
    if (folder && !postgres) {
      await checkFiles(this.#setup, folder, dropJournal);
      const kept = dropJournal ? await removeDamagedJournal(folder) : null;
      if (kept) this.#log.warn({ kept }, 'The journal is damaged, and has been dropped.');
    }
    return backend.open(async () => {
      // Checked before migrating, so that the older version can still open a realm that is refused.
      await backend.read((stores) => this.#read(stores));
      await this.#backUp('migration', 'The database is being upgraded.');
    });
  }

  async load(stores: Stores, options: EngineOptions): Promise<Loaded> {
    const { saved, journal } = await this.#read(stores);
    if (!saved) return { engine: null, nextEntry: 0, history: noHistory() };
    const last = journal.entries.findLast(({ entry }) => entry >= saved.next_entry);
    const nextEntry = last ? last.entry + 1 : saved.next_entry;
    if (last && !this.#setup.dropJournal) {
      const { engine, adjustments, isExact, history } = await recover(options, saved, journal, last, this.#log);
      await this.#noteAdjustments(adjustments);
      if (!isExact) await this.#backUp('recovery', 'The realm is kept as it was before the recovery.');
      return { engine, nextEntry, history };
    }

    if (last) await this.#backUp('dropping-journal', 'The journal is being dropped.');
    const { snapshot, versions } = await unpackSnapshot(saved);
    if (!isDeepStrictEqual(versions, VERSIONS)) await this.#backUp('migration', "The realm's state is being upgraded.");
    const engine = Engine.restore(options, snapshot);
    await this.#noteAdjustments(engine.adjustments);
    return { engine, nextEntry, history: noHistory() };
  }

  async #read(stores: Stores): Promise<{ saved: SnapshotRow | undefined; journal: JournalRows }> {
    const { content, isPackAssumed, dropJournal } = this.#setup;
    const [saves, journal] = [await storedSnapshots(stores.database), await readJournal(stores.journal)];
    checkRealmIsThere(this.#setup, saves, journal);
    if (!dropJournal) checkJournalIsWhole(saves, journal);
    const saved = saves.at(-1);
    if (saved?.format === 1 && isPackAssumed)
      await requireDefaultPack(content, saved, dropJournal ? [] : journal.entries);
    return { saved, journal };
  }

  async #noteAdjustments(adjustments: readonly string[]): Promise<void> {
    if (adjustments.length > 0) await this.#backUp('pack-change', `The pack has changed. ${adjustments.join(' ')}`);
  }

  async #backUp(change: string, message: string): Promise<void> {
    const { backend, backupFolder: folder } = this.#setup;
    this.#backup ??= folder && (await backUpBefore(backend, folder, change));
    this.#log.warn({ backup: this.#backup }, message);
  }
}
