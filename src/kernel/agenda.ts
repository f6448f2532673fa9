const NOTHING: readonly never[] = [];

interface Slot<T> {
  /** Beside the things, so that sorting one in does not have to look at the others. */
  ids: number[];
  things: T[];
}

/**
 * What is due at which tick: a timer wheel with one slot for each tick that is asked for.
 * It is an index over wake-up times that the owner keeps in its state, so it is rebuilt on loading and never saved.
 * Entries are not cancelled; the owner skips those whose time has changed, or that have left.
 */
export class Agenda<T> {
  readonly #slots = new Map<number, Slot<T>>();

  add(tick: number, id: number, thing: T): void {
    const slot = this.#slots.get(tick);
    if (!slot) {
      this.#slots.set(tick, { ids: [id], things: [thing] });
      return;
    }
    // Kept in order of id, so that the order of additions cannot matter.
    const { ids, things } = slot;
    let at = ids.length;
    for (; at > 0 && (ids[at - 1] ?? 0) > id; at--) {
      ids[at] = ids[at - 1] ?? 0;
      things[at] = things[at - 1] ?? thing;
    }
    ids[at] = id;
    things[at] = thing;
  }

  /** In rising order of id. What was added twice comes twice. */
  take(tick: number): readonly T[] {
    const slot = this.#slots.get(tick);
    if (!slot) return NOTHING;
    this.#slots.delete(tick);
    return slot.things;
  }
}
