import type { FerryLink } from '../../content/schema/links.ts';
import { ticks } from '../../kernel/time.ts';

/** A ferry's call at one end of its link. Times are ticks. */
export interface FerryCall {
  /** When it comes onto the map. */
  appears: number;
  docks: number;
  sails: number;
  /** When it leaves the map, and comes onto the other. */
  vanishes: number;
}

/** The call in progress at this end, or else the next. A ferry calls at its two ends in turn, for ever. */
export function ferryCall(link: FerryLink, end: 0 | 1, tick: number): FerryCall {
  const halfCrossing = ticks(link.seconds / 2);
  const docked = ticks(link.dockSeconds);
  const visit = docked + 2 * halfCrossing;
  const firstAppearance = end * visit - halfCrossing;
  const appears = firstAppearance + (Math.floor((tick - firstAppearance - visit) / (2 * visit)) + 1) * 2 * visit;
  return { appears, docks: appears + halfCrossing, sails: appears + halfCrossing + docked, vanishes: appears + visit };
}

export function isDocked(link: FerryLink, end: 0 | 1, tick: number): boolean {
  const call = ferryCall(link, end, tick);
  return tick >= call.docks && tick < call.sails;
}
