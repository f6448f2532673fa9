import type { Logger } from 'pino';
import type { ConsoleHost, TempoControls } from '../../console/host.ts';
import { linesWith } from '../../console/parse.ts';
import { type ConsoleReply, replyText } from '../../console/run.ts';
import { understand } from '../../features/talk/index.ts';
import type { Engine } from '../../game/engine.ts';
import { messageOf } from '../../kernel/errors.ts';
import { ticks } from '../../kernel/time.ts';
import { realmIsPaused } from '../../play/chat/chat-box.ts';
import type { Caller } from '../../play/host.ts';
import { SessionManager } from '../../play/sessions/session-manager.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { HostLost } from '../../sim/engine/placement/host.ts';
import { Fenced } from '../../storage/backend.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import { Metrics } from '../../web/metrics.ts';
import type { ObservatoryHost } from '../../web/observatory/host.ts';
import { Recorder } from '../../web/observatory/recorder.ts';
import { Accounts } from '../auth/accounts.ts';
import { AuditedConsole, type OperatorRoute } from '../auth/audited-console.ts';
import { Moderation } from '../auth/moderation.ts';
import { SetupLink } from '../auth/setup-link.ts';
import { Autosave } from '../persistence/autosave.ts';
import type { RealmStore } from '../persistence/realm-store.ts';
import type { Setup } from '../setup.ts';
import { Driver } from './driver.ts';
import { LanguageModel } from './language-model.ts';
import { Lateness } from './lateness.ts';
import { type Failure, StorageWatch } from './storage-watch.ts';
import { runTickLoop, Tempo } from './tick-loop.ts';
import { clockCorrection } from './wall-clock.ts';

const GOES_ON = { en: 'The realm goes on.', de: 'Das Reich läuft weiter.' };
const BUSY = {
  en: 'The server is busy, so time may pass more slowly for a while.',
  de: 'Der Server ist ausgelastet. Die Zeit kann eine Weile langsamer vergehen.',
};

const CLOCK_CHECK_TICKS = ticks(10);

/** An engine that runs in real time, with its players, console, observatory and autosave. */
export class LiveRealm implements TempoControls {
  readonly accounts: Accounts;
  readonly sessionManager: SessionManager;
  readonly metrics: Metrics;
  readonly setupLink: SetupLink;
  readonly observatory: ObservatoryHost;
  readonly #tempo = new Tempo();
  readonly #realmStore: RealmStore;
  readonly #hostPool: ZoneHostPool;
  readonly #log: Logger;
  readonly #driver: Driver;
  readonly #console: AuditedConsole;
  readonly #autosave: Autosave;
  readonly #lateness = new Lateness();
  readonly #halted = new AbortController();
  readonly #model: LanguageModel;
  readonly #storage: StorageWatch;
  #ticking: Promise<void> | null = null;
  /** Whether the journal cannot be written. */
  #stalled = false;
  /** Whether it waited for the database during the latest beat. That time does not count as lateness. */
  #hasWaited = false;
  #fault: Error | null = null;
  /** What the latest tick has taken so far. */
  #tickMs = 0;

