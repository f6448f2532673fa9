import { expect, it } from 'vitest';
import { clockCorrection, clockIn } from './wall-clock.ts';

const at = (moment) => Date.parse(`${moment}Z`);

it("reads a time zone's wall clock as UTC", () => {
  expect(clockIn('Europe/Berlin', at('2027-01-04T23:00:00'))).toBe(at('2027-01-05T00:00:00'));
  expect(clockIn('America/New_York', at('2027-07-01T02:30:15'))).toBe(at('2027-06-30T22:30:15'));
});

it('corrects the clock when summer time begins, and leaves it alone otherwise', () => {
  expect(clockCorrection('Europe/Berlin', at('2027-03-28T01:59:58'), at('2027-03-28T00:59:59'))).toBeNull();
  expect(clockCorrection('Europe/Berlin', at('2027-03-28T02:00:00'), at('2027-03-28T01:00:00'))).toEqual({
    type: 'clock',
    clock: at('2027-03-28T03:00:00'),
  });
  expect(clockCorrection(null, 0, at('2027-03-28T01:00:00'))).toBeNull();
});
