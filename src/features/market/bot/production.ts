// What a bot makes and gathers: whatever pays, and is not already lying unsold.
import { entryOf } from '../../../content/content.ts';
import type { Recipe, Resource } from '../../../content/schema/items.ts';
import { countIn } from '../../../rules/bag.ts';
import { isUpgrade } from '../../../rules/gear.ts';
import { sellingPrice } from '../../../rules/prices.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { Listing } from '../protocol.ts';
import { beliefAfter, beliefOf, isShort, NET_SHARE } from './beliefs.ts';
import { boundsOf, hasMarket } from './common-knowledge.ts';
import { staplesOf } from './staples.ts';
import type { Trader } from './state.ts';
import { batchOf, fullStockOf, usualStockOf, venturesOf } from './stock.ts';
import type { Visit } from './visit.ts';

/** A piece takes about as long as two kills, which would bring this much Zen for each level. */
const WAGE_PER_LEVEL = 6;
/** Of that wage: what makes gathering worth while to the most diligent bot, and to the least. */
const WAGE_SHARE = { least: 0.3, most: 1.1 };
/** A factor on the prospect of a material that is short. */
const SHORTAGE_APPEAL = 1.25;
/** With this many pieces unsold, it gathers no more. */
const HEAP = 50;
/** Beyond the standing orders, it makes what it expects to sell in so many hours. */
const HOURS_AHEAD = 0.3;

type Appraise = (item: string) => number;

function costOf({ context }: Bot, { needs }: Recipe, appraise: Appraise): number {
  let cost = 0;
  for (const [id, count] of Object.entries(needs)) {
    const { isSoldByVendors } = boundsOf(context.content, id);
    cost +=
      count * (isSoldByVendors ? context.fullPrice('shop', entryOf(context.content.items, id).price) : appraise(id));
  }
  return cost;
}

/** What it expects one craft to earn. */
export function marginOf(bot: Bot, recipe: Recipe): number {
  const believed: Appraise = (item) => beliefOf(bot, item).price;
  return recipe.count * NET_SHARE * believed(recipe.makes) - costOf(bot, recipe, believed);
}

/** The pieces that others would buy at a price that pays, and what they would earn. */
function demandFor(visit: Visit, recipe: Recipe): { count: number; profit: number } {
  const { bot } = visit;
  const { makes } = recipe;
  const seen: Appraise = (item) => beliefAfter(bot, item, visit.listing(item)).price;
  const cost = costOf(bot, recipe, seen) / recipe.count;
  const { volume = 0, offered = 0 } = visit.listing(makes) ?? {};
  const bids = visit.counterparts('sell', makes, Math.ceil(cost / NET_SHARE) + 1);
  const price = bids[0]?.price ?? seen(makes);
  const expected = NET_SHARE * seen(makes) > cost ? Math.ceil(HOURS_AHEAD * volume) : 0;
  const unsold = Math.max(0, visit.owned(makes) - fullStockOf(bot, visit.item(makes)));
  const wanted = bids.reduce((sum, { count }) => sum + count, 0) + expected - offered - unsold;
  const count = Math.max(0, Math.min(wanted, recipe.count * batchOf(bot, recipe)));
  return { count, profit: count * (NET_SHARE * price - cost) };
}

/** The recipe, beyond its staples, whose product is scarce and pays best. It keeps to one for as long as that pays. */
export function chooseSideline(visit: Visit): string | null {
  const { context, self, pilot } = visit.bot;
  const { recipes, repertoire } = staplesOf(context.content, self);
  const paying = repertoire
    .filter((recipe) => !recipes.includes(recipe) && visit.listing(recipe.makes)?.wanted)
    .map((recipe) => ({ id: recipe.id, profit: demandFor(visit, recipe).profit }))
    .filter(({ profit }) => profit > wageOf(visit.bot))
    .sort((a, b) => b.profit - a.profit);
  return (paying.find(({ id }) => id === pilot.trader.sideline) ?? paying[0])?.id ?? null;
}