  constructor(engine: Engine, { readCatalog }: Setup, realmStore: RealmStore, hostPool: ZoneHostPool, log: Logger) {
    this.#hostPool = hostPool;
    const realm = new Driver(engine, realmStore.journal, true);
    const accounts = new Accounts(realmStore, realm);
    const tempo = this.#tempo;
    this.accounts = accounts;
    this.#realmStore = realmStore;
    this.#log = log;
    this.#driver = realm;
    this.#storage = new StorageWatch(realmStore, accounts.hangDetector, (failure) => this.#noteStall(failure));
    this.#model = new LanguageModel(engine.settings.talk.model, log, this.#halted.signal);
    // The first line would otherwise hold up its tick while the pack's phrases are indexed.
    understand(engine.content, '');
    this.sessionManager = new SessionManager({
      realm,
      accounts,
      reports: realmStore.reports,
      prices: realmStore.history.prices,
      chronicle: realmStore.history.chronicle,
      battles: realmStore.history.battles,
      tempo,
      runConsole: (line, caller) => this.#runForGameMaster(line, caller),
      log,
    });
    const moderation = new Moderation(realmStore, this.sessionManager);
    const host: ConsoleHost = {
      realm,
      accounts,
      moderation,
      audit: realmStore.audit,
      reports: realmStore.reports,
      chronicle: realmStore.history.chronicle,
      battles: realmStore.history.battles,
      readCatalog,
      script: null,
      tempo: this,
    };
    this.#console = new AuditedConsole(host, realmStore.audit, log);
    this.setupLink = new SetupLink(accounts);
    this.observatory = {
      engine,
      recorder: new Recorder(engine),
      tempo,
      sessionManager: this.sessionManager,
      accounts,
      setup: this.setupLink,
      sanctions: () => moderation.list(),
      reports: realmStore.reports,
      prices: realmStore.history.prices,
      chronicle: realmStore.history.chronicle,
      battles: realmStore.history.battles,
      lines: linesWith(engine.content.plugins),
      runConsole: (line, caller) =>
        this.console(line, caller).then((reply) => ({ ok: reply.ok, text: replyText(reply) })),
    };
    this.metrics = new Metrics(engine, this.sessionManager, this.#lateness);
    this.#autosave = new Autosave(engine.settings.autosaveSeconds, () => this.#save());
  }

  health(): { ok: boolean; tick: number; late: boolean } {
    const late = this.#lateness.isLate(performance.now());
    return { ok: !this.#autosave.failing && !this.#stalled, tick: this.#driver.engine.tick, late };
  }

  console(line: string, caller: Caller | OperatorRoute): Promise<ConsoleReply> {
    return this.#console.run(line, caller);
  }

  setPaused(paused: boolean): void {
    if (paused === this.#tempo.paused) return;
    this.#tempo.paused = paused;
    this.sessionManager.notify(null, paused ? realmIsPaused() : GOES_ON);
  }

  setSpeed(speed: number): void {
    this.#tempo.speed = speed;
  }

  async saveNow(): Promise<void> {
    if (this.#driver.refusal) throw this.#driver.refusal;
    if (!(await this.#autosave.saveSoon())) throw new Rejection('not-saved', 'Saving failed. The log says why.');
  }

  /** After a tick that throws, no more are run. */
  begin(onFault: () => void): void {
    const beats = runTickLoop(
      this.#tempo,
      this.#halted.signal,
      () => this.#beat(),
      (milliseconds) => this.#slip(milliseconds),
    );
    this.#ticking = beats.catch((cause: unknown) => {
      if (!(cause instanceof Fenced)) this.#log.fatal({ err: cause }, 'A tick failed.');
      const words = `A tick failed, so the realm stands as it was before it: ${messageOf(cause)}`;
      this.#fault = cause instanceof Fenced ? cause : new Error(words, { cause });
      this.#driver.halt();
      onFault();
    });
  }

  /**
   * Logs everyone out and saves. After a failed tick the state is half changed, so it throws that error instead of
   * saving. It does not wait for a database that hangs, as the journal already has all that players were told.
   */
  end(): Promise<void> {
    return this.#storage.outlast(() => this.#windDown());
  }

  async #windDown(): Promise<void> {
    this.setSpeed(1);
    await this.sessionManager.close();
    this.#halted.abort();
    await this.#ticking;
    this.#driver.halt();
    await this.#autosave.end();
    if (this.#fault) throw this.#fault;
    const { engine } = this.#driver;
    await this.#surviving(() => engine.placement.gatherHome());
    await this.#realmStore.save(engine).catch((cause: unknown) => {
      throw new Error(`The last save failed: ${messageOf(cause)}. The next start recovers from the journal.`, {
        cause,
      });
    });
  }

  async #beat(): Promise<void> {
    const driver = this.#driver;
    this.#hasWaited = this.#stalled;
    if (!driver.isAhead) {
      if (!this.#tempo.allowsTick(driver.isAwaited)) return this.#idle();
      if (await this.#isStored(driver.commit())) await this.#surviving(() => this.#runTick());
    }
    if (driver.isAhead && (await this.#isStored(driver.commit()))) await this.#surviving(() => this.#announceTick());
  }

  /** A paused realm writes no journal, and would not notice that its database is gone. */
  async #idle(): Promise<void> {
    this.#autosave.tick(this.#tempo.speed);
    if (this.#storage.isPingDue) await this.#isStored(this.#storage.ping());
  }

  /** If zones are lost with their host, the whole realm goes back to its last save and replays the journal. */
  async #surviving(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof HostLost)) throw error;
      const { engine, lastTick } = this.#driver;
      this.#log.error({ cause: error.message, tick: lastTick }, 'Zones were lost. Recovering from the journal.');
      await this.#driver.refuseDuring(new Rejection('recovering', 'The realm is recovering.'), this.#autosave.idle());
      engine.rewind(await this.#realmStore.snapshotAt(engine, lastTick));
      await this.#hostPool.reset();
      this.#log.warn({ tick: lastTick }, 'The realm has recovered.');
    }
  }

  /** No tick may run unless it is journalled, so the realm stands still for as long as the write fails or hangs. */
  async #isStored(write: Promise<void>): Promise<boolean> {
    const failure = await this.#storage.failureOf(write);
    if (failure && this.sessionManager.isClosed) this.#driver.halt();
    else this.#noteStall(failure);
    return failure === null;
  }

  #noteStall(failure: Failure | null): void {
    if (this.#stalled === (failure !== null)) return;
    this.#stalled = failure !== null;
    this.#hasWaited = true;
    this.#driver.refusal =
      failure && new Rejection('stalled', 'The realm cannot store anything, and waits until it can.');
    if (failure) this.#log.error(failure, 'The journal cannot be written. The realm stands still until it can.');
    else this.#log.info('The journal can be written again.');
    this.sessionManager.notify(null, this.#driver.refusal ?? GOES_ON);
  }

  #slip(milliseconds: number): void {
    // At a greater speed it runs as fast as it can, which is no fault.
    if (this.#tempo.speed > 1 || this.#hasWaited) return;
    const toBeTold = this.#lateness.slip(milliseconds, performance.now());
    const lostSeconds = Math.round(this.#lateness.lostMs) / 1000;
    if (toBeTold !== 'nobody')
      this.#log.warn({ lostSeconds }, 'Ticks are late, so the realm runs slower than real time.');
    if (toBeTold === 'everyone') this.sessionManager.notify(null, BUSY);
  }

  #runTick(): void {
    const started = performance.now();
    const { engine } = this.#driver;
    this.#hostPool.updateHosts(engine.placement);
    this.#driver.advance();
    engine.stopwatch.lap('players');
    this.#tickMs = performance.now() - started;
  }

  #announceTick(): void {
    const started = performance.now();
    const { engine } = this.#driver;
    const output = this.#driver.announce();
    if (!output) return;
    engine.stopwatch.start();
    this.sessionManager.show(output);
    engine.stopwatch.lap('players');
    if (engine.tick % CLOCK_CHECK_TICKS === 0 && this.#tempo.isRealTime) {
      const correction = clockCorrection(engine.settings.timeZone, engine.clock, Date.now());
      if (correction) this.#driver.submit(correction);
    }
    for (const { event } of output.announcements) {
      if (event.type === 'BOT_FAULT') this.#log.warn(event, 'A bot was reset.');
      if (event.type === 'PLUGIN_FAULT') this.#log.warn(event, 'A plug-in has failed.');
      if (event.type === 'MODEL_ASKED') void this.#model.answer(event).then((input) => this.#driver.submit(input));
      if (event.type === 'CASTLE_RECORDED') void this.#autosave.saveSoon();
    }
    this.#autosave.tick(this.#tempo.speed);
    const milliseconds = this.#tickMs + performance.now() - started;
    this.metrics.countTick(output, milliseconds);
    this.observatory.recorder.record(output, milliseconds);
  }

  async #save(): Promise<boolean> {
    try {
      const { engine } = this.#driver;
      await this.#realmStore.saveGradually(engine, () => this.#driver.settled());
      this.metrics.countSave('saved');
      await this.#realmStore
        .backUpIfDue(engine.settings.backups)
        .catch((error: unknown) => this.#log.error({ err: error }, 'The automatic backup failed.'));
      return true;
    } catch (error) {
      this.metrics.countSave('failed');
      this.#log.error({ err: error }, 'Saving failed. The realm runs on, and will try again.');
      return false;
    }
  }

  async #runForGameMaster(line: string, caller: Caller): Promise<string> {
    const reply = await this.console(line, caller);
    if (!reply.ok) throw new Rejection(reply.error, reply.message);
    return replyText(reply);
  }
}
