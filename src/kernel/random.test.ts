import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { between, chance, createRandom, fraction, pick, pickWeighted, shuffled } from './random.ts';

const draws = (random, count, draw = fraction) => Array.from({ length: count }, () => draw(random));
const shareOf = (list, wanted) => list.filter((entry) => entry === wanted).length / list.length;

describe('a random stream', () => {
  it('goes on alike after a trip through JSON', () => {
    const property = fc.property(fc.maxSafeNat(), fc.string(), fc.nat(50), (seed, name, used) => {
      const random = createRandom(seed, name);
      draws(random, used);
      expect(draws(JSON.parse(JSON.stringify(random)), 5)).toEqual(draws(random, 5));
    });
    fc.assert(property, { seed: 1 });
  });

  it('depends on its name and on all of its seed, and on nothing else', () => {
    const first = (seed, name) => fraction(createRandom(seed, name));
    expect(first(1, 'a')).toBe(first(1, 'a'));
    expect(new Set([first(1, 'a'), first(2, 'a'), first(1, 'b'), first(1 + 2 ** 32, 'a')]).size).toBe(4);
  });

  it('gives every whole number of a range evenly, ends included', () => {
    const rolls = draws(createRandom(1, 'dice'), 20_000, (random) => between(random, -2, 2));
    expect(new Set(rolls)).toEqual(new Set([-2, -1, 0, 1, 2]));
    for (const face of new Set(rolls)) expect(Math.abs(shareOf(rolls, face) - 0.2)).toBeLessThan(0.015);
  });

  it.each([0, 0.3, 1])('keeps to a chance of %d', (odds) => {
    expect(
      shareOf(
        draws(createRandom(1, 'coin'), 20_000, (random) => chance(random, odds)),
        true,
      ),
    ).toBeCloseTo(odds, 1);
  });

  it('picks in proportion to weight, and never what has none', () => {
    const picks = draws(createRandom(1, 'urn'), 20_000, (random) =>
      pickWeighted(random, [0, 1, -5, 3], (weight) => weight),
    );
    expect(new Set(picks)).toEqual(new Set([1, 3]));
    expect(Math.abs(shareOf(picks, 3) - 0.75)).toBeLessThan(0.015);
  });

  it('picks nothing from nothing', () => {
    const random = createRandom(1, 'urn');
    expect([pick(random, []), pickWeighted(random, ['a'], () => 0)]).toEqual([undefined, undefined]);
  });

  it('shuffles a copy into every order', () => {
    const cards = Object.freeze(['a', 'b', 'c']);
    const orders = draws(createRandom(1, 'deck'), 200, (random) => shuffled(random, cards).join(''));
    expect(new Set(orders)).toEqual(new Set(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']));
  });
});
