import type { Difficulty } from '../../content/schema/instances.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { Wish } from './protocol.ts';

/** What everyone asks for until they choose otherwise. */
export const USUAL_WISH: Wish = { grade: 'normal', players: 25 };

/** What the map offers that is nearest to the wish: first in grade, and then in size. */
export function difficultyFor({ difficulties }: Pick<WorldMap, 'difficulties'>, wish: Wish): Difficulty | undefined {
  const distance = ({ grade, players }: Difficulty): number =>
    (grade === wish.grade ? 0 : 100) + Math.abs(players - wish.players);
  let best = difficulties[0];
  for (const other of difficulties) if (best && distance(other) < distance(best)) best = other;
  return best;
}

export function leastLevelFor({ levels }: Pick<WorldMap, 'levels'>): number {
  return levels?.[0] ?? 1;
}

export function isGearedFor({ gearScore = 0 }: { gearScore?: number }, difficulty: Difficulty | undefined): boolean {
  return gearScore >= (difficulty?.gearScore ?? 0);
}

/** The least level at which a run at this difficulty makes sense. */
export function advisedLevelFor(map: Pick<WorldMap, 'levels'>, difficulty: Difficulty | undefined): number {
  return Math.max(leastLevelFor(map), difficulty?.level ?? 0);
}
