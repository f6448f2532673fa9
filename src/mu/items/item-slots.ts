import { type Content, entryOf } from '../../content/content.ts';
import { SLOTS, type Slot } from '../../content/schema/items.ts';
import type { MuNumbers } from '../../content/schema/mu.ts';
import { ticks } from '../../kernel/time.ts';
import type { Stack } from '../../protocol/goods.ts';
import type { SelfView } from '../../protocol/views.ts';
import { countIn } from '../../rules/bag.ts';
import { handFor, itemDataOf, muItemOf, shownCountOf } from '../mapping/numbers.ts';
import type { Dialect } from '../wire/dialect.ts';
import { EQUIPMENT } from '../wire/looks.ts';
import { ItemGrid, type Size } from './item-grid.ts';

export const FIRST_BAG_SLOT = 12;
const BAG_ROWS = 8;
/** For so long, a client may still show in a slot what has left it. */
export const LONGEST_LAG = ticks(2);
const WORN_AT: Record<Exclude<Slot, 'weapon'>, number> = {
  head: EQUIPMENT.helm,
  chest: EQUIPMENT.armor,
  feet: EQUIPMENT.boots,
  trinket: EQUIPMENT.pendant,
};

export interface Changes {
  removed: number[];
  recounted: number[];
  added: number[];
}

/**
 * What a client has in each of its slots. The realm's bag has no places, so they last only while the character is
 * online.
 */
export class ItemSlots {
  /** What lies in the window of a trade. It is still in the realm's bag. */
  setAside: readonly Stack[] = [];
  readonly #content: Content;
  readonly #dialect: Dialect;
  readonly #numbers: MuNumbers;
  readonly #slots = new Map<number, Stack>();
  /** What left each slot last without the client's doing. */
  readonly #departed = new Map<number, { item: string; tick: number }>();
  #deals = 0;

  constructor(content: Content, numbers: MuNumbers, dialect: Dialect) {
    this.#dialect = dialect;
    this.#content = content;
    this.#numbers = numbers;
  }

  get slots(): number[] {
    return [...this.#slots.keys()];
  }

  at(slot: number): Stack | undefined {
    return this.#slots.get(slot);
  }

  /** What the player sees in a slot of the bag, and so all that a request may take. Undefined if that is in doubt. */
  shownAt(slot: number, tick: number): Stack | undefined {
    const [stack, departed] = [this.at(slot), this.#departed.get(slot)];
    if (!stack || slot < FIRST_BAG_SLOT) return undefined;
    if (departed && departed.item !== stack.item && tick - departed.tick < LONGEST_LAG) return undefined;
    return { item: stack.item, count: shownCountOf(entryOf(this.#content.items, stack.item), stack.count) };
  }

  /** Empty for no stack. */
  dataOf(stack: Stack | undefined): Buffer {
    if (!stack) return Buffer.alloc(0);
    return itemDataOf(this.#dialect, this.#numbers, entryOf(this.#content.items, stack.item), stack.count);
  }

  dataAt(slot: number): Buffer {
    return this.dataOf(this.at(slot));
  }

  /** Where it is worn, if it is gear. */
  placeOf(id: string): { slot: Slot; at: number } | null {
    const item = entryOf(this.#content.items, id);
    if (item.kind !== 'gear') return null;
    return {
      slot: item.slot,
      at: item.slot === 'weapon' ? handFor(muItemOf(this.#numbers, item).item.group) : WORN_AT[item.slot],
    };
  }

  /** Whether it would fit into the bag at that slot, once the slot `from` is empty. */
  fits(stack: Stack, to: number, from: number | null): boolean {
    return this.#bagWithout(from).fits(to - FIRST_BAG_SLOT, this.sizeOf(stack));
  }

  put(slot: number, stack: Stack): void {
    this.#slots.set(slot, { item: stack.item, count: slot < FIRST_BAG_SLOT ? 1 : stack.count });
  }

  remove(slot: number): void {
    this.#slots.delete(slot);
  }

  /** Gives its slot, unless it is in the bag already or there is no room. */
  stow(stack: Stack): number | undefined {
    if (this.#isInBag(stack.item)) return undefined;
    const cell = this.#bagWithout(null).stow(this.sizeOf(stack));
    if (cell !== undefined) this.#slots.set(FIRST_BAG_SLOT + cell, { ...stack });
    return cell === undefined ? undefined : FIRST_BAG_SLOT + cell;
  }

  /** A request has a reply of its own, so nothing is brought up to date until it is answered. */
  async during(deal: () => Promise<void>): Promise<void> {
    this.#deals++;
    try {
      await deal();
    } finally {
      this.#deals--;
    }
  }

  /** Makes the slots agree with what the character has. */
  update({ bag: carried, gear }: SelfView, tick: number): Changes {
    const changes: Changes = { removed: [], recounted: [], added: [] };
    if (this.#deals > 0) return changes;
    const bag = carried
      .map(({ item, count }) => ({ item, count: count - countIn(this.setAside, item) }))
      .filter(({ count }) => count > 0);
    const worn = new Map(SLOTS.flatMap((slot) => gear[slot] ?? []).map((item) => [this.placeOf(item)?.at ?? 0, item]));
    const seen = new Set<string>();
    for (const [slot, stack] of this.#slots) {
      const inBag = slot >= FIRST_BAG_SLOT;
      const count = inBag
        ? seen.has(stack.item)
          ? 0
          : countIn(bag, stack.item)
        : Number(worn.get(slot) === stack.item);
      if (inBag) seen.add(stack.item);
      if (count === stack.count) continue;
      stack.count = count;
      if (count === 0) {
        this.remove(slot);
        this.#departed.set(slot, { item: stack.item, tick });
      }
      changes[count === 0 ? 'removed' : 'recounted'].push(slot);
    }
    for (const [slot, item] of worn) {
      if (this.#slots.has(slot)) continue;
      this.#slots.set(slot, { item, count: 1 });
      changes.added.push(slot);
    }
    changes.added.push(...bag.flatMap((stack) => (seen.has(stack.item) ? [] : (this.stow(stack) ?? []))));
    return changes;
  }

  #isInBag(item: string): boolean {
    return [...this.#slots].some(([slot, stack]) => slot >= FIRST_BAG_SLOT && stack.item === item);
  }

  sizeOf({ item }: Stack): Size {
    return muItemOf(this.#numbers, entryOf(this.#content.items, item)).size;
  }

  #bagWithout(ignored: number | null): ItemGrid {
    const grid = new ItemGrid(BAG_ROWS);
    for (const [slot, stack] of this.#slots) {
      if (slot >= FIRST_BAG_SLOT && slot !== ignored) grid.put(slot - FIRST_BAG_SLOT, this.sizeOf(stack));
    }
    return grid;
  }
}
