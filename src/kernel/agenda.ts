import { NEVER } from './time.ts';

/**
 * Who is due at which tick. It is an index over times that the owner keeps in its state, so it is rebuilt on loading.
 * The times lie side by side: reading through them all costs less than keeping a queue in order.
 */
export class Agenda<T> {
  /** In rising order. The next two lists match it. */
  readonly #ids: number[] = [];
  readonly #entries: T[] = [];
  readonly #ticks: number[] = [];
  /** Nobody is due after this. */
  #latest: number = NEVER;
  /** The place of the entry that is being visited. */
  #cursor = -1;

  add(id: number, entry: T, tick: number): void {
    const at = this.#placeOf(id);
    this.#ids.splice(at, 0, id);
    this.#entries.splice(at, 0, entry);
    this.#ticks.splice(at, 0, NEVER);
    if (at <= this.#cursor) this.#cursor++;
    this.schedule(id, tick);
  }

  remove(id: number): void {
    const at = this.#placeOf(id);
    if (this.#ids[at] !== id) return;
    for (const list of [this.#ids, this.#entries, this.#ticks]) list.splice(at, 1);
    if (at <= this.#cursor) this.#cursor--;
  }

  /** Replaces its earlier time. An id that is not on the agenda is ignored. */
  schedule(id: number, tick: number): void {
    const at = this.#cursor >= 0 && this.#ids[this.#cursor] === id ? this.#cursor : this.#placeOf(id);
    if (this.#ids[at] !== id) return;
    this.#ticks[at] = tick;
    if (tick > this.#latest) this.#latest = tick;
  }

  /** In order of id. `visit` may change the agenda. */
  forEachDue(tick: number, visit: (entry: T) => void): void {
    if (tick > this.#latest) return;
    this.#cursor = this.#ticks.indexOf(tick);
    while (this.#cursor >= 0) {
      const entry = this.#entries[this.#cursor];
      if (entry) visit(entry);
      this.#cursor = this.#ticks.indexOf(tick, this.#cursor + 1);
    }
  }

  /** Where the id is, or would be. */
  #placeOf(id: number): number {
    const ids = this.#ids;
    let low = 0;
    for (let high = ids.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((ids[middle] ?? id) < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
