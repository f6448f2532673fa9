// An environment for agents: a realm that is reset from a seed, and stepped with all their actions at once.

import { humanSheetOf } from '../../console/spawn.ts';
import { quote } from '../../content/pack/problems.ts';
import { Engine } from '../../game/engine.ts';
import { copyOf } from '../../game/format.ts';
import type { PlayerCommand } from '../../protocol/commands.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { Answer } from '../../protocol/refusals.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import { answerOf, readCommand } from '../headless/answers.ts';
import type { Observer } from '../headless/simulate.ts';
import { startHostPool } from '../headless/simulate.ts';
import type { SimulationOptions } from '../options.ts';
import { checkOptions, DEFAULT_BOTS, simulationSchema } from '../options.ts';
import { RealmStore } from '../persistence/realm-store.ts';
import { openEngine } from '../runtime/open-engine.ts';
import type { Setup } from '../setup.ts';
import { loadSetup } from '../setup.ts';
import { Episode } from './episode.ts';
import type { ResetRequest, StepRequest, StepResult } from './requests.ts';
import { checkSchema, readRequest, resetSchema, stepSchema } from './requests.ts';

export interface EnvOptions extends Omit<SimulationOptions, 'seconds'> {
  /** How long an episode lasts, after which each answer says `truncated`. */
  seconds?: number;
}

/** A bad request throws an error with a `code`, and changes nothing. */
export interface Env {
  /** Makes the realm anew, with these agents in it. With `data` or `database`, it begins from the stored realm. */
  reset(request?: ResetRequest): Promise<StepResult>;
  /** Sends all the actions in one tick, and runs so many ticks. */
  step(request?: StepRequest): StepResult;
  /** What the agent would be answered if it took that action now. It changes nothing. */
  check(agent: string, action: PlayerCommand): Answer;
  close(): Promise<void>;
}

const envSchema = simulationSchema.partial({ seconds: true });

/** What only the command line offers. */
interface Extras extends Pick<Observer, 'onEvent'> {
  scramble?: boolean;
}

/** A stored realm, with the inputs that bring it in line with the options. */
interface Stored {
  snapshot: Snapshot;
  updates: Input[];
}

/** Null if nothing is stored there yet. */
async function readStored(options: EnvOptions, setup: Setup): Promise<Stored | null> {
  const realmStore = await RealmStore.open(setup);
  try {
    const { engine, updates } = await openEngine(setup, realmStore, { ...options, fallback: { bots: 0 } });
    return engine.tick === 0 ? null : { snapshot: engine.snapshot(), updates };
  } finally {
    await realmStore.close();
  }
}

function commandOf(agent: string, action: unknown): PlayerCommand {
  const command = readCommand(action);
  if ('ok' in command) throw new Rejection(command.error, `The action of ${quote(agent)}: ${command.message}`);
  if (command.type === 'chat' && typeof command.say !== 'string')
    throw new Rejection('bad-message', `The action of ${quote(agent)}: say: must be text; stock lines are for bots`);
  return command;
}

/** Its answers share objects with each other, and must not be changed. */
export class AgentEnv {
  readonly #options: EnvOptions;
  readonly #setup: Setup;
  readonly #hostPool: ZoneHostPool;
  readonly #stored: Stored | null;
  readonly #extras: Extras;
  #episode: Episode | null = null;

  private constructor(
    options: EnvOptions,
    setup: Setup,
    hostPool: ZoneHostPool,
    stored: Stored | null,
    extras: Extras,
  ) {
    this.#options = options;
    this.#setup = setup;
    this.#hostPool = hostPool;
    this.#stored = stored;
    this.#extras = extras;
  }

  static async open(given: EnvOptions, extras: Extras = {}): Promise<AgentEnv> {
    const options = checkOptions(envSchema, given);
    const setup = await loadSetup(options);
    const stored = setup.lasts ? await readStored(options, setup) : null;
    return new AgentEnv(options, setup, await startHostPool(options, setup), stored, extras);
  }

  async reset(given: unknown): Promise<StepResult> {
    const { seed, agents } = readRequest(resetSchema, given);
    const { content } = this.#setup;
    const sheets = agents.map(({ name, ...keys }) =>
      humanSheetOf(
        content,
        name,
        Object.entries(keys).map(([key, value]) => [key, String(value)]),
      ),
    );
    const episode = new Episode(await this.#newEngine(seed), sheets, this.#extras.onEvent);
    if (this.#episode) await this.#hostPool.reset();
    this.#episode = episode;
    return this.#resultOf(episode, episode.results(), true);
  }

  step(given: unknown): StepResult {
    const { ticks, actions, hash } = readRequest(stepSchema, given);
    const episode = this.#running();
    const commands = new Map<number, PlayerCommand>();
    for (const [agent, action] of Object.entries(actions)) {
      const id = episode.idOf(agent);
      if (commands.has(id)) throw new Rejection('bad-request', `${quote(agent)} has two actions.`);
      if (action !== null) commands.set(id, commandOf(agent, action));
    }
    this.#hostPool.updateHosts(episode.engine.placement);
    return this.#resultOf(episode, episode.step(commands, ticks), hash);
  }

  check(given: unknown): Answer {
    const { agent, action } = readRequest(checkSchema, given);
    const episode = this.#running();
    return answerOf(episode.engine.dryRun(episode.idOf(agent), commandOf(agent, action)));
  }

  close(): Promise<void> {
    return this.#hostPool.close();
  }

  async #newEngine(seed: number | undefined): Promise<Engine> {
    const { scramble } = this.#extras;
    if (!this.#stored) {
      const opening = {
        ...this.#options,
        seed: seed ?? this.#options.seed,
        scramble,
        fallback: { bots: DEFAULT_BOTS },
      };
      return (await openEngine(this.#setup, null, opening)).engine;
    }
    const { snapshot, updates } = this.#stored;
    if (seed !== undefined && seed !== snapshot.seed)
      throw new Rejection('bad-request', `seed: the stored realm has the seed ${snapshot.seed}, and can take no other`);
    const { content, settings, plugins } = this.#setup;
    const engine = Engine.restore({ content, settings, plugins, scramble }, copyOf(snapshot));
    for (const input of updates) engine.submit(input);
    return engine;
  }

  #running(): Episode {
    if (!this.#episode) throw new Rejection('no-episode', 'Reset the environment first.');
    return this.#episode;
  }

  #resultOf({ seconds: t, engine }: Episode, agents: StepResult['agents'], withHash: boolean): StepResult {
    const { seconds } = this.#options;
    return {
      t,
      ...(withHash && { hash: engine.hash() }),
      ...(seconds !== undefined && { truncated: t >= seconds }),
      agents,
    };
  }
}

/** Opens an environment. It has no realm until its first `reset`, and it stores nothing. */
export async function createEnv(options: EnvOptions = {}): Promise<Env> {
  const env = await AgentEnv.open(options);
  return {
    reset: async (request = {}) => structuredClone(await env.reset(request)),
    step: (request = {}) => structuredClone(env.step(request)),
    check: (agent, action) => env.check({ agent, action }),
    close: () => env.close(),
  };
}
