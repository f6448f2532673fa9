// The ways that nobody draws: from each site to the nearest road.
import type { Point } from '../../kernel/geometry.ts';
import { ROAD, type Spawn } from '../world-map.ts';
import { type Canvas, CLEARING, WAY } from './canvas.ts';
import { ROAD_WIDTH } from './roads.ts';
import { disc, moved, square } from './shapes.ts';

export interface Trailhead extends Point {
  /** A road is wide and counts as one when routes are planned. A path only shows the way. */
  way: 'road' | 'path';
}

const STEPS = square({ x: 0, y: 0 }, 3).filter(({ x, y }) => x !== 0 || y !== 0);
const PATH_WIDTH = 2;
/** How far beyond their circle monsters are given a wide berth. */
const BERTH = 8;
const DANGER_COST = 6;

/** Returns where the trails leave the network. A site that cannot be reached gets none. */
export function layTrails(
  canvas: Canvas,
  network: readonly Point[],
  heads: readonly Trailhead[],
  spawns: readonly Spawn[],
): Point[] {
  const towardNetwork = search(canvas, network, heads, spawns);
  return heads.flatMap((head) => {
    const course: Point[] = [];
    for (let tile: Point | undefined = head; tile; tile = towardNetwork[canvas.index(tile)]) course.push(tile);
    if (course.length <= ROAD_WIDTH) return [];
    for (const centre of course) {
      const tiles = square(centre, head.way === 'road' ? ROAD_WIDTH : PATH_WIDTH).filter((tile) =>
        canvas.available(tile, WAY),
      );
      for (const tile of tiles) if (!canvas.has(tile, ROAD)) canvas.paint(tile, head.way === 'road' ? 'road' : 'dirt');
      canvas.claim(tiles, WAY);
      if (head.way === 'road') canvas.claim(square(centre, ROAD_WIDTH + 2), CLEARING);
    }
    return course.slice(-1);
  });
}

/** Dijkstra's search outward from the network, with one bucket per cost. Gives each tile's next step back. */
function search(
  canvas: Canvas,
  network: readonly Point[],
  heads: readonly Point[],
  spawns: readonly Spawn[],
): (Point | undefined)[] {
  const danger = new Uint8Array(canvas.tiles.length);
  for (const spawn of spawns) {
    if (spawn.radius > 0)
      for (const tile of disc(spawn, spawn.radius + BERTH)) danger[canvas.index(tile)] = DANGER_COST;
  }
  const costs = new Float64Array(canvas.tiles.length).fill(Number.POSITIVE_INFINITY);
  const back = new Array<Point | undefined>(canvas.tiles.length).fill(undefined);
  const wanted = new Set(heads.map((head) => canvas.index(head)));
  const buckets: Point[][] = [[...network]];
  for (const tile of network) costs[canvas.index(tile)] = 0;
  for (let cost = 0; cost < buckets.length && wanted.size > 0; cost++) {
    for (const tile of buckets[cost] ?? []) {
      const here = canvas.index(tile);
      if (costs[here] !== cost) continue;
      wanted.delete(here);
      // Uneven going makes trails wander.
      const going = 3 + 2 * canvas.noise(tile, 8) + (danger[here] ?? 0);
      for (const step of STEPS) {
        const next = moved(tile, step);
        const total = cost + Math.round(going * (step.x !== 0 && step.y !== 0 ? 3 : 2));
        if (total >= (costs[canvas.index(next)] ?? 0) || !canStep(canvas, tile, next)) continue;
        costs[canvas.index(next)] = total;
        back[canvas.index(next)] = tile;
        const bucket = buckets[total] ?? [];
        bucket.push(next);
        buckets[total] = bucket;
      }
    }
  }
  return back;
}

function canStep(canvas: Canvas, from: Point, to: Point): boolean {
  return canvas.walkable(to) && canvas.walkable({ x: from.x, y: to.y }) && canvas.walkable({ x: to.x, y: from.y });
}
