import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distance, facingToward, nearest, within } from './geometry.ts';

const point = fc.record({ x: fc.nat(30), y: fc.nat(30) });
const origin = { x: 0, y: 0 };

it('agrees on distance and on what is within it', () => {
  const property = fc.property(point, point, fc.nat(40), (a, b, tiles) => {
    expect(within(a, b, tiles)).toBe(distance(b, a) <= tiles);
  });
  fc.assert(property, { seed: 1 });
  expect(within(origin, { x: 3, y: 4 }, 5)).toBe(true);
});

it('finds the first of the nearest', () => {
  const property = fc.property(point, fc.array(point), (from, others) => {
    expect(nearest(from, others)).toBe(others.toSorted((a, b) => distance(from, a) - distance(from, b))[0]);
  });
  fc.assert(property, { seed: 1 });
});

it('faces within 27 degrees of a target', () => {
  const property = fc.property(point, point, (from, to) => {
    fc.pre(distance(from, to) > 0);
    const error = (facingToward(from, to) * Math.PI) / 4 - Math.atan2(to.y - from.y, to.x - from.x);
    expect(Math.cos(error)).toBeGreaterThan(Math.cos((27 * Math.PI) / 180));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
