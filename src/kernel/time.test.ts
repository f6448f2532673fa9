import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dateOf, hourOf, parseDuration, seconds, ticks } from './time.ts';

it('turns ticks into seconds and back without loss', () => {
  fc.assert(
    fc.property(fc.nat(), (count) => ticks(seconds(count)) === count),
    { seed: 1 },
  );
});

it('reads the date and the hour off the clock', () => {
  const midnight = Date.UTC(2027, 0, 5);
  expect([dateOf(midnight - 1), hourOf(midnight - 1)]).toEqual(['2027-01-04', 23]);
  expect([dateOf(midnight), hourOf(midnight)]).toEqual(['2027-01-05', 0]);
});

it.each([
  ['90s', 90],
  ['10m', 600],
  ['2H', 7200],
  ['1.5h', 5400],
  ['1d1h30m', 91_800],
])('reads the duration %s', (text, expected) => {
  expect(parseDuration(text)).toBe(expected);
});

it.each(['', '90', 'h', '-5s', '1,5h', '5ms', '2 h', '1h30'])('refuses the duration "%s"', (text) => {
  expect(parseDuration(text)).toBeNull();
});
