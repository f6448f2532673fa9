const NOTHING: readonly number[] = [];

/**
 * Which ids are due at which tick: a timer wheel with one slot for each tick that is asked for.
 * It is an index over wake-up times that the owner keeps in its state, so it is rebuilt on loading and never saved.
 * Entries are not cancelled; the owner skips those whose time has changed.
 */
export class Agenda {
  readonly #slots = new Map<number, number[]>();

  add(tick: number, id: number): void {
    const slot = this.#slots.get(tick);
    if (!slot) {
      this.#slots.set(tick, [id]);
      return;
    }
    // Kept in order of id, so that the order of additions cannot matter.
    let at = slot.length;
    slot.push(id);
    for (; at > 0 && (slot[at - 1] ?? 0) > id; at--) slot[at] = slot[at - 1] ?? 0;
    slot[at] = id;
  }

  /** In rising order. An id that was added twice comes twice. */
  take(tick: number): readonly number[] {
    const slot = this.#slots.get(tick);
    if (!slot) return NOTHING;
    this.#slots.delete(tick);
    return slot;
  }
}
