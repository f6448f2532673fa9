/** For each cell of a zone, how many characters are within so many cells of it. */
export class Presence {
  readonly #counts: Int32Array;
  readonly #columns: number;
  readonly #rows: number;
  readonly #reach: number;
  readonly #onFirst: (cell: number) => void;

  /** `onFirst` is told of each cell whose count rises from none. */
  constructor({ columns, rows }: { columns: number; rows: number }, reach: number, onFirst: (cell: number) => void) {
    this.#counts = new Int32Array(columns * rows);
    this.#columns = columns;
    this.#rows = rows;
    this.#reach = reach;
    this.#onFirst = onFirst;
  }

  at(cell: number): number {
    return this.#counts[cell] ?? 0;
  }

  count(centre: number, change: 1 | -1): void {
    const [columns, reach, counts] = [this.#columns, this.#reach, this.#counts];
    const column = centre % columns;
    const row = (centre - column) / columns;
    for (let y = Math.max(0, row - reach); y <= Math.min(this.#rows - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++) {
        const cell = y * columns + x;
        const before = counts[cell] ?? 0;
        counts[cell] = before + change;
        if (before === 0) this.#onFirst(cell);
      }
    }
  }
}
