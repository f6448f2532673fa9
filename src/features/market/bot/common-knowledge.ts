// What every player can work out from the vendors' prices and the recipes.

import { type Content, entryOf } from '../../../content/content.ts';
import type { Item, Recipe } from '../../../content/schema/items.ts';
import { cached } from '../../../kernel/cached.ts';
import { isConsumable, isLuxury } from '../../../rules/bag.ts';
import { marketSquaresOf } from '../../../rules/market-square.ts';
import { sellingPrice } from '../../../rules/prices.ts';

export interface Bounds {
  /** The most that vendors pay for a piece, as it is or made into something else. No bot sells for less. */
  floor: number;
  /** The least for which vendors supply a piece, as it is or as ingredients. No bot pays as much. */
  ceiling: number;
  /** What a bot expects that has never dealt in it. */
  guess: number;
  isSoldByVendors: boolean;
  /** Whether anyone can use it. */
  isUseful: boolean;
}

/** Of the vendors' asking price. */
const GUESS = 0.6;
const CRAFTERS_MARGIN = 1.15;
/** Recipes are followed through this many steps. */
const LONGEST_CHAIN = 4;

function soldByVendors({ npcs, items }: Content): Set<string> {
  const vendors = [...npcs.values()].flatMap(({ vendor }) => vendor ?? []);
  const outfits = vendors.some((vendor) => vendor.outfits)
    ? [...items.values()].filter((item) => item.kind === 'gear' && item.quality === 'common' && !item.boss)
    : [];
  return new Set([...vendors.flatMap(({ sells }) => sells), ...outfits.map(({ id }) => id)]);
}

function isUseful({ recipes, siege }: Content, item: Item): boolean {
  if (isConsumable(item)) return !isLuxury(item);
  if (item.kind === 'gear') return item.quality !== 'common';
  if (item.kind === 'buff' || item.id === siege?.jewel) return true;
  return [...recipes.values()].some(({ needs }) => Object.hasOwn(needs, item.id));
}

function follow(content: Content, table: Map<string, Bounds>, { needs, makes, count }: Recipe): void {
  const product = entryOf(table, makes);
  const inputs = Object.entries(needs).map(([id, pieces]) => ({
    pieces,
    item: entryOf(content.items, id),
    bounds: entryOf(table, id),
  }));
  const sum = (price: (input: (typeof inputs)[number]) => number): number =>
    inputs.reduce((total, input) => total + input.pieces * price(input), 0);
  product.ceiling = Math.min(product.ceiling, Math.floor(sum(({ bounds }) => bounds.ceiling) / count));
  const cost = sum(({ item, bounds }) => (bounds.isSoldByVendors ? item.price : bounds.guess));
  product.guess = Math.max(product.guess, (CRAFTERS_MARGIN * cost) / count);

  // What a vendor pays for the product, beyond what vendors supply for it, is shared among the other ingredients.
  const rest = product.floor * count - sum(({ item, bounds }) => (bounds.isSoldByVendors ? item.price : 0));
  const shares = sum(({ item, bounds }) => (bounds.isSoldByVendors ? 0 : Math.max(1, item.price)));
  for (const { item, bounds } of inputs)
    if (!bounds.isSoldByVendors)
      bounds.floor = Math.max(bounds.floor, Math.ceil((rest * Math.max(1, item.price)) / shares));
}

function tableOf(content: Content): Map<string, Bounds> {
  const sold = soldByVendors(content);
  const table = new Map<string, Bounds>();
  for (const item of content.items.values()) {
    const isSoldByVendors = sold.has(item.id);
    table.set(item.id, {
      floor: sellingPrice(item),
      ceiling: isSoldByVendors ? item.price : Number.POSITIVE_INFINITY,
      guess: Math.max(1, GUESS * item.price),
      isSoldByVendors,
      isUseful: isUseful(content, item),
    });
  }
  for (let step = 0; step < LONGEST_CHAIN; step++)
    for (const recipe of content.recipes.values()) follow(content, table, recipe);
  for (const bounds of table.values()) bounds.guess = Math.min(bounds.ceiling, Math.max(bounds.guess, bounds.floor));
  return table;
}

const tables = new WeakMap<Content, Map<string, Bounds>>();
const markets = new WeakMap<Content, boolean>();

export function boundsOf(content: Content, item: string): Readonly<Bounds> {
  return entryOf(cached(tables, content, tableOf), item);
}

export function hasMarket(content: Content): boolean {
  return cached(markets, content, ({ maps }) => [...maps.values()].some((map) => marketSquaresOf(map).length > 0));
}
