// What a bot would buy, and the most that it is worth to it. That never depends on what others have paid.
import type { Content } from '../../../content/content.ts';
import { type Gear, type Item, SLOTS } from '../../../content/schema/items.ts';
import { clamp } from '../../../kernel/geometry.ts';
import { type Consumable, isConsumable, isLuxury } from '../../../rules/bag.ts';
import { gainFrom, isUpgrade } from '../../../rules/gear.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { SUPPLIES } from '../../../sim/bots/pilot/goods/belongings.ts';
import { savingsOf } from '../../../sim/bots/pilot/goods/luxuries.ts';
import { beliefOf } from './beliefs.ts';
import { boundsOf } from './common-knowledge.ts';
import { marginOf } from './production.ts';
import { staplesOf } from './staples.ts';
import { fullStockOf, isOutclassed, usualStockOf, venturesOf } from './stock.ts';
import type { Visit } from './visit.ts';

export interface Need {
  item: string;
  /** What it lacks of its full stock, and of its usual one. It pays more for those. */
  count: number;
  urgent: number;
  /** It leaves this much Zen untouched. */
  reserve: number;
  /** Whether it leaves an order, or buys only what is there. */
  waits: boolean;
}

/** Shares of its savings that it does not spend on buffs, and on anything else. */
const RESERVE = { buffs: 0.45, other: 0.08 };
/** Of the vendors' asking price: with an empty purse, and with a full one. */
const WORTH = { poor: 0.8, rich: 1.3 };
/** The same for an ingredient, if the product pays for it. */
const INGREDIENT_WORTH = 3;
const JEWELS_AT_A_TIME = 2;
/** Gear has to make it stronger by this share. */
const WORTHWHILE_GAIN = 0.005;

function vendorsPriceFor(content: Content, { kind, restores }: Consumable): number {
  const asGood = [...content.items.values()].filter(
    (other) => other.kind === kind && isConsumable(other) && other.restores >= restores,
  );
  return Math.min(...asGood.map(({ id }) => boundsOf(content, id).ceiling));
}

/** The most that it pays for a piece. It is always less than vendors ask for the same. */
export function limitFor(bot: Bot, item: Item): number {
  const { content } = bot.context;
  const ceiling = isConsumable(item) ? vendorsPriceFor(content, item) : boundsOf(content, item.id).ceiling;
  const uses = venturesOf(bot).filter(({ needs }) => Object.hasOwn(needs, item.id));
  const wealth = clamp(bot.self.zen / Math.max(1, savingsOf(bot)), 0, 1);
  const forUse = item.price * (WORTH.poor + wealth * (WORTH.rich - WORTH.poor));
  const forCrafts = uses.map(
    (recipe) => beliefOf(bot, item.id).price + marginOf(bot, recipe) / (recipe.needs[item.id] ?? 1),
  );
  const worth = uses.length > 0 ? Math.min(INGREDIENT_WORTH * item.price, Math.max(...forCrafts)) : forUse;
  return Math.min(Math.floor(worth), ceiling - 1);
}

export function reserveFor(bot: Bot, { kind }: Item): number {
  return savingsOf(bot) * (kind === 'buff' ? RESERVE.buffs : RESERVE.other);
}

function needFor(visit: Visit, item: Item, full: number, usual: number, waits = true): Need {
  const owned = visit.owned(item.id);
  return {
    item: item.id,
    count: full - owned,
    urgent: (usual >> 1) - owned,
    reserve: reserveFor(visit.bot, item),
    waits,
  };
}

/** Its purse is shared among its buffs, so that the first does not take it all. */
function stockNeeds(visit: Visit): Need[] {
  const { bot } = visit;
  const { content } = bot.context;
  const { supplies } = staplesOf(content, bot.self);
  const ingredients = venturesOf(bot).flatMap(({ needs }) => Object.keys(needs).map((id) => visit.item(id)));
  const buffs = supplies.filter(({ kind }) => kind === 'buff');
  const ordered = buffs
    .map(({ id }) => visit.order('buy', id))
    .reduce((sum, order) => sum + (order ? order.count * order.price : 0), 0);
  return [...new Set([...ingredients, ...supplies])]
    .filter(({ id }) => !boundsOf(content, id).isSoldByVendors)
    .map((item) => {
      const need = needFor(visit, item, fullStockOf(bot, item), usualStockOf(bot, item));
      if (item.kind !== 'buff') return need;
      const share = (visit.zen + ordered - need.reserve) / buffs.length;
      return { ...need, count: Math.min(need.count, Math.floor(share / beliefOf(bot, item.id).price)) };
    });
}

/** What vendors sell too, if someone offers it for less. */
function bargains(visit: Visit): Need[] {
  const { context } = visit.bot;
  return visit.board.listings.flatMap(({ item: id, offered }) => {
    const item = visit.item(id);
    const isSupply = offered > 0 && isConsumable(item) && !isLuxury(item) && !isOutclassed(visit.bot, item);
    return isSupply && boundsOf(context.content, id).isSoldByVendors
      ? needFor(visit, item, SUPPLIES[item.kind], 0, false)
      : [];
  });
}

/** For each slot, the best piece that it can get. With one in its bag or its mail, it needs no other. */
function gearNeeds(visit: Visit): Need[] {
  const { bot, board } = visit;
  const { context, self } = bot;
  const { content } = context;
  const upgradesAmong = (ids: readonly string[]): Gear[] =>
    ids.flatMap((id) => {
      const item = visit.item(id);
      return item.kind === 'gear' && isUpgrade(content, self, item) && gainFrom(content, self, item) > WORTHWHILE_GAIN
        ? item
        : [];
    });
  const coming = upgradesAmong([...self.bag, ...board.mail].map(({ item }) => item));
  const offered = upgradesAmong(board.listings.flatMap(({ item, offered }) => (offered > 0 ? item : []))).filter(
    (gear) => visit.counterparts('buy', gear.id, Math.min(limitFor(bot, gear), visit.zen / 2)).length > 0,
  );
  const craftable = upgradesAmong([...content.recipes.values()].map(({ makes }) => makes));
  return SLOTS.flatMap((slot) => {
    if (coming.some((gear) => gear.slot === slot)) return [];
    const [best] = [offered, craftable].flatMap((pieces) =>
      pieces
        .filter((gear) => gear.slot === slot)
        .sort((a, b) => gainFrom(content, self, b) - gainFrom(content, self, a)),
    );
    return best ? needFor(visit, best, 1, 2, craftable.includes(best)) : [];
  });
}

function guildNeeds(visit: Visit): Need[] {
  const { context, pilot } = visit.bot;
  const jewel = pilot.orders.guildLacks.includes('jewels') ? context.content.siege?.jewel : undefined;
  return jewel ? [needFor(visit, visit.item(jewel), JEWELS_AT_A_TIME, 0, false)] : [];
}

/** The most pressing first. */
export function needsOf(visit: Visit): Need[] {
  return [...gearNeeds(visit), ...guildNeeds(visit), ...bargains(visit), ...stockNeeds(visit)].filter(
    ({ count }) => count > 0,
  );
}
