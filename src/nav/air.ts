// The sky over a map, as terrain of its own.

import { BLOCKED, NO_FLY, type WorldMap } from '../content/world-map.ts';
import { cached } from '../kernel/cached.ts';
import type { Point } from '../kernel/geometry.ts';
import { unbarred } from './barriers.ts';
import { flagsAt, pointOf, STEP_X, STEP_Y } from './grid.ts';
import { type Navigator, navigatorOf } from './navigator.ts';
import { straightPath } from './sight.ts';

const LONGEST_PIECE = 18;
const SEARCH_LIMIT = 20_000;

const skies = new WeakMap<WorldMap, WorldMap>();

function skyMapOf(map: WorldMap): WorldMap {
  const flags = map.flags.map((own, tile) => {
    const { x, y } = pointOf(map, tile);
    const hemmedIn = own & NO_FLY || STEP_X.some((dx, step) => flagsAt(map, x + dx, y + (STEP_Y[step] ?? 0)) & NO_FLY);
    return hemmedIn ? BLOCKED : 0;
  });
  return { ...map, flags, stops: [], spots: [], spawns: [] };
}

/**
 * A flier keeps a tile's distance from cliffs, towers and no-fly areas, so any path here is a corridor three tiles
 * wide.
 */
export function skyOver(ground: WorldMap): Navigator {
  return navigatorOf(cached(skies, unbarred(ground), skyMapOf));
}

export function isCorridorClear(map: WorldMap, from: Point, to: Point): boolean {
  const sky = skyOver(map);
  return sky.connected(from, to) && straightPath(sky.map, from, to) !== null;
}

/** The ends of straight, clear pieces that lead to the goal, in the order in which they are flown; or null. */
export function flightPlan(map: WorldMap, from: Point, goal: Point): Point[] | null {
  const tiles = skyOver(map).route(from, goal, SEARCH_LIMIT).path?.reverse();
  if (!tiles) return null;
  const ends: Point[] = [];
  for (let start = from; tiles.length > 0; ) {
    const reach = tiles
      .slice(0, LONGEST_PIECE)
      .findLastIndex((tile) => isCorridorClear(map, start, pointOf(map, tile)));
    start = pointOf(map, tiles.splice(0, Math.max(0, reach) + 1).at(-1) ?? 0);
    ends.push(start);
  }
  return ends;
}
