import type { Logger } from 'pino';
import type { ConsoleHost } from '../console/host.ts';
import { type ConsoleReply, replyText, runLine } from '../console/run.ts';
import type { Engine } from '../engine/engine.ts';
import { ticks } from '../kernel/time.ts';
import { Rejection } from '../protocol/words.ts';
import { Metrics } from '../web/metrics.ts';
import { Gateway } from '../web/play/gateway.ts';
import { Accounts } from './accounts.ts';
import { Autosave } from './autosave.ts';
import { Driver } from './driver.ts';
import { messageOf } from './options.ts';
import { pace } from './pacer.ts';
import type { Setup } from './setup.ts';
import type { Vault } from './vault.ts';
import { clockCorrection } from './zone-clock.ts';

const CLOCK_CHECK_TICKS = ticks(10);

/** An engine that runs in real time, with its players, console and autosave. */
export class LiveRealm {
  readonly gateway: Gateway;
  readonly metrics: Metrics;
  readonly #vault: Vault;
  readonly #log: Logger;
  readonly #driver: Driver;
  readonly #console: ConsoleHost;
  readonly #autosave: Autosave;
  #stopTicking: (() => void) | null = null;
  #fault: Error | null = null;

  constructor(engine: Engine, { readCatalog }: Setup, vault: Vault, log: Logger) {
    const realm = new Driver(engine);
    const accounts = new Accounts(vault.accounts, realm);
    this.#vault = vault;
    this.#log = log;
    this.#driver = realm;
    this.#console = { realm, accounts, readCatalog, script: null };
    this.gateway = new Gateway({ realm, accounts, runConsole: (line) => this.#runForGameMaster(line), log });
    this.metrics = new Metrics(engine, this.gateway);
    this.#autosave = new Autosave(engine.settings.autosaveSeconds, () => this.#save());
  }

  health(): { ok: boolean; tick: number } {
    return { ok: !this.#autosave.failing, tick: this.#driver.engine.tick };
  }

  console(line: string): Promise<ConsoleReply> {
    return runLine(this.#console, line);
  }

  /** After a tick that throws, no more are run. */
  begin(onFault: () => void): void {
    this.#stopTicking = pace(() => {
      try {
        this.#tick();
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
    await this.gateway.close();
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
    if (engine.tick % CLOCK_CHECK_TICKS === 0) {
      const correction = clockCorrection(engine.settings.timeZone, engine.clock, Date.now());
      if (correction) engine.submit(correction);
    }
    const output = this.#driver.step();
    this.gateway.show(output);
    for (const { event } of output.announcements) {
      if (event.type === 'BOT_FAULT') this.#log.warn(event, 'A bot was reset.');
      if (event.type === 'CASTLE_RECORDED') this.#autosave.hasten();
    }
    this.#autosave.tick();
    this.metrics.countTick(output, performance.now() - started);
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
