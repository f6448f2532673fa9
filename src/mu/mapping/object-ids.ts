/** Every client is told that its own character has this id. */
export const OWN_ID = 0x200;
/** Things on the ground have the ids below that, and all else those above it. */
const LAST_ID = 0x7fff;

/** The short ids by which one client knows the realm's entities. When they run out, the longest unused is taken back. */
export class ObjectIds {
  /** In the order of their last use. */
  readonly #lent = new Map<number, number>();
  readonly #pinned = new Map<number, number>();
  readonly #entities = new Map<number, number>();
  readonly #first: number;
  readonly #count: number;

  constructor(first = OWN_ID + 1, last = LAST_ID) {
    this.#first = first;
    this.#count = last - first + 1;
  }

  /** For an id that a client has built in. It must lie outside the range that is lent. */
  pin(entity: number, object: number): void {
    this.#pinned.set(entity, object);
    this.#entities.set(object, entity);
  }

  of(entity: number): number {
    const pinned = this.#pinned.get(entity);
    if (pinned !== undefined) return pinned;
    const object = this.#lent.get(entity) ?? this.#free();
    this.#lent.delete(entity);
    this.#lent.set(entity, object);
    this.#entities.set(object, entity);
    return object;
  }

  /** The top bit of an id is a flag. */
  entity(object: number): number | undefined {
    return this.#entities.get(object & LAST_ID);
  }

  #free(): number {
    const [oldest] = this.#lent;
    if (!oldest || this.#lent.size < this.#count) return this.#first + this.#lent.size;
    this.#lent.delete(oldest[0]);
    return oldest[1];
  }
}
