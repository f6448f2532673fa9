import type { Difficulty } from '../../content/schema/instances.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { Wish } from './protocol.ts';

/** What everyone asks for until they choose otherwise. */
export const USUAL_WISH: Wish = { grade: 'normal', players: 25 };

/** What the map offers that is nearest to the wish: first in grade, and then in size. */
export function difficultyFor({ difficulties }: Pick<WorldMap, 'difficulties'>, wish: Wish): Difficulty | undefined {
  const distance = ({ grade, players }: Difficulty): number =>
    (grade === wish.grade ? 0 : 100) + Math.abs(players - wish.players);
  return difficulties.toSorted((a, b) => distance(a) - distance(b))[0];
}

export function leastLevelFor({ levels }: Pick<WorldMap, 'levels'>): number {
  return levels?.[0] ?? 1;
}
