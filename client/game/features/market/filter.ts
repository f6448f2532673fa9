import type { Codex } from '../../../../src/content/content.ts';
import type { Item } from '../../../../src/content/schema/items.ts';
import { isConsumable } from '../../../../src/rules/bag.ts';
import { suitsClass } from '../../../../src/rules/gear.ts';

export const CATEGORIES = ['all', 'material', 'buff', 'supply', 'weapon', 'armour', 'other'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Filter {
  text: string;
  category: Category;
  isForMe: boolean;
}

export interface Shopper {
  level: number;
  class: string;
  profession: string;
}

function categoryOf(item: Item): Category {
  if (item.kind === 'gear') return item.slot === 'weapon' ? 'weapon' : 'armour';
  if (isConsumable(item)) return 'supply';
  return item.kind === 'material' || item.kind === 'buff' ? item.kind : 'other';
}

function isUsable({ recipes }: Codex, shopper: Shopper, item: Item): boolean {
  if (item.level > shopper.level || item.kind === 'junk') return false;
  if (item.kind === 'gear') return suitsClass(item, shopper.class);
  return (
    item.kind !== 'material' ||
    [...recipes.values()].some(
      ({ profession, level, needs }) =>
        profession === shopper.profession && level <= shopper.level && Object.hasOwn(needs, item.id),
    )
  );
}

/** Without case and accents. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A search also finds what nobody deals in yet, so that it can be ordered. */
export function itemsFor(codex: Codex, shopper: Shopper, filter: Filter, isListed: (item: string) => boolean): Item[] {
  const words = folded(filter.text).split(/\s+/).filter(Boolean);
  return [...codex.items.values()].filter(
    (item) =>
      (words.length > 0 ? words.every((word) => folded(item.name).includes(word)) : isListed(item.id)) &&
      (filter.category === 'all' || categoryOf(item) === filter.category) &&
      (!filter.isForMe || isUsable(codex, shopper, item)),
  );
}
