// A bot's memory of players.

import { z } from 'zod';
import type { Settings } from '../../content/settings.ts';
import { clamp } from '../../kernel/geometry.ts';
import { keyOf } from '../../kernel/schemas.ts';
import { ticks } from '../../kernel/time.ts';

export const IMPRESSIONS = {
  helped: 0.25,
  grouped: 0.15,
  traded: 0.05,
  talked: 0.05,
  insulted: -0.3,
  killed: -0.5,
} as const;

export const acquaintanceSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  /** From −1 to 1, as it stood at the tick `at`. It has been fading since. */
  opinion: z.number(),
  at: z.number(),
  /** What last moved it. */
  deed: keyOf(IMPRESSIONS),
});
export type Acquaintance = z.output<typeof acquaintanceSchema>;

/** Someone thought of this well is greeted by name. */
export const FRIENDSHIP = 0.1;

const RECENT = ticks(1800);

type Retention = Pick<Settings['bots']['encounters'], 'playersRemembered' | 'opinionDays'>;

export function opinionNow({ opinion, at }: Acquaintance, tick: number, { opinionDays }: Retention): number {
  const left = Math.abs(opinion) - (tick - at) / ticks(opinionDays * 86_400);
  return left > 0 ? Math.sign(opinion) * left : 0;
}

/** A stranger's is 0. */
export function opinionOf(memory: readonly Acquaintance[], id: number, tick: number, retention: Retention): number {
  const known = memory.find((acquaintance) => acquaintance.id === id);
  return known ? opinionNow(known, tick, retention) : 0;
}

/** To make room, it forgets whoever it feels least about, but not someone it has only just dealt with. */
export function impress(
  memory: Acquaintance[],
  { id, name }: { id: number; name: string },
  deed: keyof typeof IMPRESSIONS,
  tick: number,
  retention: Retention,
): void {
  const opinion = clamp(opinionOf(memory, id, tick, retention) + IMPRESSIONS[deed], -1, 1);
  const strength = (acquaintance: Acquaintance): number =>
    Math.abs(opinionNow(acquaintance, tick, retention)) + (tick - acquaintance.at < RECENT ? 1 : 0);
  const others = memory.filter((acquaintance) => acquaintance.id !== id).sort((a, b) => strength(b) - strength(a));
  const kept = [{ id, name, opinion, at: tick, deed }, ...others].slice(0, retention.playersRemembered);
  memory.splice(0, memory.length, ...kept);
}
