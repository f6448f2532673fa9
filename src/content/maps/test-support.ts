import type { Point } from '../../kernel/geometry.ts';
import { BLOCKED, type Terrain } from '../world-map.ts';

export function flagsOf({ width, height, flags }: Terrain, { x, y }: Point): number {
  return x < 0 || y < 0 || x >= width || y >= height ? BLOCKED : (flags[y * width + x] ?? BLOCKED);
}

export function tilesWhere({ width, height }: Terrain, test: (tile: Point) => unknown): Point[] {
  const tiles: Point[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (test({ x, y })) tiles.push({ x, y });
  return tiles;
}

/** What can be walked to, worked out without the code that is under test. */
export function floodFrom(terrain: Terrain, start: Point): (tile: Point) => boolean {
  const indexOf = ({ x, y }: Point): number => y * terrain.width + x;
  const reached = new Uint8Array(terrain.flags.length);
  const frontier = [start];
  for (let tile = frontier.pop(); tile; tile = frontier.pop()) {
    if (flagsOf(terrain, tile) & BLOCKED || reached[indexOf(tile)]) continue;
    reached[indexOf(tile)] = 1;
    const { x, y } = tile;
    frontier.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
  }
  return (tile) => reached[indexOf(tile)] === 1;
}
