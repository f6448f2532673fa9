import { TICK_MS } from '../../kernel/time.ts';

/** A realm's seed and time. Its clock moves only with its ticks, unless it is set. */
export class Calendar {
  readonly seed: number;
  #tick: number;
  #clock: number;

  constructor({ seed, tick, clock }: { seed: number; tick: number; clock: number }) {
    this.seed = seed;
    this.#tick = tick;
    this.#clock = clock;
  }

  /** The number of the tick in hand, or between ticks that of the last. */
  get tick(): number {
    return this.#tick;
  }

  get clock(): number {
    return this.#clock;
  }

  advance(): void {
    this.#tick++;
    this.#clock += TICK_MS;
  }

  setClock(clock: number): void {
    this.#clock = clock;
  }
}
