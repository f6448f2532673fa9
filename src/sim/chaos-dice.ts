import { Dice as PlainDice } from '../kernel/dice.ts';
import { createRandom, pickWeighted } from '../kernel/random.ts';

export type Weighted<T> = readonly [weight: number, value: T];

/** The one source of a run's choices. */
export class Dice extends PlainDice {
  constructor(seed: number) {
    super(createRandom(seed, 'chaos'));
  }

  oneOf<T>(options: Iterable<T>): T {
    const option = this.any(options);
    if (option === undefined) throw new Error('There is nothing to choose from.');
    return option;
  }

  weighted<T>(options: readonly Weighted<T>[]): T {
    const option = pickWeighted(this.random, options, ([weight]) => weight);
    if (!option) throw new Error('There is nothing to choose from.');
    return option[1];
  }
}
