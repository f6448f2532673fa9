import { createRandom, shuffled } from '../../../kernel/random.ts';
import { createZone, reopenZone, type ZoneConfig, type ZoneSpec } from '../../zone/opening.ts';
import type { ZoneMail } from '../mail.ts';
import type { HostConfig } from '../rules.ts';
import { type RuntimeState, type ZoneOutput, ZoneRuntime } from '../zone-runtime.ts';
import { answer, type Query, type QueryArgument, type QueryResult } from './queries.ts';

export type ByZone<T> = [zone: string, T][];

/** Gives what has been asked for, and waits for it if need be. */
export type Pending<T> = () => T;

export interface Moment {
  seed: number;
  tick: number;
}

export interface Round {
  tick: number;
  inboxes: ByZone<ZoneMail[]>;
  /** Steps the zone runtimes in a new order each tick. */
  scramble: boolean;
}

/** Somewhere that zone runtimes run: this thread, another one, or another machine. */
export interface Host {
  readonly name: string;
  open(spec: ZoneSpec): void;
  /** The host takes the state over. */
  adopt(state: RuntimeState, moment: Moment): void;
  release(zone: string): RuntimeState;
  /** Zone runtimes that put nothing out are left out. */
  step(round: Round): Pending<ByZone<ZoneOutput>>;
  ask<Q extends Query>(query: Q, argumentsByZone: ByZone<QueryArgument<Q>>): Pending<ByZone<QueryResult<Q>>>;
}

/** A host has stopped answering. Its zone runtimes are gone with it, so the realm must go back to its last save. */
export class HostLost extends Error {
  override readonly name = 'HostLost';
}

const NO_MAIL: readonly ZoneMail[] = [];

/** Runs zone runtimes on the thread that calls it. */
export class LocalHost implements Host {
  readonly name: string;
  readonly #config: HostConfig;
  readonly #zoneConfig: ZoneConfig;
  readonly #zones = new Map<string, ZoneRuntime>();

  constructor(name: string, config: HostConfig) {
    this.name = name;
    this.#config = config;
    this.#zoneConfig = { ...config, rules: config.rules.zone };
  }

  open(spec: ZoneSpec): void {
    this.#zones.set(spec.id, new ZoneRuntime(createZone(this.#zoneConfig, spec), this.#config.rules));
  }

  adopt(state: RuntimeState, { seed, tick }: Moment): void {
    this.#zones.set(
      state.zone.id,
      new ZoneRuntime(reopenZone(this.#zoneConfig, state.zone, seed, tick), this.#config.rules, state),
    );
  }

  release(zone: string): RuntimeState {
    const { state } = this.runtime(zone);
    this.#zones.delete(zone);
    return state;
  }

  step({ tick, inboxes, scramble }: Round): Pending<ByZone<ZoneOutput>> {
    return () => {
      const mail = new Map(inboxes);
      const outputs: ByZone<ZoneOutput> = [];
      let started = performance.now();
      for (const runtime of scramble
        ? shuffled(createRandom(tick, 'scramble'), [...this.#zones.values()])
        : this.#zones.values()) {
        const { id } = runtime.zone.state;
        const output = runtime.step(tick, mail.get(id) ?? NO_MAIL);
        if (output) outputs.push([id, output]);
        const ended = performance.now();
        runtime.spentMs += ended - started;
        started = ended;
      }
      return outputs;
    };
  }

  ask<Q extends Query>(query: Q, argumentsByZone: ByZone<QueryArgument<Q>>): Pending<ByZone<QueryResult<Q>>> {
    return () => argumentsByZone.map(([zone, argument]) => [zone, answer(this.runtime(zone), query, argument)]);
  }

  runtime(zone: string): ZoneRuntime {
    const runtime = this.#zones.get(zone);
    if (!runtime) throw new Error(`The zone ${zone} does not run on ${this.name}.`);
    return runtime;
  }
}
