import { MAX_MAP_SIDE } from '../content/world-map.ts';

export const MAX_TILES = MAX_MAP_SIDE * MAX_MAP_SIDE;

/** A binary heap of tiles by priority. Both are packed into one number, so ties fall to the lower tile. */
export class TileHeap {
  readonly #keys = new Float64Array(MAX_TILES * 4);
  size = 0;

  push(priority: number, tile: number): void {
    const keys = this.#keys;
    const key = priority * MAX_TILES + tile;
    let at = this.size++;
    while (at > 0) {
      const parent = keys[(at - 1) >> 1] ?? 0;
      if (parent <= key) break;
      keys[at] = parent;
      at = (at - 1) >> 1;
    }
    keys[at] = key;
  }

  pop(): number {
    const keys = this.#keys;
    const top = keys[0] ?? 0;
    const size = --this.size;
    const last = keys[size] ?? 0;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (keys[child + 1] ?? 0) < (keys[child] ?? 0)) child++;
      const lesser = keys[child] ?? 0;
      if (lesser >= last) break;
      keys[at] = lesser;
      at = child;
    }
    keys[at] = last;
    return top & (MAX_TILES - 1);
  }
}
