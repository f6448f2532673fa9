import type { Terrain } from '../content/world-map.ts';
import { canStep, isOpen, STEP_X, STEP_Y } from './grid.ts';

/** A terrain prepared for searching. */
export interface Exits {
  width: number;
  /** For each tile, one bit for each of the eight steps that can be taken from it. */
  masks: Uint8Array;
  /** What each step adds to a tile's index. */
  offsets: Int32Array;
}

export function exitsOf(terrain: Terrain): Exits {
  const { width, height } = terrain;
  const masks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isOpen(terrain, x, y)) continue;
      let mask = 0;
      for (let step = 0; step < 8; step++) {
        if (canStep(terrain, x, y, STEP_X[step] ?? 0, STEP_Y[step] ?? 0)) mask |= 1 << step;
      }
      masks[y * width + x] = mask;
    }
  }
  return { width, masks, offsets: Int32Array.from(STEP_X, (dx, step) => (STEP_Y[step] ?? 0) * width + dx) };
}

/** Numbers the connected regions from 1, so that an unreachable goal needs no search. Tiles with no exit get 0. */
export function regionsOf({ masks, offsets }: Exits): Uint16Array {
  const regions = new Uint16Array(masks.length);
  let count = 0;
  for (let seed = 0; seed < masks.length; seed++) {
    if (regions[seed] || !masks[seed]) continue;
    regions[seed] = ++count;
    const frontier = [seed];
    for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
      for (let step = 0; step < 8; step++) {
        const next = tile + (offsets[step] ?? 0);
        if (((masks[tile] ?? 0) & (1 << step)) === 0 || regions[next]) continue;
        regions[next] = count;
        frontier.push(next);
      }
    }
  }
  return regions;
}
