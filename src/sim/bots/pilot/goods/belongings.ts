// What a bot keeps, sells and buys.
import { entryOf } from '../../../../content/content.ts';
import type { Item, Recipe } from '../../../../content/schema/items.ts';
import { ask, askAll } from '../../../../kernel/hooks.ts';
import type { Command } from '../../../../protocol/commands.ts';
import { MOST_IN_A_DEAL } from '../../../../protocol/fields.ts';
import type { Stack } from '../../../../protocol/goods.ts';
import { BAG_SLOTS, type Consumable, holdsAll, isConsumable, isLuxury } from '../../../../rules/bag.ts';
import { gainFrom, isUpgrade, suitsClass } from '../../../../rules/gear.ts';
import { repairPrice, stockOf } from '../../../../rules/prices.ts';
import type { Townsperson } from '../../../zone/bodies/fixtures.ts';
import type { Bot } from '../bot.ts';
import { isFlush, luxuryFrom } from './luxuries.ts';

export const SUPPLIES: Record<Consumable['kind'], number> = { food: 20, drink: 20, potion: 4 };
const MOST_MATERIALS = 30;
/** It keeps gear that it will grow into within this many levels. */
const GROWING_ROOM = 4;
const REPAIR_FROM_WEAR = 5;
const URGENT_WEAR = 70;
const NEARLY_FULL = BAG_SLOTS - 3;

function isUsable({ self }: Bot, item: Item, kind: Consumable['kind']): item is Consumable {
  return item.kind === kind && item.level <= self.level;
}

export function bestOf(bot: Bot, kind: Consumable['kind']): Consumable | undefined {
  let best: Consumable | undefined;
  for (const stack of bot.self.bag) {
    const item = entryOf(bot.context.content.items, stack.item);
    if (isUsable(bot, item, kind) && item.restores > (best?.restores ?? -1)) best = item;
  }
  return best;
}

function findInBag({ context, self }: Bot, matches: (item: Item) => boolean): Item | undefined {
  for (const stack of self.bag) {
    const item = entryOf(context.content.items, stack.item);
    if (matches(item)) return item;
  }
  return undefined;
}

export function upgradeInBag(bot: Bot): Item | undefined {
  return findInBag(bot, (item) => isUpgrade(bot.context.content, bot.self, item));
}

/** Those that it has the materials for, the hardest first. */
export function craftable({ context, self }: Bot): Recipe[] {
  return [...context.content.recipes.values()]
    .filter(
      ({ profession, level, needs }) =>
        profession === self.profession && level <= self.level && holdsAll(self.bag, needs),
    )
    .sort((a, b) => b.level - a.level);
}

function countToKeep(bot: Bot, item: Item): number {
  const { context, self } = bot;
  const given = ask(bot.hooks.countToKeep, bot, item);
  if (given !== undefined) return given;
  if (isConsumable(item)) return item.kind === 'potion' ? 3 * SUPPLIES.potion : 2 * SUPPLIES[item.kind];
  if (item.kind === 'gear') {
    const better = gainFrom(context.content, self, item) > 0;
    return better && suitsClass(item, self.class) && item.level <= self.level + GROWING_ROOM ? 1 : 0;
  }
  if (item.kind === 'licence' || item.kind === 'mount') return 1;
  if (item.kind === 'treasure') return Number.POSITIVE_INFINITY;
  for (const { profession, needs } of context.content.recipes.values()) {
    if (profession === self.profession && Object.hasOwn(needs, item.id)) return MOST_MATERIALS;
  }
  return 0;
}

/** What it would part with. */
export function surplusOf(bot: Bot): Stack[] {
  return bot.self.bag
    .map(({ item, count }) => ({ item, count: count - countToKeep(bot, entryOf(bot.context.content.items, item)) }))
    .filter(({ count }) => count > 0);
}

function surplusForVendors(bot: Bot): Stack[] {
  const surplus = surplusOf(bot);
  const withheld = surplus.length > 0 ? askAll(bot.hooks.withheld, bot, surplus).flat() : [];
  return surplus.filter(({ item }) => !withheld.includes(item));
}

/** The next thing to do at this vendor's counter, or null when there is none. */
export function nextDeal(bot: Bot, vendor: Townsperson): Command | null {
  return nextWithBag(bot, vendor) ?? nextPurchase(bot, vendor);
}

/** What it would do at any counter. */
function nextWithBag(bot: Bot, vendor: Townsperson): Command | null {
  const upgrade = upgradeInBag(bot);
  if (upgrade) return { type: 'equip', item: upgrade.id };
  const [spare] = surplusForVendors(bot);
  if (spare) return { type: 'sell', vendor: vendor.id, item: spare.item, count: Math.min(spare.count, MOST_IN_A_DEAL) };
  // It enjoys one luxury before it buys the next.
  const luxury = luxuryInBag(bot);
  return luxury ? { type: 'use', item: luxury.id } : null;
}

