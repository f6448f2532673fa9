import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { catalogTemplate } from '../../content/pack/load-catalog.ts';
import { isThere } from '../../content/pack/lookalike.ts';
import type { EngineOptions } from '../../engine/api.ts';
import type { Capturing } from '../../engine/capture.ts';
import { Engine } from '../../engine/engine.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import { copyOf } from '../../engine/stored/format.ts';
import { HOUR_MS } from '../../kernel/time.ts';
import type { Log } from '../../play/host.ts';
import { AccountStore } from '../../storage/account-store.ts';
import { AuditStore } from '../../storage/audit-store.ts';
import { backUpBefore, rotateBackups } from '../../storage/backups.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import type { Depot, Stores } from '../../storage/depot.ts';
import { type Entry, entriesFrom, pruneBefore } from '../../storage/journal-store.ts';
import { ReportStore } from '../../storage/report-store.ts';
import { SanctionStore } from '../../storage/sanction-store.ts';
import { type SnapshotRow, saveSnapshot, storedSnapshots, unpackSnapshot } from '../../storage/snapshots.ts';
import { openLog } from '../log.ts';
import { OptionError } from '../options.ts';
import type { Setup, Storage } from '../setup.ts';
import { buildOf } from './build.ts';
import { Journal } from './journal.ts';
import { type Game, JournalMismatch, Replay, replayAll } from './replay.ts';
import { blaming } from './unusable.ts';

interface Parts extends Stores {
  sanctions: SanctionStore;
}

function openParts({ depot, folder }: Storage, log: Log): Promise<Parts> {
  const open = async (): Promise<Parts> => {
    const stores = await depot.open(async () =>
      log.warn(
        { backup: folder && (await backUpBefore(depot, folder, 'migration')) },
        'The database is being upgraded.',
      ),
    );
    try {
      return { ...stores, sanctions: await SanctionStore.open(stores.database) };
    } catch (error) {
      await closeStores(stores);
      throw error;
    }
  };
  return blaming(depot.label, open, depot.flag);
}

async function closeStores({ database, journal }: Stores): Promise<void> {
  await Promise.all([...new Set([database, journal])].map((store) => store.destroy()));
}

/** Where one realm is kept while this process runs it. */
export class Vault {
  readonly accounts: AccountStore;
  readonly audit: AuditStore;
  readonly reports: ReportStore;
  readonly sanctions: SanctionStore;
  readonly journal: Journal;
  readonly #parts: Parts;
  readonly #depot: Depot;
  readonly #folder: DataFolder | null;
  readonly #log: Log;

  private constructor(parts: Parts, { depot, folder }: Storage, log: Log) {
    this.#depot = depot;
    this.sanctions = parts.sanctions;
    this.accounts = new AccountStore(parts.database);
    this.audit = new AuditStore(parts.database);
    this.reports = new ReportStore(parts.database);
    this.journal = new Journal(parts.journal, () => depot.guard());
    this.#parts = parts;
    this.#folder = folder;
    this.#log = log;
  }

  static async open(setup: Setup, log: Log = openLog()): Promise<Vault> {
    const { folder, content } = setup;
    try {
      if (folder) {
        await blaming(folder.dir, () => {
          folder.claim();
          if (!isThere(folder.catalog)) writeFileSync(folder.catalog, catalogTemplate(content));
        });
      }
      return new Vault(await openParts(setup, log), setup, log);
    } catch (error) {
      folder?.release();
      throw error;
    }
  }