/** What to make now, for the market and for itself. `lacking` gives the pieces of an item that it would buy. */
export function chooseBatch(visit: Visit, lacking: (item: string) => number): Trader['batch'] {
  const { bot } = visit;
  const [best] = venturesOf(bot)
    .map((recipe) => {
      const believed: Appraise = (item) => beliefOf(bot, item).price;
      const saving = believed(recipe.makes) - costOf(bot, recipe, believed) / recipe.count;
      const own = saving > 0 ? lacking(recipe.makes) : 0;
      const { count, profit } = demandFor(visit, recipe);
      const crafts = Math.min(batchOf(bot, recipe), Math.ceil((count + own) / recipe.count));
      return { recipe: recipe.id, crafts, profit: profit + own * saving };
    })
    .filter(({ crafts }) => crafts > 0)
    .sort((a, b) => b.profit - a.profit);
  return best ? { recipe: best.recipe, crafts: best.crafts } : null;
}

function unsoldOf(bot: Bot, item: string): number {
  const offered = bot.pilot.trader.orders.find((order) => order.side === 'sell' && order.item === item)?.count ?? 0;
  return countIn(bot.self.bag, item) + offered - fullStockOf(bot, entryOf(bot.context.content.items, item));
}

/** For a bot that has the ingredients at hand, far from any market. */
export function isWorthMaking(bot: Bot, recipe: Recipe): boolean | undefined {
  const { context, self, pilot } = bot;
  const { content } = context;
  // A bot that the operator has set to work does not ask what it earns.
  const isOrdered = pilot.orders.source === 'manual' && pilot.orders.intent === 'profession';
  if (isOrdered || !hasMarket(content)) return undefined;
  const product = entryOf(content.items, recipe.makes);
  const cost = costOf(bot, recipe, (item) => sellingPrice(entryOf(content.items, item)));
  const isForVendors = recipe.count * sellingPrice(product) > cost;
  const sellsBetterRaw =
    costOf(bot, recipe, (item) => NET_SHARE * beliefOf(bot, item).price) > recipe.count * sellingPrice(product);
  if (isForVendors && !sellsBetterRaw) return true;
  if (product.kind === 'gear') return isUpgrade(content, self, product) && countIn(self.bag, product.id) === 0;
  if (countIn(self.bag, product.id) < usualStockOf(bot, product)) return true;
  const sells =
    venturesOf(bot).includes(recipe) && !pilot.trader.glutted.includes(product.id) && marginOf(bot, recipe) > 0;
  return sells && unsoldOf(bot, product.id) < batchOf(bot, recipe);
}

/** The least for a piece that makes gathering worth its while. */
function wageOf({ context: { content }, self, pilot }: Bot): number {
  const prices = staplesOf(content, self).materials.map((id) => entryOf(content.items, id).price);
  const share = WAGE_SHARE.most - pilot.personality.diligence * (WAGE_SHARE.most - WAGE_SHARE.least);
  return Math.max(1, share * Math.min(WAGE_PER_LEVEL * self.level, Math.max(0, ...prices)));
}

/** 1 or more if gathering it pays. The orders on the book show where the price is going, before it has got there. */
function prospectOf(bot: Bot, item: string, listing?: Listing): number {
  const prospect = (beliefOf(bot, item).price / wageOf(bot)) * (listing && isShort(listing) ? SHORTAGE_APPEAL : 1);
  const isOversupplied = listing?.wanted === 0 && listing.offered > HOURS_AHEAD * listing.volume;
  const isHeaped = isOversupplied || unsoldOf(bot, item) >= HEAP || bot.pilot.trader.glutted.includes(item);
  return Math.round(100 * (isHeaped ? Math.min(prospect, 1) / 2 : prospect)) / 100;
}

export function prospectsOf(visit: Visit): Record<string, number> {
  const { bot } = visit;
  const { materials } = staplesOf(bot.context.content, bot.self);
  return Object.fromEntries(materials.map((item) => [item, prospectOf(bot, item, visit.listing(item))]));
}

export function appealOfResource(bot: Bot, { item }: Resource): number | undefined {
  return hasMarket(bot.context.content) ? Math.max(0.01, prospectOf(bot, item)) : undefined;
}
