// A bot's terms outside the market, and its word on prices.
import type { Item } from '../../../content/schema/items.ts';
import { countIn, hasRoomFor, isConsumable } from '../../../rules/bag.ts';
import { isUpgrade } from '../../../rules/gear.ts';
import { DISLIKE } from '../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../../sim/bots/pilot/bot.ts';
import { type Hearing, type Reply, reply } from '../../talk/index.ts';
import type { Side } from '../protocol.ts';
import { beliefOf, heldBelief } from './beliefs.ts';
import { boundsOf, hasMarket } from './common-knowledge.ts';
import { limitFor } from './needs.ts';
import { staplesOf } from './staples.ts';
import { fullStockOf } from './stock.ts';

/** Of the price that it believes in: where it begins, and where it stops. It never sells for as little as it pays. */
const SHARES: Record<Side, { opening: number; limit: number }> = {
  sell: { opening: 1.25, limit: 1 },
  buy: { opening: 5 / 6, limit: 11 / 12 },
};
/** Beyond its limit, for the best of friends. Even they cannot sell to it for as much as they buy. */
const FRIENDS_RATE = 0.04;
const MOST_POTIONS = 12;
const MOST_PIECES = 30;
/** Products of fractions may fall a hair beside a whole number. */
const ROUNDING = 1e-9;

/** For one piece. `concession` runs from 0, its opening offer, to 1, its last. It meets a friend halfway at once. */
export function directPrice(bot: Bot, partner: number, item: Item, side: Side, concession: number): number {
  const { opening, limit } = SHARES[side];
  const feeling = feelingFor(bot, partner);
  const favour = Math.abs(feeling) >= -DISLIKE ? feeling : 0;
  const share = opening + (limit - opening) * Math.min(1, concession + favour);
  const price = beliefOf(bot, item.id).price * share * (1 + favour * (side === 'sell' ? -FRIENDS_RATE : FRIENDS_RATE));
  if (side === 'sell') return Math.max(1, boundsOf(bot.context.content, item.id).floor, Math.ceil(price - ROUNDING));
  return Math.max(0, Math.min(limitFor(bot, item), Math.floor(price + ROUNDING)));
}

/** How many more it can use, beyond those that it has on order. */
export function countWanted(bot: Bot, item: Item): number {
  const { context, self, pilot } = bot;
  const { content } = context;
  if (!hasRoomFor(self.bag, [item.id])) return 0;
  const ordered = pilot.trader.orders.find((order) => order.side === 'buy' && order.item === item.id)?.count ?? 0;
  const held = countIn(self.bag, item.id);
  if (item.kind === 'gear') return Number(isUpgrade(content, self, item) && held + ordered === 0);
  const isIngredient = staplesOf(content, self).repertoire.some(({ needs }) => Object.hasOwn(needs, item.id));
  const isSupply = isConsumable(item) && item.level <= self.level;
  const usable = isIngredient || isSupply ? (item.kind === 'potion' ? MOST_POTIONS : MOST_PIECES) : 0;
  return Math.max(0, Math.max(usable, fullStockOf(bot, item)) - held - ordered);
}

/** For someone who wants what it has put on the market. */
export function referToMarket({ pilot }: Bot, item: Item): Reply | undefined {
  const order = pilot.trader.orders.find((each) => each.side === 'sell' && each.item === item.id);
  return (
    order && reply('answer.sell.listed', 'it has left that on the market', { item: item.name, price: order.price })
  );
}

/** What only vendors deal in is left to the answer about vendors. */
export function tellPrice(bot: Bot, { understanding }: Hearing): Reply | undefined {
  const { content } = bot.context;
  const item = understanding.meaning === 'ask-price' ? content.items.get(understanding.item ?? '') : undefined;
  if (!item || !hasMarket(content)) return undefined;
  const { isUseful, isSoldByVendors } = boundsOf(content, item.id);
  if (!isUseful || isSoldByVendors) return undefined;
  const { price, spread } = beliefOf(bot, item.id);
  const values = { item: item.name, low: Math.floor(price * (1 - spread)), high: Math.ceil(price * (1 + spread)) };
  return heldBelief(bot, item.id)
    ? reply('answer.tell.price.market', 'that is what it has seen at the market', values)
    : reply('answer.tell.price.guess', 'it has never dealt in that', values);
}
