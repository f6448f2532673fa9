import type { WorldMap } from '../../content/world-map.ts';
import { DAY_MS, HOUR_MS, midnightOf } from '../../kernel/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { difficultyFor, USUAL_WISH } from '../instances/rules.ts';
import { PARTY_SIZE } from '../parties/protocol.ts';

/** Between the beginnings of one character's outings. The hour before each is its preparation. */
export const OUTINGS_APART_MS = 2 * HOUR_MS;
const NEAR_LEVELS = 5;
const SHORTEST_NOTICE_MS = 120_000;

/** The next time that the clock shows this hour, with a little time to spare. */
export function nextTimeAt(clock: number, hour: number): number {
  const today = midnightOf(clock) + hour * HOUR_MS;
  return today - clock >= SHORTEST_NOTICE_MS ? today : today + DAY_MS;
}

export function clashes(one: number, other: number): boolean {
  return Math.abs(one - other) < OUTINGS_APART_MS;
}

export function seatsIn(map: Pick<WorldMap, 'difficulties'>): number {
  return difficultyFor(map, USUAL_WISH)?.players ?? PARTY_SIZE;
}

/** Bots announce outings of every level all day, so a client shows only those for about its player's. */
export function isOutOfReach(event: GameEvent, level: number): boolean {
  return event.type === 'OUTING_ANNOUNCED' && Math.abs(event.level - level) > NEAR_LEVELS;
}
