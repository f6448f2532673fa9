// A pilot's read-only copy of its ties. The realm owns them.

import { z } from 'zod';
import type { Settings } from '../../content/settings.ts';
import { ticks } from '../../kernel/time.ts';
import { DEEDS } from '../../protocol/people.ts';

export const acquaintanceSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  /** From −1 to 1, as it stood at the tick `at`. It has been fading since. */
  opinion: z.number(),
  at: z.number(),
  /** The latest cause of that opinion. */
  deed: z.enum(DEEDS),
  /** The friend who was wronged, or the item that was taken. */
  about: z.string().optional(),
});
export type Acquaintance = z.output<typeof acquaintanceSchema>;

/** A tie, as it is given as the reason for what a bot does. */
export const tieReasonSchema = acquaintanceSchema.pick({ name: true, deed: true });

/** Someone thought of this well is greeted by name. */
export const LIKING = 0.1;
/** It does no favours for someone whom it thinks this little of. */
export const DISLIKE = -0.2;
/** It will have nothing to do with someone whom it thinks this little of. */
export const GRUDGE = -0.4;
export const FRIENDSHIP = 0.5;

type Retention = Pick<Settings['bots']['encounters'], 'opinionDays'>;

export function faded(strength: number, elapsed: number, { opinionDays }: Retention): number {
  const left = Math.abs(strength) - elapsed / ticks(opinionDays * 86_400);
  return left > 0 ? Math.sign(strength) * left : 0;
}

export function opinionNow({ opinion, at }: Acquaintance, tick: number, retention: Retention): number {
  return faded(opinion, tick - at, retention);
}

export function acquaintanceIn(memory: readonly Acquaintance[], id: number): Acquaintance | undefined {
  return memory.find((acquaintance) => acquaintance.id === id);
}

/** A stranger's is 0. */
export function opinionOf(memory: readonly Acquaintance[], id: number, tick: number, retention: Retention): number {
  const known = acquaintanceIn(memory, id);
  return known ? opinionNow(known, tick, retention) : 0;
}
