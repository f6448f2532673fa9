// What can be walked to, and what follows from it.
import { nearest, type Point } from '../../kernel/geometry.ts';
import { BLOCKED } from '../world-map.ts';
import type { Canvas } from './canvas.ts';
import type { Location } from './locations/location.ts';
import { MapError } from './map-error.ts';

export type Reach = (tile: Point) => boolean;

/** Nobody may cut a blocked corner, so diagonal steps reach nothing that straight ones do not. */
export function reachFrom(canvas: Canvas, starts: readonly Point[]): Reach {
  const { width, flags } = canvas;
  const reached = new Uint8Array(flags.length);
  const frontier: number[] = [];
  const visit = (index: number): void => {
    if (index < 0 || index >= flags.length || reached[index] || (flags[index] ?? 0) & BLOCKED) return;
    reached[index] = 1;
    frontier.push(index);
  };
  for (const start of starts) visit(canvas.index(start));
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    if (index % width > 0) visit(index - 1);
    if (index % width < width - 1) visit(index + 1);
    visit(index - width);
    visit(index + width);
  }
  return (tile) => reached[canvas.index(tile)] === 1;
}

export function requireReachable(canvas: Canvas, locations: readonly Location[], reach: Reach): void {
  const [first, ...others] = locations.flatMap(({ path, spots = [], stops = [], npcs = [], spawns = [], stands }) => {
    const lost = [...(stands ? [stands] : []), ...spots, ...stops, ...npcs, ...spawns].find((tile) => !reach(tile));
    if (!lost) return [];
    const cause = canvas.walkable(lost)
      ? 'cannot be reached on foot from the entry'
      : 'is blocked by water, lava, a prop or the rim';
    const open = nearest(lost, canvas.tiles.filter(reach));
    return new MapError(
      path,
      `the tile ${lost.x},${lost.y} ${cause}${open ? `; the nearest that can be reached is ${open.x},${open.y}` : ''}`,
    );
  });
  // From an entry that is blocked, nothing can be reached, and that is one mistake.
  if (first) throw new MapError(first.path, first.message, canvas.tiles.some(reach) ? others : []);
}

/** Blocks the nooks that nobody can walk to, so that nobody is ever put down in one. */
export function sealNooks(canvas: Canvas, kept: Reach): void {
  for (const tile of canvas.tiles) {
    if (kept(tile) || !canvas.walkable(tile)) continue;
    if (canvas.groundAt(tile) === 'shallows') canvas.paint(tile, 'water');
    else canvas.flag(tile, BLOCKED);
  }
}
