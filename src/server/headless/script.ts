import type { ConsoleHost, ScriptControls } from '../../console/host.ts';
import { type ConsoleReply, runLine } from '../../console/run.ts';
import type { Engine } from '../../engine/engine.ts';
import { seconds, ticks } from '../../kernel/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { ThreadPool } from '../../threads/thread-pool.ts';
import { Accounts } from '../accounts.ts';
import { Driver } from '../driver.ts';
import { startHelperThreads } from '../helper-threads.ts';
import { Vault } from '../keeping/vault.ts';
import { Moderation } from '../moderation.ts';
import { openEngine, settle } from '../open-engine.ts';
import type { RealmOptions } from '../options.ts';
import { loadSetup, type Setup } from '../setup.ts';

/** `t` is realm seconds since the run began. */
export type Timed<T> = { t: number } & T;
export type ScriptOutput = (record: Timed<GameEvent | ConsoleReply>) => void;

/** The engine replies to every input within this many ticks. */
const REPLY_TICKS = 10;
const NO_BOTS = { fallback: { bots: 0 } };

/** A realm whose time passes only while a line waits for something, so a script does the same every time. */
class ScriptedRealm implements ScriptControls {
  readonly #setup: Setup;
  readonly #vault: Vault;
  readonly #threads: ThreadPool;
  readonly #output: ScriptOutput;
  readonly #firstTick: number;
  #driver: Driver;

  constructor(engine: Engine, setup: Setup, vault: Vault, threads: ThreadPool, output: ScriptOutput) {
    this.#threads = threads;
    this.#setup = setup;
    this.#vault = vault;
    this.#output = output;
    this.#firstTick = engine.tick;
    this.#driver = new Driver(engine, vault.journal);
  }

  get engine(): Engine {
    return this.#driver.engine;
  }

  print(record: GameEvent | ConsoleReply): void {
    this.#output({ t: seconds(this.engine.tick - this.#firstTick), ...record });
  }

  demand(input: Input): Promise<object> {
    const result = this.#driver.demand(input);
    for (let waited = 0; this.#driver.isAwaited; waited++) {
      if (waited === REPLY_TICKS) throw new Error(`The realm gave no reply to an input of the type "${input.type}".`);
      this.#step();
    }
    return result;
  }

  async nextTick(): Promise<void> {
    this.#step();
  }

  async wait(duration: number): Promise<void> {
    for (let left = ticks(duration); left > 0; left--) this.#step();
  }

  async restart(): Promise<void> {
    await this.#vault.save(this.engine);
    const { engine, updates } = await openEngine(this.#setup, this.#vault, NO_BOTS);
    await this.#vault.begin(engine);
    await this.#threads.startOver();
    this.#driver = new Driver(engine, this.#vault.journal);
    this.apply([...updates, { type: 'restarted' }]);
  }

  apply(inputs: readonly Input[]): void {
    settle(this.#driver, inputs, () => this.#step());
  }

  #step(): void {
    this.#threads.tend(this.engine.placement);
    for (const { event } of this.#driver.step().announcements) this.print(event);
  }
}

/** Runs console lines one after another, with no sockets and as fast as it can. */
export async function runScript(options: RealmOptions, lines: readonly string[], output: ScriptOutput): Promise<void> {
  const setup = await loadSetup(options);
  const vault = await Vault.open(setup);
  let threads: ThreadPool | undefined;
  try {
    threads = await startHelperThreads(options, setup);
    const { engine, updates } = await openEngine(setup, vault, { ...options, ...NO_BOTS });
    if (setup.lasts) await vault.begin(engine);
    const realm = new ScriptedRealm(engine, setup, vault, threads, output);
    const accounts = new Accounts(vault, realm);
    const moderation = new Moderation(vault.sanctions, null);
    const host: ConsoleHost = {
      realm,
      accounts,
      moderation,
      audit: vault.audit,
      readCatalog: setup.readCatalog,
      script: realm,
      tempo: null,
    };
    realm.apply(updates);
    for (const line of lines) realm.print(await runLine(host, line));
    if (setup.lasts) await vault.save(realm.engine);
  } finally {
    await threads?.close();
    await vault.close();
  }
}
