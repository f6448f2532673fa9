import { EventEmitter } from 'node:events';
import type { ConsoleHost } from '../../console/host.ts';
import { type ConsoleReply, runLine } from '../../console/run.ts';
import type { Observation } from '../../game/agents/observations.ts';
import { observationsOf } from '../../game/agents/observations.ts';
import type { Engine } from '../../game/engine.ts';
import { seconds } from '../../kernel/time.ts';
import type { Command } from '../../protocol/commands.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Answer } from '../../protocol/refusals.ts';
import { accepted } from '../../protocol/refusals.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { View } from '../../protocol/views.ts';
import type { Inspection } from '../../sim/engine/api.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import { Accounts } from '../auth/accounts.ts';
import { Moderation } from '../auth/moderation.ts';
import {
  checkOptions,
  DEFAULT_BOTS,
  OptionError,
  type RealmOptions,
  realmSchema,
  type ServerOptions,
} from '../options.ts';
import { RealmStore } from '../persistence/realm-store.ts';
import { openEngine } from '../runtime/open-engine.ts';
import { startThreadPool } from '../runtime/start-host-pool.ts';
import { loadSetup, type Setup } from '../setup.ts';
import type { RunningRealm } from '../start-realm.ts';
import { answerOf, readCommand } from './answers.ts';
import { Stepper } from './stepper.ts';

/** `t` is realm seconds since the run began. */
export type Timed<T> = { t: number } & T;

/** A realm with no sockets, whose time passes only when it is told to. The same calls give the same result. */
export interface Realm {
  /** Realm seconds since it was opened. */
  readonly seconds: number;
  /** Its clock, as `Date` takes it. */
  readonly clock: number;
  on(name: 'event', listener: (event: Timed<GameEvent>) => void): this;
  off(name: 'event', listener: (event: Timed<GameEvent>) => void): this;
  /** There are ten ticks a second. */
  step(ticks?: number): void;
  /** Runs a console line, with as many ticks as that takes. */
  console(line: string): Promise<ConsoleReply>;
  /** Sends a command as the character with this name or id, and steps until it is answered. */
  send(who: string | number, command: Command): Promise<Answer>;
  /** What `send` would answer now. It changes nothing. */
  check(who: string | number, command: Command): Answer;
  /** Its view with terrain, abilities and quests, and the commands that it could send now. */
  observe(who: string | number): Observation;
  /** What the character sees. Null while it is offline or between maps. */
  view(who: string | number): View | null;
  inspect(who: string | number): Inspection | null;
  /** It covers everything that affects the future. */
  hash(): string;
  /** Into its `data` folder or `database`, where `createRealm` and `startRealm` find it. */
  save(): Promise<void>;
  /** Saves and closes it, and runs it on in real time for players. */
  serve(options?: Pick<ServerOptions, 'port' | 'host' | 'muPort' | 'origin'>): Promise<RunningRealm>;
  /** Does not save. */
  close(): Promise<void>;
}

class HeadlessRealm extends EventEmitter<{ event: [Timed<GameEvent>] }> implements Realm {
  readonly stepper: Stepper;
  readonly #options: RealmOptions;
  readonly #setup: Setup;
  readonly #realmStore: RealmStore;
  readonly #hostPool: ZoneHostPool;
  readonly #host: ConsoleHost;
  readonly #firstTick: number;

  constructor(options: RealmOptions, setup: Setup, realmStore: RealmStore, hostPool: ZoneHostPool, engine: Engine) {
    super();
    const stepper = new Stepper(engine, setup, realmStore, hostPool, (event) =>
      this.emit('event', { t: this.seconds, ...event }),
    );
    this.stepper = stepper;
    this.#options = options;
    this.#setup = setup;
    this.#realmStore = realmStore;
    this.#hostPool = hostPool;
    this.#firstTick = engine.tick;
    this.#host = {
      realm: stepper,
      accounts: new Accounts(realmStore, stepper),
      moderation: new Moderation(realmStore, null),
      audit: realmStore.audit,
      reports: realmStore.reports,
      chronicle: realmStore.history.chronicle,
      battles: realmStore.history.battles,
      readCatalog: setup.readCatalog,
      script: stepper,
      tempo: null,
    };
  }

  get seconds(): number {
    return seconds(this.stepper.engine.tick - this.#firstTick);
  }

  get clock(): number {
    return this.stepper.engine.clock;
  }

  step(ticks = 1): void {
    for (let left = ticks; left > 0; left--) this.stepper.step();
  }

  console(line: string): Promise<ConsoleReply> {
    return runLine(this.#host, line);
  }

  async send(who: string | number, given: Command): Promise<Answer> {
    const command = readCommand(given);
    if ('ok' in command) return command;
    try {
      return answerOf(accepted(await this.stepper.demand({ type: 'command', who: this.#idOf(who), command })));
    } catch (error) {
      if (error instanceof Rejection) return { ok: false, error: error.code, message: error.message };
      throw error;
    }
  }

  check(who: string | number, given: Command): Answer {
    const command = readCommand(given);
    return 'ok' in command ? command : answerOf(this.stepper.engine.dryRun(this.#idOf(who), command));
  }

  observe(who: string | number): Observation {
    const { engine } = this.stepper;
    const view = engine.view(this.#idOf(who));
    const [observation = { view: null, actions: [] }] = view ? observationsOf(engine, [view]).values() : [];
    return structuredClone(observation);
  }

  view(who: string | number): View | null {
    return structuredClone(this.stepper.engine.view(this.#idOf(who)));
  }

  inspect(who: string | number): Inspection | null {
    return this.stepper.engine.inspect(this.#idOf(who));
  }

  hash(): string {
    return this.stepper.engine.hash();
  }

  async save(): Promise<void> {
    if (!this.#setup.lasts)
      throw new OptionError('data: a realm can be saved or served only if it was given "data" or "database"');
    await this.#realmStore.save(this.stepper.engine);
  }

  async serve(options: ServerOptions = {}): Promise<RunningRealm> {
    await this.save();
    await this.close();
    const { startRealm } = await import('../start-realm.ts');
    return startRealm({ ...this.#options, bots: undefined, ...options });
  }

  async close(): Promise<void> {
    await this.#hostPool.close();
    await this.#realmStore.close();
  }

  /** Nobody has the id 0. */
  #idOf(who: string | number): number {
    return this.stepper.engine.find(who)?.id ?? 0;
  }
}

/** `listen` is called with the realm before its first tick. */
export async function openHeadless(
  options: RealmOptions,
  setup: Setup,
  bots: number,
  listen?: (realm: Realm) => void,
): Promise<Realm> {
  const realmStore = await RealmStore.open(setup);
  let hostPool: ZoneHostPool | undefined;
  try {
    hostPool = await startThreadPool(options, setup);
    const { engine, updates } = await openEngine(setup, realmStore, { ...options, fallback: { bots } });
    if (setup.lasts) await realmStore.begin(engine);
    const realm = new HeadlessRealm(options, setup, realmStore, hostPool, engine);
    listen?.(realm);
    realm.stepper.apply(updates);
    return realm;
  } catch (error) {
    await hostPool?.close();
    await realmStore.close();
    throw error;
  }
}

/** Opens the realm that is stored in `data` or `database`, or else makes a new one. */
export async function createRealm(given: RealmOptions = {}): Promise<Realm> {
  const options = checkOptions(realmSchema, given);
  return openHeadless(options, await loadSetup(options), DEFAULT_BOTS);
}
