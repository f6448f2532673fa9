import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { floodFrom } from '../content/maps/test-support.ts';
import { BLOCKED, OPAQUE, ROAD } from '../content/world-map.ts';
import { distance } from '../kernel/geometry.ts';
import { createRandom, fraction } from '../kernel/random.ts';
import { findPath } from './a-star.ts';
import { exitsOf } from './exits.ts';
import { isOpen, nearestTile, pointOf, tileAt } from './grid.ts';
import { Navigator } from './navigator.ts';
import { lineOfSight, straightPath } from './sight.ts';

const NO_LIMIT = 1e6;

function mapOf(width, height, flagsAt, more = {}) {
  const flags = Uint8Array.from({ length: width * height }, (_, tile) => flagsAt(tile % width, (tile / width) | 0));
  return { width, height, flags, entry: { x: 0, y: 0 }, stops: [], spots: [], spawns: [], ...more };
}

/** Checks two open tiles of many maps that are strewn with walls. The second lies near a landmark. */
function forAnyTrip(longestSide, check) {
  const side = fc.integer({ min: 2, max: longestSide });
  const trips = fc.tuple(side, side, fc.constantFrom(0, 0.1, 0.25, 0.4), fc.nat());
  const property = fc.property(fc.noBias(trips), ([width, height, walls, seed]) => {
    const random = createRandom(seed, 'trip');
    const anyTile = () => ({ x: Math.floor(fraction(random) * width), y: Math.floor(fraction(random) * height) });
    const [from, to] = [anyTile(), anyTile()];
    const entry = { x: Math.max(0, to.x - 3), y: to.y };
    const map = mapOf(width, height, () => (fraction(random) < walls ? BLOCKED | OPAQUE : 0), { entry });
    for (const tile of [from, to]) map.flags[tileAt(map, tile)] = 0;
    check(map, from, to);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

/** Null for a step that is too long, ends in a wall or cuts a corner. */
function stepCost(map, a, b) {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const clear = isOpen(map, b.x, b.y) && isOpen(map, a.x, b.y) && isOpen(map, b.x, a.y);
  return Math.max(dx, dy) === 1 && clear ? 6 + 4 * (dx + dy) : null;
}

/** Expects a legal walk between the two, and returns its cost. */
function expectWalk(map, path, from, to) {
  const tiles = [from, ...path.toReversed().map((tile) => pointOf(map, tile))];
  const costs = tiles.slice(1).map((tile, index) => stepCost(map, tiles[index], tile));
  expect(tiles.at(-1)).toEqual(to);
  expect(costs).not.toContain(null);
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** By relaxing every step until nothing improves. */
function leastCost(map, from, to) {
  const costs = new Map([[tileAt(map, from), 0]]);
  for (const queue = [from]; queue.length > 0; ) {
    const here = queue.shift();
    for (let step = 0; step < 9; step++) {
      const next = { x: here.x + (step % 3) - 1, y: here.y + Math.floor(step / 3) - 1 };
      const total = costs.get(tileAt(map, here)) + (stepCost(map, here, next) ?? Infinity);
      if (total >= (costs.get(tileAt(map, next)) ?? Infinity)) continue;
      costs.set(tileAt(map, next), total);
      queue.push(next);
    }
  }
  return costs.get(tileAt(map, to)) ?? null;
}

describe('A*', () => {
  it('finds a legal and shortest path exactly when there is one', () => {
    forAnyTrip(20, (map, from, to) => {
      const { path } = findPath(exitsOf(map), tileAt(map, from), tileAt(map, to), NO_LIMIT);
      expect(path && expectWalk(map, path, from, to)).toBe(leastCost(map, from, to));
    });
  });

  it('gives up at its limit', () => {
    const map = mapOf(40, 40, (x, y) => (x === 20 && y < 39 ? BLOCKED : 0));
    expect(findPath(exitsOf(map), 0, 39, 50)).toEqual({ path: null, work: 50 });
  });

  it('winds through the largest map from corner to corner', () => {
    const map = mapOf(256, 256, (x, y) => (y % 4 === 2 && x !== (y % 8 === 2 ? 255 : 0) ? BLOCKED : 0));
    const { path } = findPath(exitsOf(map), 0, 65_535, NO_LIMIT);
    expect(expectWalk(map, path, { x: 0, y: 0 }, { x: 255, y: 255 })).toBeGreaterThan(64 * 2550);
  });
});

describe('a navigator', () => {
  it('routes legally exactly when the tiles are connected, and refuses at once otherwise', () => {
    forAnyTrip(90, (map, from, to) => {
      const navigator = new Navigator(map);
      const connected = floodFrom(map, from)(to);
      const search = navigator.route(from, to, NO_LIMIT);
      expect(navigator.connected(from, to)).toBe(connected);
      if (connected) expectWalk(map, search.path, from, to);
      else expect(search).toEqual({ path: null, work: 1 });
    });
  });

  it('gives the same answer, for the same work, with a warm cache', () => {
    forAnyTrip(90, (map, from, to) => {
      const warm = new Navigator(map);
      warm.route({ x: map.width - 1, y: 0 }, to, NO_LIMIT);
      warm.route(to, from, NO_LIMIT);
      expect(warm.route(from, to, 300)).toEqual(new Navigator(map).route(from, to, 300));
    });
  });

  it('prefers the road, and goes round camps, on a long walk', () => {
    const [from, entry] = [
      { x: 0, y: 20 },
      { x: 99, y: 20 },
    ];
    const walk = (map) => new Navigator(map).route(from, entry, NO_LIMIT).path.map((tile) => pointOf(map, tile));
    expect(walk(mapOf(100, 40, (_, y) => (y === 26 ? ROAD : 0), { entry }))).toContainEqual({ x: 50, y: 26 });
    const camp = { x: 50, y: 20, radius: 6 };
    const detour = walk(mapOf(100, 40, () => 0, { entry, spawns: [camp] }));
    expect(Math.min(...detour.map((tile) => distance(tile, camp)))).toBeGreaterThan(9);
  });

  it('picks nearby tiles that can be walked to', () => {
    forAnyTrip(20, (map, centre) => {
      const tile = new Navigator(map).tileNear(createRandom(map.width, 'near'), centre, 4.5);
      expect(distance(tile, centre)).toBeLessThanOrEqual(4.5);
      expect(floodFrom(map, centre)(tile)).toBe(true);
    });
  });
});

describe('sight', () => {
  it('is the same from both ends', () => {
    forAnyTrip(16, (map, a, b) => expect(lineOfSight(map, a, b)).toBe(lineOfSight(map, b, a)));
  });

  it('is stopped by a wall, but not by what only stops walking', () => {
    const across = (flags) =>
      lineOfSight(
        mapOf(9, 9, (x) => (x === 4 ? flags : 0)),
        { x: 0, y: 1 },
        { x: 8, y: 6 },
      );
    expect([across(BLOCKED | OPAQUE), across(BLOCKED)]).toEqual([false, true]);
  });

  it('is clear along a straight path, which is legal', () => {
    forAnyTrip(16, (map, from, to) => {
      const path = straightPath(map, from, to);
      if (!map.flags.some((flags) => flags & BLOCKED)) expect(path).not.toBeNull();
      if (!path) return;
      expectWalk(map, path, from, to);
      expect(lineOfSight(map, from, to)).toBe(true);
    });
  });
});

describe('the nearest open tile', () => {
  it('is found from inside a wall and from beyond the edge', () => {
    const map = mapOf(9, 9, (x) => (x < 6 ? BLOCKED : 0));
    expect(nearestTile(map, { x: 2, y: 4 })).toEqual({ x: 6, y: 4 });
    expect(nearestTile(map, { x: 50, y: -50 })).toEqual({ x: 8, y: 0 });
    expect(
      nearestTile(
        mapOf(9, 9, () => BLOCKED),
        { x: 2, y: 4 },
      ),
    ).toBeNull();
  });
});
