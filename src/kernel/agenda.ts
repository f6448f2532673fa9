import { EMPTY } from './empty.ts';

/**
 * Which ids are due at which tick: a timer wheel with one slot for each tick that is asked for.
 * It is an index over wake-up times that the owner keeps in its state, so it is rebuilt on loading and never saved.
 * Entries are not cancelled; the owner skips those whose time has changed, or that have left.
 */
export class Agenda {
  readonly #slots = new Map<number, number[]>();

  add(tick: number, id: number): void {
    const ids = this.#slots.get(tick);
    if (!ids) {
      this.#slots.set(tick, [id]);
      return;
    }
    // Kept in order, so that the order of additions cannot matter.
    let at = ids.length;
    for (; at > 0 && (ids[at - 1] ?? 0) > id; at--) ids[at] = ids[at - 1] ?? 0;
    ids[at] = id;
  }

  /** In rising order. What was added twice comes twice. */
  take(tick: number): readonly number[] {
    const ids = this.#slots.get(tick);
    if (!ids) return EMPTY;
    this.#slots.delete(tick);
    return ids;
  }
}
