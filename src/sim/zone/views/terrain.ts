// The ground around a character, as text.

import type { WorldMap } from '../../../content/world-map.ts';
import { cached } from '../../../kernel/cached.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { isOpen, isSafe } from '../../../nav/grid.ts';
import type { Zone } from '../zone.ts';

/** Along each axis. */
export const TERRAIN_TILES = 12;
const MARGIN = '#'.repeat(TERRAIN_TILES);

/** One letter a tile: `#` is blocked, `.` open, and `s` open and safe. `x` and `y` are those of the first letter. */
export interface TerrainView extends Point {
  rows: string[];
}

const rowsByMap = new WeakMap<WorldMap, string[]>();

function rowsOf(map: WorldMap): string[] {
  const letterAt = (x: number, y: number): string => (!isOpen(map, x, y) ? '#' : isSafe(map, { x, y }) ? 's' : '.');
  return Array.from(
    { length: map.height },
    (_, y) => MARGIN + Array.from({ length: map.width }, (_tile, x) => letterAt(x, y)).join('') + MARGIN,
  );
}

/** With closed gates in it. Beyond the map's edge, all is blocked. */
export function terrainAround({ map }: Zone, centre: Point): TerrainView {
  const rows = cached(rowsByMap, map, rowsOf);
  const [x, y, side] = [Math.round(centre.x), Math.round(centre.y), 2 * TERRAIN_TILES + 1];
  return {
    x: x - TERRAIN_TILES,
    y: y - TERRAIN_TILES,
    rows: Array.from(
      { length: side },
      (_, row) => rows[y - TERRAIN_TILES + row]?.slice(x, x + side) ?? '#'.repeat(side),
    ),
  };
}
