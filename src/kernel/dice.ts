import { between, chance, pick, type Random } from './random.ts';

/** A seeded random stream. Whatever is rolled with it comes out the same on every run. */
export class Dice {
  protected readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return between(this.random, least, most);
  }

  chance(odds: number): boolean {
    return chance(this.random, odds);
  }

  /** Undefined if there are none. */
  any<T>(options: Iterable<T>): T | undefined {
    return pick(this.random, [...options]);
  }
}
