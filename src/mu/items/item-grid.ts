export interface Size {
  width: number;
  height: number;
}

const COLUMNS = 8;

/** A client's grid of eight columns, in which an item covers several cells. An item's slot is its first cell. */
export class ItemGrid {
  readonly #rows: number;
  readonly #taken = new Set<number>();

  constructor(rows: number) {
    this.#rows = rows;
  }

  fits(cell: number, size: Size): boolean {
    const isInside =
      cell >= 0 && (cell % COLUMNS) + size.width <= COLUMNS && Math.floor(cell / COLUMNS) + size.height <= this.#rows;
    return isInside && cellsUnder(cell, size).every((other) => !this.#taken.has(other));
  }

  put(cell: number, size: Size): void {
    for (const other of cellsUnder(cell, size)) this.#taken.add(other);
  }

  /** Puts it in the first place with room, if there is one. */
  stow(size: Size): number | undefined {
    for (let cell = 0; cell < this.#rows * COLUMNS; cell++) {
      if (!this.fits(cell, size)) continue;
      this.put(cell, size);
      return cell;
    }
    return undefined;
  }
}

function cellsUnder(cell: number, { width, height }: Size): number[] {
  return Array.from({ length: width * height }, (_, at) => cell + (at % width) + COLUMNS * Math.floor(at / width));
}
