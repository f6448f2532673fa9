import type { Item } from '../content/schema/items.ts';
import type { Stack } from '../protocol/goods.ts';

/** A bag holds this many kinds of item, and any number of each. */
export const BAG_SLOTS = 24;

export function countIn(bag: readonly Stack[], item: string): number {
  for (const stack of bag) if (stack.item === item) return stack.count;
  return 0;
}

export function hasRoomFor(bag: readonly Stack[], items: readonly string[]): boolean {
  const newKinds = items.filter((item, index) => items.indexOf(item) === index && countIn(bag, item) === 0);
  return bag.length + newKinds.length <= BAG_SLOTS;
}

export function holdsAll(bag: readonly Stack[], needs: Record<string, number>): boolean {
  for (const item in needs) if (countIn(bag, item) < (needs[item] ?? 0)) return false;
  return true;
}

/** Adds, or with a negative count takes away. The caller has checked room and supply. */
export function changeBag(bag: Stack[], item: string, count: number): void {
  const stack = bag.find((candidate) => candidate.item === item);
  if (!stack) {
    bag.push({ item, count });
    return;
  }
  stack.count += count;
  if (stack.count === 0) bag.splice(bag.indexOf(stack), 1);
}

export type Consumable = Extract<Item, { restores: number }>;

export function isConsumable(item: Item): item is Consumable {
  return item.kind === 'food' || item.kind === 'drink' || item.kind === 'potion';
}

export function isLuxury(item: Item): boolean {
  return (item.kind === 'food' || item.kind === 'drink') && item.luxury;
}
