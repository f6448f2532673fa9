import { BLOCKED, SAFE, type Terrain, WATER } from '../content/world-map.ts';
import { type Area, clamp, nearest, type Point } from '../kernel/geometry.ts';
import { between, type Random } from '../kernel/random.ts';

/** The eight steps, in the order of facings. Odd ones are diagonal. */
export const STEP_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

export function tileAt(terrain: Terrain, point: Point): number {
  return (point.y * terrain.width + point.x) | 0;
}

export function pointOf(terrain: Terrain, tile: number): Point {
  return { x: tile % terrain.width, y: (tile / terrain.width) | 0 };
}

/** Beyond the edge everything is blocked. */
export function flagsAt(terrain: Terrain, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= terrain.width || y >= terrain.height) return BLOCKED;
  return terrain.flags[y * terrain.width + x] ?? BLOCKED;
}

export function isOpen(terrain: Terrain, x: number, y: number): boolean {
  return (flagsAt(terrain, x, y) & BLOCKED) === 0;
}

export function isSafe(terrain: Terrain, point: Point): boolean {
  return (flagsAt(terrain, point.x, point.y) & SAFE) !== 0;
}

/** A diagonal step may not cut a blocked corner. */
export function canStep(terrain: Terrain, x: number, y: number, dx: number, dy: number): boolean {
  if (!isOpen(terrain, x + dx, y + dy)) return false;
  return dx === 0 || dy === 0 || (isOpen(terrain, x + dx, y) && isOpen(terrain, x, y + dy));
}

export function waterBeside(terrain: Terrain, point: Point): Point | null {
  for (let step = 0; step < 8; step++) {
    const x = point.x + (STEP_X[step] ?? 0);
    const y = point.y + (STEP_Y[step] ?? 0);
    if (flagsAt(terrain, x, y) & WATER) return { x, y };
  }
  return null;
}

/** The nearest tile that passes the test, searching outward in rings; by default, one where someone can stand. */
export function nearestTile(
  terrain: Terrain,
  around: Point,
  suits: (x: number, y: number) => boolean = (x, y) => isOpen(terrain, x, y),
  reach: number = Math.max(terrain.width, terrain.height),
): Point | null {
  const centre = { x: clamp(around.x, 0, terrain.width - 1), y: clamp(around.y, 0, terrain.height - 1) };
  for (let ring = 0; ring <= reach; ring++) {
    const found: Point[] = [];
    for (let dy = -ring; dy <= ring; dy++) {
      const stride = Math.abs(dy) === ring ? 1 : 2 * ring;
      for (let dx = -ring; dx <= ring; dx += stride) {
        if (suits(centre.x + dx, centre.y + dy)) found.push({ x: centre.x + dx, y: centre.y + dy });
      }
    }
    const best = nearest(centre, found);
    if (best) return best;
  }
  return null;
}

/** Some tile of the area where someone can stand, or the nearest to it. */
export function tileIn(terrain: Terrain, random: Random, { x1, y1, x2, y2 }: Area): Point {
  let tile = { x: x1, y: y1 };
  for (let attempt = 0; attempt < 16; attempt++) {
    tile = { x: between(random, x1, x2), y: between(random, y1, y2) };
    if (isOpen(terrain, tile.x, tile.y)) return tile;
  }
  return nearestTile(terrain, tile) ?? tile;
}
