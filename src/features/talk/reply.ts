import type { LineKey } from '../../content/line-keys.ts';
import type { Intent } from '../../content/schema/bots.ts';
import { isBuiltInIntent } from '../../content/schema/bots.ts';
import type { Prepared } from './state.ts';

export function reply(key: LineKey, reason: string, values: Record<string, string | number> = {}): Prepared {
  return {
    key,
    reason,
    values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])),
  };
}

/** What fills a line's `doing`. */
export function doingOf(intent: Intent): string {
  return isBuiltInIntent(intent) ? intent : 'other';
}

export function timeOfDay(clock: number): string {
  return new Date(clock).toISOString().slice(11, 16);
}
