import { between, chance, createRandom, pick, pickWeighted, type Random } from '../kernel/random.ts';

export type Weighted<T> = readonly [weight: number, value: T];

/** The one source of a run's choices. */
export class Dice {
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = createRandom(seed, 'chaos');
  }

  between(least: number, most: number): number {
    return between(this.#random, least, most);
  }

  chance(odds: number): boolean {
    return chance(this.#random, odds);
  }

  /** Undefined if there are none. */
  any<T>(options: Iterable<T>): T | undefined {
    return pick(this.#random, [...options]);
  }

  oneOf<T>(options: Iterable<T>): T {
    const option = this.any(options);
    if (option === undefined) throw new Error('There is nothing to choose from.');
    return option;
  }

  weighted<T>(options: readonly Weighted<T>[]): T {
    const option = pickWeighted(this.#random, options, ([weight]) => weight);
    if (!option) throw new Error('There is nothing to choose from.');
    return option[1];
  }
}
