import type { Point } from './geometry.ts';
import { insertById, removeFrom } from './sorted.ts';

const CELL_BITS = 3;
export const CELL_TILES = 1 << CELL_BITS;

/** V8 may have boxed a whole number that came from another point, and each reading would then be a trip to memory. */
function place(thing: Point, x: number, y: number): void {
  thing.x = x | 0;
  thing.y = y | 0;
}

/** Finds things near a tile. The order of its answers depends only on where things are, and on their ids. */
export class SpatialGrid<T extends Point & { id: number }> {
  readonly columns: number;
  readonly rows: number;
  /** Most cells stay empty, and have no list. */
  readonly #cells: (T[] | null)[];

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL_TILES);
    this.rows = Math.ceil(height / CELL_TILES);
    this.#cells = Array.from({ length: this.columns * this.rows }, () => null);
  }

  cellOf(x: number, y: number): number {
    return (y >> CELL_BITS) * this.columns + (x >> CELL_BITS);
  }

  inCell(cell: number): readonly T[] {
    return this.#cells[cell] ?? [];
  }

  add(thing: T): void {
    place(thing, thing.x, thing.y);
    const cell = this.cellOf(thing.x, thing.y);
    const things = this.#cells[cell];
    if (things) insertById(things, thing);
    else if (things === null) this.#cells[cell] = [thing];
  }

  remove(thing: T): void {
    const cell = this.cellOf(thing.x, thing.y);
    const things = this.#cells[cell];
    if (!things) return;
    removeFrom(things, thing);
    if (things.length === 0) this.#cells[cell] = null;
  }

  move(thing: T, x: number, y: number): void {
    const changesCell = this.cellOf(x, y) !== this.cellOf(thing.x, thing.y);
    if (changesCell) this.remove(thing);
    place(thing, x, y);
    if (changesCell) this.add(thing);
  }

  /** Everything within `tiles` in a straight line. */
  near({ x, y }: Point, tiles: number): T[] {
    const found: T[] = [];
    const reach = Math.floor(tiles);
    const firstColumn = Math.max(0, (x - reach) >> CELL_BITS);
    const lastColumn = Math.min(this.columns - 1, (x + reach) >> CELL_BITS);
    const lastRow = Math.min(this.rows - 1, (y + reach) >> CELL_BITS);
    for (let row = Math.max(0, (y - reach) >> CELL_BITS); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const things = this.#cells[row * this.columns + column];
        if (!things) continue;
        for (const thing of things) {
          const dx = thing.x - x;
          const dy = thing.y - y;
          if (dx * dx + dy * dy <= tiles * tiles) found.push(thing);
        }
      }
    }
    return found;
  }
}