  /** The realm as of the last tick in its journal, or null if nothing is stored yet. It changes nothing that is stored. */
  load(options: EngineOptions, dropJournal = false): Promise<Engine | null> {
    const load = async (): Promise<Engine | null> => {
      const saved = (await storedSnapshots(this.#parts.database)).at(-1);
      const entries = await entriesFrom(this.#parts.journal, saved?.next_entry ?? 0);
      const nextEntry = (entries.at(-1)?.entry ?? (saved?.next_entry ?? 0) - 1) + 1;
      this.journal.resumeAt({ next_entry: nextEntry, trace: 0 });
      if (entries.length > 0 && dropJournal) await this.#keepCopy('dropping-journal', 'The journal is being dropped.');
      const engine =
        entries.length > 0 && !dropJournal
          ? await this.#recover(options, saved, entries)
          : saved && Engine.restore(options, await unpackSnapshot(saved));
      if (engine?.adjustments.length) {
        await this.#keepCopy('pack-change', `The pack has changed. ${engine.adjustments.join(' ')}`);
      }
      return engine ?? null;
    };
    return blaming(this.#depot.label, load, this.#depot.flag);
  }

  /** The running realm as it was after this tick, from its last save and its journal. */
  async retrace(game: Game, tick: number): Promise<Snapshot> {
    await this.journal.flush();
    const saved = (await storedSnapshots(this.#parts.database)).at(-1);
    if (!saved) throw new Error('The realm has no save to go back to.');
    const replay = await Replay.open(game, saved, await entriesFrom(this.#parts.journal, saved.next_entry));
    replay.runTo(tick);
    return replay.engine.snapshot();
  }

  /** Stores the engine as the point from which the journal goes on. It must come before the first tick that is noted. */
  begin(engine: Engine): Promise<void> {
    return this.#store(engine, engine.beginCapture(), true);
  }

  /** Stores the engine as it is now; it may step on meanwhile. */
  save(engine: Engine): Promise<void> {
    return this.#store(engine, engine.beginCapture(), false);
  }

  /** Stores it as it will be in a moment, and holds up no tick. `betweenTicks` waits until none is half journalled. */
  async saveGradually(engine: Engine, betweenTicks: () => Promise<void>): Promise<void> {
    const capturing = engine.beginCapture();
    try {
      while (capturing.copyNext()) await setImmediate();
      await betweenTicks();
      await this.#store(engine, capturing, false);
    } finally {
      capturing.abandon();
    }
  }

  /** For right after a save. */
  async backUpIfDue({ everyHours, keep }: EngineOptions['settings']['backups']): Promise<void> {
    if (this.#folder) await rotateBackups(this.#depot, this.#folder, everyHours * HOUR_MS, keep);
  }

  async close(): Promise<void> {
    await closeStores(this.#parts);
    this.#folder?.release();
  }

  async #store(engine: Engine, capturing: Capturing, afresh: boolean): Promise<void> {
    const bookmark = {
      build: buildOf(engine.content),
      settings: JSON.stringify(engine.settings),
      ...this.journal.mark(),
    };
    const firstNeeded = await saveSnapshot(
      this.#parts.database,
      capturing.finish(engine.officeSnapshot()),
      bookmark,
      afresh,
    );
    await this.journal.flush();
    await pruneBefore(this.#parts.journal, firstNeeded);
  }

  async #recover(options: EngineOptions, saved: SnapshotRow | undefined, entries: readonly Entry[]): Promise<Engine> {
    try {
      if (!saved) throw new JournalMismatch('the snapshot that it goes on from is missing');
      const { engine, inputs } = await replayAll(options, saved, entries);
      this.#log.warn(
        { ticks: engine.tick - saved.tick, inputs },
        'The realm was not stopped cleanly, and has been recovered from its journal.',
      );
      return Engine.restore(options, copyOf(engine.snapshot()));
    } catch (error) {
      if (!(error instanceof JournalMismatch)) throw error;
      throw new OptionError(
        `${this.#depot.flag}: ${this.#depot.journalLabel} holds what happened after the last save, but ${error.message}. ` +
          'Start and stop the realm once with the build, pack and files that it last ran with. ' +
          'Or add --drop-journal, which takes a backup and goes on from the last save.',
      );
    }
  }

  async #keepCopy(change: string, message: string): Promise<void> {
    this.#log.warn({ backup: this.#folder && (await backUpBefore(this.#depot, this.#folder, change)) }, message);
  }
}
