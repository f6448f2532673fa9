import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { optionalFileExists } from '../../content/pack/files/optional-file.ts';
import { catalogTemplate } from '../../content/pack/load-catalog.ts';
import type { Engine, EngineOptions } from '../../game/engine.ts';
import { HOUR_MS } from '../../kernel/time.ts';
import type { Log } from '../../play/host.ts';
import type { Capturing } from '../../sim/engine/stored/capture.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import type { Stores } from '../../storage/backend.ts';
import { rotateBackups } from '../../storage/backups/write.ts';
import { AccountStore } from '../../storage/stores/account-store.ts';
import { AuditStore } from '../../storage/stores/audit-store.ts';
import { History, historyOf } from '../../storage/stores/history.ts';
import { appendToJournal, forgetOtherRuns, pruneBefore, readJournal } from '../../storage/stores/journal-store.ts';
import { ReportStore } from '../../storage/stores/report-store.ts';
import { SanctionStore } from '../../storage/stores/sanction-store.ts';
import { saveSnapshot, storedSnapshots } from '../../storage/stores/snapshots.ts';
import { writeSources } from '../../storage/stores/sources-store.ts';
import type { Database } from '../../storage/tables.ts';
import { openLog } from '../log.ts';
import type { Setup } from '../setup.ts';
import { buildOf } from './build-id.ts';
import { Journal } from './journal.ts';
import { Loader } from './loader.ts';
import { type Game, Replay } from './replay/replay.ts';
import { explainFileErrors, explainStorageErrors } from './storage-errors.ts';

interface Parts extends Stores {
  sanctions: SanctionStore;
}

async function openParts(loader: Loader): Promise<Parts> {
  const stores = await loader.openStores();
  try {
    return { ...stores, sanctions: await SanctionStore.open(stores.database) };
  } catch (error) {
    await closeStores(stores);
    throw error;
  }
}

async function closeStores({ database, journal }: Stores): Promise<void> {
  await Promise.all([...new Set([database, journal])].map((store) => store.destroy()));
}

/** Where one realm is kept while this process runs it. */
export class RealmStore {
  readonly accounts: AccountStore;
  readonly audit: AuditStore;
  readonly reports: ReportStore;
  readonly sanctions: SanctionStore;
  readonly history: History;
  readonly journal: Journal;
  readonly #parts: Parts;
  readonly #setup: Setup;
  readonly #loader: Loader;
  #run: string | null = null;

  private constructor(parts: Parts, setup: Setup, loader: Loader) {
    this.sanctions = parts.sanctions;
    this.accounts = new AccountStore(parts.database);
    this.audit = new AuditStore(parts.database);
    this.reports = new ReportStore(parts.database);
    this.history = new History(parts.database);
    this.journal = new Journal(
      parts.journal,
      () => setup.backend.guard(),
      (tick, { announcements }) => this.history.add(historyOf(tick, announcements)),
    );
    this.#parts = parts;
    this.#setup = setup;
    this.#loader = loader;
  }

  static async open(setup: Setup, log: Log = openLog()): Promise<RealmStore> {
    const { folder, content } = setup;
    try {
      if (folder) {
        await explainFileErrors(folder.dir, () => folder.claim());
        if (!optionalFileExists(folder.catalog))
          await explainFileErrors(folder.catalog, () => writeFileSync(folder.catalog, catalogTemplate(content)));
      }
      const loader = new Loader(setup, log);
      return new RealmStore(await explainStorageErrors(setup, () => openParts(loader)), setup, loader);
    } catch (error) {
      folder?.release();
      throw error;
    }
  }

  /**
   * The realm as of the last tick in its journal, or null if nothing is stored yet. It changes nothing that is stored.
   */
  async load(options: EngineOptions): Promise<Engine | null> {
    const { engine, nextEntry, history } = await explainStorageErrors(this.#setup, () =>
      this.#loader.load(this.#parts, options),
    );
    this.history.add(history);
    this.journal.resumeAt({ next_entry: nextEntry, trace: 0 });
    return engine;
  }

  /** The running realm as it was after this tick, from its last save and its journal. */
  async snapshotAt(game: Game, tick: number): Promise<Snapshot> {
    await this.journal.flush();
    const saved = (await storedSnapshots(this.#parts.database)).at(-1);
    if (!saved) throw new Error('The realm has no save to go back to.');
    const replay = await Replay.exact(game, saved, (await readJournal(this.#parts.journal)).entries);
    replay.runTo(tick);
    return replay.engine.snapshot();
  }

  /**
   * Stores the engine as the point from which the journal goes on. It must come before the first tick that is noted.
   */
  begin(engine: Engine): Promise<void> {
    const { sources, packArchive, folder, postgres } = this.#setup;
    const run = randomUUID();
    this.#run = run;
    return explainStorageErrors(this.#setup, async () => {
      await appendToJournal(this.#parts.journal, { runs: [run] });
      await this.#store(engine, engine.beginCapture(), run, (database) => writeSources(database, sources, packArchive));
      await forgetOtherRuns(this.#parts.journal, run);
      if (folder && postgres) await explainFileErrors(folder.postgresNote, () => folder.notePostgres(postgres.label));
    });
  }

  /** Stores the engine as it is now, as a realm that needs no journal. */
  save(engine: Engine): Promise<void> {
    return this.#store(engine, engine.beginCapture(), null);
  }

  /** Saves in small steps, so that no tick is delayed. `betweenTicks` waits until no tick is half journalled. */
  async saveGradually(engine: Engine, betweenTicks: () => Promise<void>): Promise<void> {
    const capturing = engine.beginCapture();
    try {
      while (capturing.copyNext()) await setImmediate();
      await betweenTicks();
      await this.#store(engine, capturing, this.#run);
    } finally {
      capturing.abandon();
    }
  }

  /** For right after a save. */
  async backUpIfDue({ everyHours, keep }: EngineOptions['settings']['backups']): Promise<void> {
    const { backend, folder } = this.#setup;
    if (folder) await rotateBackups(backend, folder, everyHours * HOUR_MS, keep);
  }

  /** Settles when the journal's database answers. */
  async ping(): Promise<void> {
    await sql`select 1`.execute(this.#parts.journal);
  }

  /** Gives up on a database that does not answer, so that nothing waits for it any longer. */
  disconnect(): void {
    this.#setup.backend.disconnect();
  }

  async close(): Promise<void> {
    await closeStores(this.#parts);
    this.#setup.folder?.release();
  }

  async #store(
    engine: Engine,
    capturing: Capturing,
    run: string | null,
    beginning?: (transaction: Database) => Promise<void>,
  ): Promise<void> {
    const bookmark = {
      build: buildOf(engine.content),
      settings: JSON.stringify(engine.settings),
      run,
      ...this.journal.mark(),
    };
    const capture = capturing.finish(engine.coordinatorSnapshot());
    const { tick } = engine;
    const alongside = async (transaction: Database): Promise<void> => {
      await this.history.write(transaction, tick);
      await beginning?.(transaction);
    };
    const firstNeeded = await saveSnapshot(this.#parts.database, capture, bookmark, {
      afresh: beginning !== undefined,
      alongside,
    });
    this.history.markSaved(tick);
    await this.journal.flush();
    await pruneBefore(this.#parts.journal, firstNeeded);
  }
}
