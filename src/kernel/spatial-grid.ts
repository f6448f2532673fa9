import type { Point } from './geometry.ts';
import { insertById, removeFrom } from './sorted.ts';

const CELL_BITS = 3;
export const CELL_TILES = 1 << CELL_BITS;

/** Finds things near a tile. The order of its answers depends only on where things are, and on their ids. */
export class SpatialGrid<T extends Point & { id: number }> {
  readonly columns: number;
  readonly rows: number;
  readonly #cells: T[][];

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL_TILES);
    this.rows = Math.ceil(height / CELL_TILES);
    this.#cells = Array.from({ length: this.columns * this.rows }, () => []);
  }

  cellOf(x: number, y: number): number {
    return (y >> CELL_BITS) * this.columns + (x >> CELL_BITS);
  }

  inCell(cell: number): readonly T[] {
    return this.#cells[cell] ?? [];
  }

  add(thing: T): void {
    insertById(this.#cells[this.cellOf(thing.x, thing.y)] ?? [], thing);
  }

  remove(thing: T): void {
    removeFrom(this.#cells[this.cellOf(thing.x, thing.y)] ?? [], thing);
  }

  move(thing: T, x: number, y: number): void {
    const changesCell = this.cellOf(x, y) !== this.cellOf(thing.x, thing.y);
    if (changesCell) this.remove(thing);
    thing.x = x;
    thing.y = y;
    if (changesCell) this.add(thing);
  }

  /** Everything within `tiles` in a straight line. */
  near(centre: Point, tiles: number): T[] {
    const found: T[] = [];
    const reach = Math.floor(tiles);
    const firstColumn = Math.max(0, (centre.x - reach) >> CELL_BITS);
    const lastColumn = Math.min(this.columns - 1, (centre.x + reach) >> CELL_BITS);
    const lastRow = Math.min(this.rows - 1, (centre.y + reach) >> CELL_BITS);
    for (let row = Math.max(0, (centre.y - reach) >> CELL_BITS); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const thing of this.inCell(row * this.columns + column)) {
          const dx = thing.x - centre.x;
          const dy = thing.y - centre.y;
          if (dx * dx + dy * dy <= tiles * tiles) found.push(thing);
        }
      }
    }
    return found;
  }
}
