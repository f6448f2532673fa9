import type { Input } from '../../protocol/inputs.ts';

const TOLERANCE_MS = 5000;

/** What a wall clock in that time zone shows at `now`, read as UTC, to the second. */
export function clockIn(timeZone: string, now: number): number {
  // Swedish writes dates and times as ISO 8601 does.
  return Date.parse(`${new Date(now).toLocaleString('sv', { timeZone }).replace(' ', 'T')}Z`);
}

/**
 * The input that corrects a realm's clock after a stop, a stall or a change to or from summer time. Null if the clock
 * is right.
 */
export function clockCorrection(timeZone: string | null, realmClock: number, now: number): Input | null {
  if (timeZone === null) return null;
  const clock = clockIn(timeZone, now);
  return Math.abs(clock - realmClock) > TOLERANCE_MS ? { type: 'clock', clock } : null;
}
