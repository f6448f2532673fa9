import { createRandom, shuffled } from '../../kernel/random.ts';
import { createZone, type Founding, type Grounds, reopenZone } from '../../zone/opening.ts';
import type { SiteMail } from '../mail.ts';
import { Site, type SiteOutput, type SiteState } from '../site.ts';
import { type Answer, answer, type Matter, type Question } from './questions.ts';

export type ByZone<T> = [zone: string, T][];

/** Gives what has been asked for, and waits for it if need be. */
export type Pending<T> = () => T;

export interface Moment {
  seed: number;
  tick: number;
}

export interface Round {
  tick: number;
  inboxes: ByZone<SiteMail[]>;
  /** Steps the sites in a new order each tick. */
  scramble: boolean;
}

/** Somewhere that sites run: this thread, another one, or another machine. */
export interface Host {
  readonly name: string;
  open(founding: Founding): void;
  /** The host takes the state over. */
  adopt(state: SiteState, moment: Moment): void;
  release(zone: string): SiteState;
  /** Sites that put nothing out are left out. */
  step(round: Round): Pending<ByZone<SiteOutput>>;
  ask<Q extends Question>(question: Q, matters: ByZone<Matter<Q>>): Pending<ByZone<Answer<Q>>>;
}

/** A host has stopped answering. Its sites are gone with it, so the realm must go back to its last save. */
export class HostLost extends Error {
  override readonly name = 'HostLost';
}

const NO_MAIL: readonly SiteMail[] = [];

/** Runs sites on the thread that calls it. */
export class LocalHost implements Host {
  readonly name: string;
  readonly #grounds: Grounds;
  readonly #sites = new Map<string, Site>();

  constructor(name: string, grounds: Grounds) {
    this.name = name;
    this.#grounds = grounds;
  }

  open(founding: Founding): void {
    this.#sites.set(founding.id, new Site(createZone(this.#grounds, founding)));
  }

  adopt(state: SiteState, { seed, tick }: Moment): void {
    this.#sites.set(state.zone.id, new Site(reopenZone(this.#grounds, state.zone, seed, tick), state));
  }

  release(zone: string): SiteState {
    const { state } = this.site(zone);
    this.#sites.delete(zone);
    return state;
  }

  step({ tick, inboxes, scramble }: Round): Pending<ByZone<SiteOutput>> {
    return () => {
      const mail = new Map(inboxes);
      const outputs: ByZone<SiteOutput> = [];
      let started = performance.now();
      for (const site of scramble
        ? shuffled(createRandom(tick, 'scramble'), [...this.#sites.values()])
        : this.#sites.values()) {
        const { id } = site.zone.state;
        const output = site.step(tick, mail.get(id) ?? NO_MAIL);
        if (output) outputs.push([id, output]);
        const ended = performance.now();
        site.spentMs += ended - started;
        started = ended;
      }
      return outputs;
    };
  }

  ask<Q extends Question>(question: Q, matters: ByZone<Matter<Q>>): Pending<ByZone<Answer<Q>>> {
    return () => matters.map(([zone, matter]) => [zone, answer(this.site(zone), question, matter)]);
  }

  site(zone: string): Site {
    const site = this.#sites.get(zone);
    if (!site) throw new Error(`The zone ${zone} does not run on ${this.name}.`);
    return site;
  }
}
