export const TICKS_PER_SECOND = 10;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A tick that never comes. State holds no Infinity, which JSON cannot carry. */
export const NEVER = -1;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function seconds(tickCount: number): number {
  return tickCount / TICKS_PER_SECOND;
}

/** Planners ask for the same date thousands of times a second. */
let latest = { midnight: 0, date: '1970-01-01' };

/** The realm's clock is milliseconds on a calendar without time zones, read as UTC. */
export function dateOf(clock: number): string {
  const midnight = Math.floor(clock / DAY_MS) * DAY_MS;
  if (midnight !== latest.midnight) latest = { midnight, date: new Date(clock).toISOString().slice(0, 10) };
  return latest.date;
}

export function hourOf(clock: number): number {
  return Math.floor((clock % DAY_MS) / HOUR_MS);
}

const SECONDS_PER_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** Reads `90s`, `10m`, `2h`, `1d` or `1h30m` as seconds; null for anything else. */
export function parseDuration(text: string): number | null {
  if (!/^(\d+(\.\d+)?[smhd])+$/i.test(text)) return null;
  let total = 0;
  for (const [, amount, unit] of text.toLowerCase().matchAll(/([\d.]+)([smhd])/g)) {
    total += Number(amount) * (SECONDS_PER_UNIT[unit ?? ''] ?? 0);
  }
  return total;
}

/** The start of the clock's day. */
export function midnightOf(clock: number): number {
  return clock - (clock % DAY_MS);
}
