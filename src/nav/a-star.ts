import type { Exits } from './exits.ts';
import { MAX_TILES, TileHeap } from './tile-heap.ts';

export interface Search {
  /** Last step first; null if no way was found. */
  path: number[] | null;
  /** Tiles looked at. Budgets count this. */
  work: number;
}

// Scratch space that every search reuses. Stamps tell this search's entries from older ones.
const costs = new Int32Array(MAX_TILES);
const cameFrom = new Uint16Array(MAX_TILES);
const seenIn = new Uint32Array(MAX_TILES);
const closedIn = new Uint32Array(MAX_TILES);
const open = new TileHeap();
let stamp = 0;

/** Among equal totals, the tile nearer the goal comes first. */
const TIE_BREAK = 4096;

/** A shortest way, given up after `limit` tiles. */
export function findPath({ width, masks, offsets }: Exits, start: number, goal: number, limit: number): Search {
  const goalX = goal % width;
  const goalY = (goal / width) | 0;
  if (++stamp === 2 ** 30) {
    stamp = 1;
    seenIn.fill(0);
    closedIn.fill(0);
  }
  open.size = 0;
  open.push(0, start);
  costs[start] = 0;
  seenIn[start] = stamp;
  let work = 0;
  while (open.size > 0 && work < limit) {
    const tile = open.pop();
    if (tile === goal) return { path: trace(start, goal), work };
    if (closedIn[tile] === stamp) continue;
    closedIn[tile] = stamp;
    work++;
    const mask = masks[tile] ?? 0;
    const soFar = costs[tile] ?? 0;
    for (let step = 0; step < 8; step++) {
      if ((mask & (1 << step)) === 0) continue;
      const next = tile + (offsets[step] ?? 0);
      const cost = soFar + (step & 1 ? 14 : 10);
      if (seenIn[next] === stamp && (costs[next] ?? 0) <= cost) continue;
      seenIn[next] = stamp;
      costs[next] = cost;
      cameFrom[next] = tile;
      const dx = Math.abs((next % width) - goalX);
      const dy = Math.abs(((next / width) | 0) - goalY);
      const estimate = 10 * Math.max(dx, dy) + 4 * Math.min(dx, dy);
      open.push((cost + estimate) * TIE_BREAK + estimate, next);
    }
  }
  return { path: null, work };
}

function trace(start: number, goal: number): number[] {
  const path: number[] = [];
  for (let tile = goal; tile !== start; tile = cameFrom[tile] ?? start) path.push(tile);
  return path;
}
