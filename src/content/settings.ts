import { z } from 'zod';
import { LANGUAGES, share } from './schema/common.ts';

const secondsOf = (fallback: number): z.ZodDefault<z.ZodNumber> => z.number().positive().max(86_400).default(fallback);

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const botSettings = z.strictObject({
  /** Scales all small talk; 0 silences it. */
  chatter: z.number().min(0).max(5).default(1),
  /** The most small talk that a person is sent in a minute on one channel. */
  smallTalkPerMinute: z.int().min(0).default(6),
  groupLoyalty: share.default(0.25),
  /** Below this share of health, a bot that is losing runs. */
  fleeBelowHealth: share.default(0.25),
  /** Below these shares, a bot recovers after a fight. */
  recoverBelowHealth: share.default(0.65),
  recoverBelowMana: share.default(0.3),
  /** The pause after a failed trip doubles from the first to the longest. */
  firstRetrySeconds: secondsOf(5),
  longestRetrySeconds: secondsOf(300),
});

export const settingsSchema = z.strictObject({
  /** The language of bots' lines in logs, and for players who have chosen none. */
  language: z.enum(LANGUAGES).default('en'),
  /** Ties the realm's clock to the time of day there. */
  timeZone: z.string().refine(isTimeZone, 'must be a time zone such as "Europe/Berlin"').nullable().default(null),
  autosaveSeconds: secondsOf(30),
  bots: botSettings.prefault({}),
});
export type Settings = z.output<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return settingsSchema.parse({});
}
