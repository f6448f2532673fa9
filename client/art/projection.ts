import { PROP_SHAPES } from '../../src/content/looks.ts';
import type { Prop } from '../../src/content/world-map.ts';
import type { Point } from '../../src/kernel/geometry.ts';

export const TILE_WIDTH = 64;
export const TILE_HEIGHT = 32;
/** Pixels up the screen for one tile of height. */
export const RISE = 39.2;
/** The side of a square of painted ground, in pixels. Chunk `column, row` has its corner at `CHUNK` times that. */
export const CHUNK = 256;

/** Whole tile coordinates are tile centres. +x runs to the lower right of the screen, +y to the lower left. */
export function tileToPixel(x: number, y: number): Point {
  return { x: ((x - y) * TILE_WIDTH) / 2, y: ((x + y) * TILE_HEIGHT) / 2 };
}

/** Round the result to get the tile under a pixel. */
export function pixelToTile(x: number, y: number): Point {
  return { x: y / TILE_HEIGHT + x / TILE_WIDTH, y: y / TILE_HEIGHT - x / TILE_WIDTH };
}

/** The middle of a prop's footprint, in tiles, which is where its sprite is anchored. */
export function propCentre(prop: Prop): Point {
  const { width, depth } = PROP_SHAPES[prop.kind];
  const [alongX, alongY] = prop.turned ? [depth, width] : [width, depth];
  return { x: prop.x + (alongX - 1) / 2, y: prop.y + (alongY - 1) / 2 };
}

/** A minimap is the world's picture shrunk by this much, and anchored like it at tile 0, 0. */
export const MINIMAP_SCALE = 1 / 16;