/** Those of the vendors with whom it has a deal to make. Any of them buys, so the bag is gone through only once. */
export function worthVisiting(bot: Bot, vendors: readonly Townsperson[]): readonly Townsperson[] {
  const [any] = vendors;
  return !any || nextWithBag(bot, any) ? vendors : vendors.filter((vendor) => nextPurchase(bot, vendor));
}

function nextPurchase(bot: Bot, { id: vendor, npc }: Townsperson): Command | null {
  const { context, self } = bot;
  if (npc.vendor?.repairs && self.wear >= REPAIR_FROM_WEAR && canPayRepairs(bot)) return { type: 'repair', vendor };
  const stock = stockOf(context.content, npc, self);
  const gear = stock.find(
    (item) => isUpgrade(context.content, self, item) && context.fullPrice('shop', item.price) <= self.zen,
  );
  const keepsake = gear ?? stock.find((item) => isWishedFor(bot, item));
  const purchase = keepsake ? { item: keepsake.id, count: 1 } : suppliesFrom(bot, stock);
  if (purchase && self.bag.length < BAG_SLOTS) return { type: 'buy', vendor, ...purchase };
  const luxury = self.bag.length < BAG_SLOTS && luxuryFrom(bot, stock);
  return luxury ? { type: 'buy', vendor, item: luxury.id, count: 1 } : null;
}

function luxuryInBag(bot: Bot): Item | undefined {
  return findInBag(bot, (item) => isLuxury(item) && item.level <= bot.self.level);
}

function canPayRepairs({ context, self }: Bot): boolean {
  return context.fullPrice('repairs', repairPrice(self)) <= self.zen;
}

/** A licence or a mount, once it can easily afford one. */
function isWishedFor(bot: Bot, { kind, level, price }: Item): boolean {
  if ((kind !== 'licence' && kind !== 'mount') || level > bot.self.level || 2 * price > bot.self.zen) return false;
  return !findInBag(bot, (item) => item.kind === kind);
}

function countUsable(bot: Bot, kind: Consumable['kind']): number {
  let held = 0;
  for (const { item, count } of bot.self.bag)
    if (isUsable(bot, entryOf(bot.context.content.items, item), kind)) held += count;
  return held;
}

/** It tops up what has run below half, with the best that a third of its purse will buy. */
function suppliesFrom(bot: Bot, stock: Item[]): Stack | null {
  const { self } = bot;
  for (const kind of ['food', 'drink', 'potion'] as const) {
    if (!stock.some((ware) => ware.kind === kind)) continue;
    const held = countUsable(bot, kind);
    if (held >= SUPPLIES[kind] / 2) continue;
    const wares = stock.filter((ware) => isUsable(bot, ware, kind)).filter((ware) => !isLuxury(ware));
    for (const ware of wares.sort((a, b) => b.restores - a.restores)) {
      const count = Math.min(SUPPLIES[kind] - held, Math.floor(self.zen / 3 / Math.max(1, ware.price)));
      if (count >= SUPPLIES[kind] / 2 - held) return { item: ware.id, count };
    }
  }
  return null;
}

/** Those of the vendors for whom it is worth breaking off work. */
export function urgentVendors(bot: Bot, vendors: readonly Townsperson[]): readonly Townsperson[] {
  if (vendors.length === 0 || (bot.self.bag.length >= NEARLY_FULL && surplusForVendors(bot).length > 2)) return vendors;
  const lacks = (kind: Consumable['kind']): boolean => !findInBag(bot, (item) => isUsable(bot, item, kind));
  const isHungry = lacks('food') || lacks('drink');
  if (!isHungry && !isFlush(bot) && bot.self.wear < URGENT_WEAR) return [];
  return vendors.filter((vendor) => hasUrgentPurchase(bot, vendor, isHungry));
}

function hasUrgentPurchase(bot: Bot, { npc }: Townsperson, isHungry: boolean): boolean {
  const { context, self } = bot;
  if (self.wear >= URGENT_WEAR && npc.vendor?.repairs && canPayRepairs(bot)) return true;
  if (isFlush(bot) && self.bag.length < BAG_SLOTS && luxuryFrom(bot, stockOf(context.content, npc, self))) return true;
  if (!isHungry) return false;
  const supplies = suppliesFrom(bot, stockOf(context.content, npc, self));
  return supplies !== null && supplies.count >= SUPPLIES.food / 2 && self.bag.length < BAG_SLOTS;
}
