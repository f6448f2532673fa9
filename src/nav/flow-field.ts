import { ROAD, type WorldMap } from '../content/world-map.ts';
import { power } from '../kernel/arithmetic.ts';
import type { Exits } from './exits.ts';
import { MAX_TILES } from './tile-heap.ts';

/** For each tile, the step that leads toward one goal. */
export type FlowField = Uint8Array;

const NO_STEP = 255;
const ROAD_TOLL = 2;
const FIELD_TOLL = 3;
const CAMP_TOLL = 9;
/** How far outside their camp monsters notice a passer-by. */
const CAMP_MARGIN = 6;

/** How much a traveller dislikes each tile: roads are best, and monsters' camps worst. */
export function tollsOf(map: WorldMap): Uint8Array {
  const tolls = map.flags.map((flags) => (flags & ROAD ? ROAD_TOLL : FIELD_TOLL));
  for (const spawn of map.spawns) {
    if (spawn.radius === 0) continue;
    const reach = Math.ceil(spawn.radius) + CAMP_MARGIN;
    for (let y = Math.max(0, spawn.y - reach); y <= Math.min(map.height - 1, spawn.y + reach); y++) {
      for (let x = Math.max(0, spawn.x - reach); x <= Math.min(map.width - 1, spawn.x + reach); x++) {
        if (power(x - spawn.x, 2) + power(y - spawn.y, 2) <= reach * reach) tolls[y * map.width + x] = CAMP_TOLL;
      }
    }
  }
  return tolls;
}

const costs = new Int32Array(MAX_TILES);
/** More than any step costs, so the open tiles fit into a ring of buckets, one for each cost. */
const BUCKETS = 64;
const buckets = Array.from({ length: BUCKETS }, (): number[] => []);

export function flowFieldTo({ masks, offsets }: Exits, tolls: Uint8Array, goal: number): FlowField {
  const field = new Uint8Array(masks.length).fill(NO_STEP);
  costs.fill(2 ** 30, 0, masks.length);
  costs[goal] = 0;
  buckets[0]?.push(goal);
  for (let reached = 0, open = 1; open > 0; reached++) {
    const bucket = buckets[reached % BUCKETS] ?? [];
    for (let tile = bucket.pop(); tile !== undefined; tile = bucket.pop()) {
      open--;
      if (costs[tile] !== reached) continue;
      const mask = masks[tile] ?? 0;
      const toll = tolls[tile] ?? 0;
      for (let step = 0; step < 8; step++) {
        if ((mask & (1 << step)) === 0) continue;
        const next = tile + (offsets[step] ?? 0);
        const cost = reached + toll * (step & 1 ? 7 : 5);
        if (cost >= (costs[next] ?? 0)) continue;
        costs[next] = cost;
        field[next] = (step + 4) & 7;
        buckets[cost % BUCKETS]?.push(next);
        open++;
      }
    }
  }
  return field;
}

/** The tiles from `start` down the field, first step first, until `arrived` or the field's goal. */
export function followField(
  { offsets }: Exits,
  field: FlowField,
  start: number,
  arrived: (tile: number) => boolean,
): number[] {
  const tiles: number[] = [];
  for (let tile = start; field[tile] !== NO_STEP && !arrived(tile); tiles.push(tile)) {
    tile += offsets[field[tile] ?? 0] ?? 0;
  }
  return tiles;
}
