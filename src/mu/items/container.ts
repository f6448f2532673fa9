// A window with a grid of its own, to and from which a client moves items.
import type { Goods, Stack } from '../../protocol/goods.ts';
import { goodsText } from '../../rules/goods-text.ts';
import type { WorldContext } from '../session/world-context.ts';
import type { Size } from './item-grid.ts';
import { ItemGrid } from './item-grid.ts';

export const STORAGE = { bag: 0, trade: 1, vault: 2 };

/** What such a grid holds, by slot. */
export class GridSlots {
  readonly stacks = new Map<number, Stack>();
  readonly #rows: number;
  readonly #sizeOf: (stack: Stack) => Size;

  constructor(rows: number, sizeOf: (stack: Stack) => Size) {
    this.#rows = rows;
    this.#sizeOf = sizeOf;
  }

  /** Whether it would fit at that slot, once the slot `from` is empty. */
  fits(stack: Stack, to: number, from: number | null): boolean {
    return this.#gridWithout(from).fits(to, this.#sizeOf(stack));
  }

  /** Gives its slot, if there is room. */
  stow(stack: Stack): number | undefined {
    const slot = this.#gridWithout(null).stow(this.#sizeOf(stack));
    if (slot !== undefined) this.stacks.set(slot, stack);
    return slot;
  }

  #gridWithout(ignored: number | null): ItemGrid {
    const grid = new ItemGrid(this.#rows);
    for (const [slot, stack] of this.stacks) if (slot !== ignored) grid.put(slot, this.#sizeOf(stack));
    return grid;
  }
}

export interface Container {
  readonly storage: number;
  readonly slots: GridSlots;
  /** Each asks the realm, and says whether it has agreed. */
  putIn(stack: Stack): Promise<boolean>;
  takeOut(stack: Stack): Promise<boolean>;
}

/** With the real names and counts, which a client's pictures do not give. */
export function describeGoods({ content, engine }: WorldContext, goods: Goods): string {
  return goodsText(content, engine.settings.language, goods);
}
