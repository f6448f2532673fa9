// What changes slowly across a chunk is worked out on a coarse grid, and interpolated for each pixel.
import type { Ground } from '../../../src/content/looks.ts';
import { saturate } from '../model/maths.ts';
import { noise } from '../model/noise.ts';
import { CHUNK, pixelToTile } from '../projection.ts';
import type { GroundMap } from '../subjects.ts';
import { depthAt, groundUnder, isWater } from './tiles.ts';

/** From the bottom up. Shallows count as water, and planks are laid afterward. */
const SURFACES = [
  'mud',
  'dirt',
  'sand',
  'ash',
  'field',
  'road',
  'rock',
  'cobble',
  'grass',
  'lush',
  'snow',
  'lava',
  'water',
  'darkness',
] as const satisfies Ground[];
export type Surface = (typeof SURFACES)[number];

/** How many pixels beyond the chunk a field reaches, for stones and tufts that straddle its edge. */
const OVERHANG = 32;
export const STEP = 4;
const NODES = (CHUNK + 2 * OVERHANG) / STEP + 1;
/** The side of the square of tiles that can affect a chunk. */
const WINDOW = 22;

/** A number for each pixel, counted from the chunk's corner. */
export class Field {
  readonly nodes = new Float32Array(NODES * NODES);

  at(x: number, y: number): number {
    const { nodes } = this;
    const node = ((y + OVERHANG) >> 2) * NODES + ((x + OVERHANG) >> 2);
    const across = (x & 3) / STEP;
    const upper = (nodes[node] ?? 0) * (1 - across) + (nodes[node + 1] ?? 0) * across;
    const lower = (nodes[node + NODES] ?? 0) * (1 - across) + (nodes[node + NODES + 1] ?? 0) * across;
    return upper + ((lower - upper) * (y & 3)) / STEP;
  }

  /** Whether it is 0 all over the square of `STEP` pixels with this corner. */
  isClear(x: number, y: number): boolean {
    const { nodes } = this;
    const node = ((y + OVERHANG) >> 2) * NODES + ((x + OVERHANG) >> 2);
    return !(nodes[node] || nodes[node + 1] || nodes[node + NODES] || nodes[node + NODES + 1]);
  }
}

export interface ChunkSamples {
  /** For each surface in the chunk, from the bottom up: its share of itself and all that lies under it. */
  surfaces: { surface: Surface; share: Field }[];
  /** From 0 in dark patches to 1 in light ones. */
  tone: Field;
  /** From 0 to 1 in smaller patches: where stones are worn, water glitters and lava runs hot. */
  wear: Field;
  depth: Field;
}

interface TileWindow {
  firstX: number;
  firstY: number;
  /** Indexes into `SURFACES`. */
  surfaces: Uint8Array;
  depths: Float32Array;
}

function readTiles(map: GroundMap, left: number, top: number): TileWindow {
  const centre = pixelToTile(left + CHUNK / 2, top + CHUNK / 2);
  const firstX = Math.round(centre.x) - WINDOW / 2;
  const firstY = Math.round(centre.y) - WINDOW / 2;
  const surfaces = new Uint8Array(WINDOW * WINDOW);
  const depths = new Float32Array(WINDOW * WINDOW);
  for (let tile = 0; tile < surfaces.length; tile++) {
    const x = firstX + (tile % WINDOW);
    const y = firstY + Math.floor(tile / WINDOW);
    const ground = groundUnder(map, x, y);
    surfaces[tile] = SURFACES.indexOf(ground === 'shallows' ? 'water' : ground);
    if (isWater(ground)) depths[tile] = depthAt(map, x, y);
  }
  return { firstX, firstY, surfaces, depths };
}

/** A quadratic B-spline's weight for the tile before, at or after the nearest. It rounds off the tiles' stairs. */
function spline(step: number, offset: number): number {
  return step === 0 ? 0.75 - offset * offset : 0.5 * (0.5 + step * offset) ** 2;
}

/** Adds each surface's weight at a point to `weights`, and returns the water's depth there. */
function weigh(tiles: TileWindow, x: number, y: number, weights: Float32Array): number {
  const column = Math.round(x);
  const row = Math.round(y);
  const nearest = (row - tiles.firstY) * WINDOW + column - tiles.firstX;
  let depth = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const weight = spline(dx, x - column) * spline(dy, y - row);
      const tile = nearest + dy * WINDOW + dx;
      const surface = tiles.surfaces[tile] ?? 0;
      weights[surface] = (weights[surface] ?? 0) + weight;
      depth += weight * (tiles.depths[tile] ?? 0);
    }
  }
  return depth;
}

export function sampleChunk(map: GroundMap, left: number, top: number): ChunkSamples {
  const tiles = readTiles(map, left, top);
  const surfaces = SURFACES.flatMap((surface, index) =>
    tiles.surfaces.includes(index) ? [{ surface, index, share: new Field() }] : [],
  );
  const tone = new Field();
  const wear = new Field();
  const depth = new Field();
  const weights = new Float32Array(SURFACES.length);
  for (let node = 0; node < NODES * NODES; node++) {
    const { x, y } = pixelToTile(
      left - OVERHANG + (node % NODES) * STEP,
      top - OVERHANG + Math.floor(node / NODES) * STEP,
    );
    const wanderX = noise(x * 0.9, y * 0.9) - 0.5;
    const wanderY = noise(x * 0.9 + 40, y * 0.9 + 17) - 0.5;
    tone.nodes[node] = saturate(
      noise(x * 0.17 + 9, y * 0.17) * 0.85 + noise(x * 0.55, y * 0.55) * 0.3 + wanderY * 0.12 - 0.07,
    );
    wear.nodes[node] = noise(x * 0.4 + 70, y * 0.4 + 30) * 0.75 + (wanderX + 0.5) * 0.25;
    depth.nodes[node] = weigh(tiles, x + wanderX * 0.55, y + wanderY * 0.55, weights);
    let beneath = 0;
    for (const { index, share } of surfaces) {
      const weight = weights[index] ?? 0;
      beneath += weight;
      if (weight > 0) share.nodes[node] = weight / beneath;
      weights[index] = 0;
    }
  }
  return { surfaces, tone, wear, depth };
}
