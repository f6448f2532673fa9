// The ways that nobody draws: from each location to the nearest road.
import type { Point } from '../../../kernel/geometry.ts';
import { ROAD, type Spawn } from '../../world-map.ts';
import { type Canvas, CLEARING, WAY } from '../canvas.ts';
import { disc, square } from '../shapes.ts';
import { ROAD_WIDTH } from './roads.ts';

export interface Trailhead extends Point {
  /** A road is wide and counts as one when routes are planned. A path only shows the way. */
  way: 'road' | 'path';
}

const STEPS = square({ x: 0, y: 0 }, 3).filter(({ x, y }) => x !== 0 || y !== 0);
const PATH_WIDTH = 2;
/** How far beyond their circle monsters are given a wide berth. */
const BERTH = 8;
const DANGER_COST = 6;
const UNREACHED = 2 ** 30;

/** Returns where the trails leave the network. A location that cannot be reached gets none. */
export function layTrails(
  canvas: Canvas,
  network: readonly Point[],
  heads: readonly Trailhead[],
  spawns: readonly Spawn[],
): Point[] {
  const towardNetwork = search(canvas, goingOf(canvas, spawns), network, heads);
  const stepBack = (tile: Point): Point | undefined => canvas.tiles[towardNetwork[canvas.index(tile)] ?? -1];
  return heads.flatMap((head) => {
    const course: Point[] = [];
    for (let tile: Point | undefined = head; tile; tile = stepBack(tile)) course.push(tile);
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

/** How hard each tile is to cross, or 0 where nobody can. Uneven going makes trails wander. */
function goingOf(canvas: Canvas, spawns: readonly Spawn[]): Uint8Array {
  const going = new Uint8Array(canvas.tiles.length);
  canvas.tiles.forEach((tile, index) => {
    if (canvas.walkable(tile)) going[index] = Math.round(3 + 2 * canvas.noise(tile, 8));
  });
  const dangerous = new Uint8Array(going.length);
  for (const spawn of spawns) {
    if (spawn.radius > 0) for (const tile of disc(spawn, spawn.radius + BERTH)) dangerous[canvas.index(tile)] = 1;
  }
  return going.map((ease, index) => (ease > 0 && dangerous[index] ? ease + DANGER_COST : ease));
}

/** Dijkstra's search outward from the network, with one bucket per cost. Gives each tile's next step back, or −1. */
function search(canvas: Canvas, going: Uint8Array, network: readonly Point[], heads: readonly Point[]): Int32Array {
  const { width } = canvas;
  const costs = new Int32Array(going.length).fill(UNREACHED);
  const back = new Int32Array(going.length).fill(-1);
  const wanted = new Set(heads.map((head) => canvas.index(head)));
  const starts = network.map((tile) => canvas.index(tile)).filter((index) => index >= 0);
  const buckets = [starts];
  for (const start of starts) costs[start] = 0;
  for (let cost = 0; cost < buckets.length && wanted.size > 0; cost++) {
    for (const here of buckets[cost] ?? []) {
      if (costs[here] !== cost) continue;
      wanted.delete(here);
      const column = here % width;
      for (const { x, y } of STEPS) {
        const next = here + y * width + x;
        const total = cost + (going[next] ?? 0) * (x !== 0 && y !== 0 ? 3 : 2);
        if (total === cost || total >= (costs[next] ?? 0) || column + x < 0 || column + x >= width) continue;
        if (!going[here + x] || !going[here + y * width]) continue;
        costs[next] = total;
        back[next] = here;
        while (buckets.length <= total) buckets.push([]);
        buckets[total]?.push(next);
      }
    }
  }
  return back;
}
