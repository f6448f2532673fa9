import type { Logger } from 'pino';
import type { ConsoleHost, TempoControls } from '../console/host.ts';
import { LINE_KINDS } from '../console/parse.ts';
import { type ConsoleReply, replyText, runLine } from '../console/run.ts';
import type { Engine } from '../engine/engine.ts';
import { ticks } from '../kernel/time.ts';
import { realmIsPaused } from '../play/chat-box.ts';
import { Lobby } from '../play/lobby.ts';
import { Rejection } from '../protocol/words.ts';
import { Metrics } from '../web/metrics.ts';
import type { ObservatoryHost } from '../web/observatory/host.ts';
import { Recorder } from '../web/observatory/recorder.ts';
import { Accounts } from './accounts.ts';
import { Autosave } from './autosave.ts';
import { Driver } from './driver.ts';
import { Moderation } from './moderation.ts';
import { messageOf } from './options.ts';
import { pace, Tempo } from './pacer.ts';
import type { Setup } from './setup.ts';
import { SetupLink } from './setup-link.ts';
import type { Vault } from './vault.ts';
import { clockCorrection } from './zone-clock.ts';

const CLOCK_CHECK_TICKS = ticks(10);

/** An engine that runs in real time, with its players, console, observatory and autosave. */
export class LiveRealm implements TempoControls {
  readonly lobby: Lobby;
  readonly metrics: Metrics;
  readonly setupLink: SetupLink;
  readonly observatory: ObservatoryHost;
  readonly #tempo = new Tempo();
  readonly #vault: Vault;
  readonly #log: Logger;
  readonly #driver: Driver;
  readonly #console: ConsoleHost;
  readonly #autosave: Autosave;
  #stopTicking: (() => void) | null = null;
  #fault: Error | null = null;

  constructor(engine: Engine, { readCatalog }: Setup, vault: Vault, log: Logger) {
    const realm = new Driver(engine);
    const accounts = new Accounts(vault, realm);
    const tempo = this.#tempo;
    this.#vault = vault;
    this.#log = log;
    this.#driver = realm;
    this.lobby = new Lobby({ realm, accounts, tempo, runConsole: (line) => this.#runForGameMaster(line), log });
    const moderation = new Moderation(vault.sanctions, this.lobby);
    this.#console = { realm, accounts, moderation, readCatalog, script: null, tempo: this };
    this.setupLink = new SetupLink(accounts);
    this.observatory = {
      engine,
      recorder: new Recorder(engine),
      tempo,
      lobby: this.lobby,
      accounts,
      setup: this.setupLink,
      sanctions: () => moderation.list(),
      lines: LINE_KINDS,
      runConsole: (line) => this.console(line).then((reply) => ({ ok: reply.ok, text: replyText(reply) })),
    };
    this.metrics = new Metrics(engine, this.lobby);
    this.#autosave = new Autosave(engine.settings.autosaveSeconds, () => this.#save());
  }

  health(): { ok: boolean; tick: number } {
    return { ok: !this.#autosave.failing, tick: this.#driver.engine.tick };
  }

  console(line: string): Promise<ConsoleReply> {
    return runLine(this.#console, line);
  }

  setPaused(paused: boolean): void {
    if (paused === this.#tempo.paused) return;
    this.#tempo.paused = paused;
    this.lobby.notify(null, paused ? realmIsPaused() : 'The realm goes on.');
  }

  setSpeed(speed: number): void {
    this.#tempo.speed = speed;
  }

  /** After a tick that throws, no more are run. */
  begin(onFault: () => void): void {
    this.#stopTicking = pace(this.#tempo, () => {
      try {
        if (this.#tempo.allowsTick(this.#driver.isAwaited)) this.#tick();
        else this.#autosave.tick(this.#tempo.speed);
      } catch (cause) {
        this.#log.fatal({ err: cause }, 'A tick failed.');
        this.#fault = new Error(`A tick failed, so the last save stands: ${messageOf(cause)}`, { cause });
        this.#halt();
        onFault();
      }
    });
  }

  /** Logs everyone out and saves. Half a tick is no state to keep, so after a fault it throws that instead. */
  async end(): Promise<void> {
    this.setSpeed(1);
    await this.lobby.close();
    this.#halt();
    await this.#autosave.idle();
    if (this.#fault) throw this.#fault;
    await this.#vault.save(this.#driver.engine);
  }

  #halt(): void {
    this.#stopTicking?.();
    this.#driver.halt();
  }

  #tick(): void {
    const started = performance.now();
    const { engine } = this.#driver;
    if (engine.tick % CLOCK_CHECK_TICKS === 0 && this.#tempo.isRealTime) {
      const correction = clockCorrection(engine.settings.timeZone, engine.clock, Date.now());
      if (correction) engine.submit(correction);
    }
    const output = this.#driver.step();
    this.lobby.show(output);
    for (const { event } of output.announcements) {
      if (event.type === 'BOT_FAULT') this.#log.warn(event, 'A bot was reset.');
      if (event.type === 'CASTLE_RECORDED') this.#autosave.hasten();
    }
    this.#autosave.tick(this.#tempo.speed);
    const milliseconds = performance.now() - started;
    this.metrics.countTick(output, milliseconds);
    this.observatory.recorder.record(output, milliseconds);
  }

  async #save(): Promise<boolean> {
    try {
      await this.#vault.save(this.#driver.engine);
      this.metrics.countSave('saved');
      return true;
    } catch (error) {
      this.metrics.countSave('failed');
      this.#log.error({ err: error }, 'Saving failed. The realm runs on, and will try again.');
      return false;
    }
  }

  async #runForGameMaster(line: string): Promise<string> {
    const reply = await this.console(line);
    if (!reply.ok) throw new Rejection(reply.error, reply.message);
    return replyText(reply);
  }
}
