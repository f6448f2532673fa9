// How much of each thing a bot likes to have, and what it holds back from vendors.
import { entryOf } from '../../../content/content.ts';
import type { Item, Recipe } from '../../../content/schema/items.ts';
import type { Stack } from '../../../protocol/goods.ts';
import type { Consumable } from '../../../rules/bag.ts';
import { countIn, isConsumable, isLuxury } from '../../../rules/bag.ts';
import { sellingPrice } from '../../../rules/prices.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { bestOf, SUPPLIES } from '../../../sim/bots/pilot/goods/belongings.ts';
import { beliefOf, NET_SHARE } from './beliefs.ts';
import { boundsOf, hasMarket } from './common-knowledge.ts';
import { staplesOf } from './staples.ts';

/** For some hours in the field. */
export const STOCKS: Partial<Record<Item['kind'], number>> = { buff: 8, potion: 6, food: 12, drink: 12 };
/** It keeps the ingredients for so many crafts of a supply. */
export const BATCH = 10;
/** Of what it does not produce itself, it buys up to this many times its usual stock at a fair price. */
const HOARD = 2;
const MOST_WITHHELD = 6;
/** The market has to promise this many times what a vendor pays. */
const WORTH_CARRYING = 1.15;

export function venturesOf({ context: { content }, self, pilot }: Bot): readonly Recipe[] {
  const { recipes, repertoire } = staplesOf(content, self);
  const sideline = content.recipes.get(pilot.trader.sideline ?? '');
  return sideline && repertoire.includes(sideline) && !recipes.includes(sideline) ? [...recipes, sideline] : recipes;
}

export function batchOf({ context }: Bot, { makes }: Recipe): number {
  return entryOf(context.content.items, makes).kind === 'gear' ? 1 : BATCH;
}

/** What it uses up between two trips to the market, as a supply or as an ingredient. */
export function usualStockOf(bot: Bot, item: Item): number {
  let count = staplesOf(bot.context.content, bot.self).supplies.includes(item) ? (STOCKS[item.kind] ?? 0) : 0;
  for (const recipe of venturesOf(bot))
    if (Object.hasOwn(recipe.needs, item.id)) count += (recipe.needs[item.id] ?? 0) * batchOf(bot, recipe);
  return count;
}

export function fullStockOf(bot: Bot, item: Item): number {
  const usual = usualStockOf(bot, item);
  return usual === 0 || venturesOf(bot).some(({ makes }) => makes === item.id) ? usual : HOARD * usual;
}

/** Whether it cannot use this, or has enough of something better. */
export function isOutclassed(bot: Bot, item: Consumable): boolean {
  const best = bestOf(bot, item.kind);
  if (!best || item.level > bot.self.level) return item.level > bot.self.level;
  return best.restores > item.restores && 2 * countIn(bot.self.bag, best.id) >= SUPPLIES[item.kind];
}

export function countToKeep(bot: Bot, item: Item): number | undefined {
  const { content } = bot.context;
  if (item.kind === 'gear' || !hasMarket(content)) return undefined;
  const isCastles = item.id === content.siege?.jewel || item.id === content.siege?.registration.mark;
  if (isCastles) return bot.self.badge ? undefined : 0;
  const { isSoldByVendors, floor } = boundsOf(content, item.id);
  const stock = fullStockOf(bot, item);
  if (stock > 0) return isSoldByVendors ? Number.POSITIVE_INFINITY : stock;
  if (isConsumable(item) && !isLuxury(item) && isOutclassed(bot, item)) return 0;
  // An ingredient is still worth keeping if vendors pay more for what it makes.
  return item.kind === 'material' && floor < beliefOf(bot, item.id).price ? 0 : undefined;
}

/** The most valuable few, as its bag is small. */
export function withheld(bot: Bot, surplus: readonly Stack[]): string[] {
  const { content } = bot.context;
  if (!hasMarket(content)) return [];
  const gains = surplus.flatMap(({ item, count }) => {
    if (!boundsOf(content, item).isUseful || bot.pilot.trader.glutted.includes(item)) return [];
    const [net, vendor] = [NET_SHARE * beliefOf(bot, item).price, sellingPrice(entryOf(content.items, item))];
    return net >= WORTH_CARRYING * vendor ? { item, gain: count * (net - vendor) } : [];
  });
  return gains
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_WITHHELD)
    .map(({ item }) => item);
}
