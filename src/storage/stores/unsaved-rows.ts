/**
 * Rows of a table that is only added to. They are written in the transaction of the first snapshot that covers their
 * tick, and a recovery makes the later ones again from the journal. So each is stored exactly once.
 */
export class UnsavedRows<Row extends { tick: number }> {
  #rows: Row[] = [];

  get all(): readonly Row[] {
    return this.#rows;
  }

  add(rows: readonly Row[]): void {
    for (const row of rows) this.#rows.push(row);
  }

  upTo(snapshotTick: number): Row[] {
    return this.#rows.filter(({ tick }) => tick <= snapshotTick);
  }

  /** When that transaction is committed. */
  markSaved(snapshotTick: number): void {
    this.#rows = this.#rows.filter(({ tick }) => tick > snapshotTick);
  }
}
