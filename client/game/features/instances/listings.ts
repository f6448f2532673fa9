import type { Difficulty } from '../../../../src/content/schema/instances.ts';
import type { LockoutView } from '../../../../src/features/instances/protocol.ts';
import { difficultyFor, leastLevelFor } from '../../../../src/features/instances/rules.ts';
import type { SelfView } from '../../../../src/protocol/views.ts';
import type { MapHeading } from '../../../../src/protocol/wire/messages.ts';

/** A dungeon or raid as the dungeon browser lists it. */
export interface Listing {
  map: MapHeading;
  /** What it offers that is nearest to the group's wish. */
  difficulty: Difficulty;
  fit: 'too-hard' | 'too-small' | 'suits' | 'outgrown';
  lockouts: LockoutView[];
}

/** The easiest first. A group is as fit as its lowest member. */
export function listingsOf(
  maps: Iterable<MapHeading>,
  levels: number[],
  { difficulty: wish, lockouts }: Pick<SelfView, 'difficulty' | 'lockouts'>,
): Listing[] {
  const lowest = Math.min(...levels);
  const fitOf = (map: MapHeading, { players }: Difficulty): Listing['fit'] => {
    if (lowest < leastLevelFor(map)) return 'too-hard';
    if (levels.length > players) return 'too-small';
    return map.levels && lowest > map.levels[1] ? 'outgrown' : 'suits';
  };
  return [...maps]
    .flatMap((map) => {
      const difficulty = difficultyFor(map, wish);
      if (!difficulty) return [];
      return { map, difficulty, fit: fitOf(map, difficulty), lockouts: lockouts.filter((each) => each.map === map.id) };
    })
    .sort((a, b) => leastLevelFor(a.map) - leastLevelFor(b.map) || a.difficulty.players - b.difficulty.players);
}

/** The sizes to choose from, where a map comes in more than one. */
export function sizesOnOffer(maps: Iterable<MapHeading>): number[] {
  const sizes = [...maps].map(({ difficulties }) => new Set(difficulties.map(({ players }) => players)));
  return [...new Set(sizes.flatMap((each) => (each.size > 1 ? [...each] : [])))].sort((a, b) => a - b);
}
