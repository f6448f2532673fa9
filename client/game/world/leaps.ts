import { type Point, within } from '../../../src/kernel/geometry.ts';
import type { Cue } from '../../../src/protocol/events.ts';
import { VIEW_TILES } from '../../../src/protocol/views.ts';

/** How long a leap is shown to take. On the server it takes no time. */
export const LEAP_MS = 260;
const LONGEST_STEP = 1.5;

/** Whether a blow or spell has moved it. Whoever is far off without one has been sent there, and is not seen on the way. */
export function hasLeapt(before: Point, now: Point & { id: number }, cues: readonly Cue[]): boolean {
  if (within(before, now, LONGEST_STEP) || !within(before, now, VIEW_TILES + LONGEST_STEP)) return false;
  return cues.some(
    ({ type, source, target }) => (type === 'strike' && source === now.id) || (type !== 'emote' && target === now.id),
  );
}
