import type { Item } from '../../../content/schema/items.ts';
import { clamp } from '../../../kernel/geometry.ts';
import { countIn } from '../../../rules/bag.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { surplusOf } from '../../../sim/bots/pilot/goods/belongings.ts';
import type { Order } from '../protocol.ts';
import { beliefOf, NET_SHARE } from './beliefs.ts';
import { boundsOf } from './common-knowledge.ts';
import { usualStockOf } from './stock.ts';
import type { Visit } from './visit.ts';

/** It leaves room among its orders for what it buys. */
const MOST_OFFERS = 14;
/** Of the price of an offer that has failed. */
const MARKDOWN = 0.94;
/** It joins no queue that is longer than so many hours' trade, unless that is no more than these few pieces. */
const QUEUE = { hours: 0.4, gear: 0, other: 6 };
/** Of the best other offer. */
const UNDERCUT = 0.97;
/** A large lot would only bury the others, so it offers the trade of so many hours at a time. */
const LOT = { hours: 0.25, least: 10, most: 60 };

/** The lowest price that brings in more than any vendor would pay. */
export function leastAsked({ context }: Bot, item: string): number {
  return Math.ceil((boundsOf(context.content, item).floor + 1) / NET_SHARE);
}

function isQueueLong(visit: Visit, { id, kind }: Item, price: number): boolean {
  const ahead = visit.counterparts('buy', id, price).reduce((sum, { count }) => sum + count, 0);
  return ahead > Math.max(kind === 'gear' ? QUEUE.gear : QUEUE.other, QUEUE.hours * (visit.listing(id)?.volume ?? 0));
}

/** Behind a long queue it undercuts, if it can do so within the range that it believes in. Otherwise null. */
function askFor(visit: Visit, item: Item, failed: Order | undefined): number | null {
  const { price, spread } = beliefOf(visit.bot, item.id);
  const wish = failed
    ? Math.floor(Math.min(price, failed.price * MARKDOWN))
    : Math.ceil(price * (1 + spread * visit.bot.pilot.personality.aggression));
  if (!isQueueLong(visit, item, wish)) return wish;
  const lower = Math.floor(UNDERCUT * (visit.counterparts('buy', item.id, wish)[0]?.price ?? wish));
  return lower >= Math.floor(price * (1 - spread)) ? lower : null;
}

/** Gives whether what is left should go to a vendor. */
function sell(visit: Visit, item: Item, spare: number): boolean {
  const { bot } = visit;
  const { id } = item;
  const [{ price, spread }, { isUseful, ceiling }] = [beliefOf(bot, id), boundsOf(bot.context.content, id)];
  const [least, order] = [leastAsked(bot, id), visit.order('sell', id)];
  const acceptable = isUseful ? Math.max(least, Math.floor(price * (1 - spread))) : least;
  const failed = order && visit.isStale(order) ? order : undefined;
  if (failed) visit.cancel(failed);
  const bid = visit.order('buy', id);
  if (bid) visit.cancel(bid);

  const stock = spare + (failed?.count ?? 0);
  const left = stock - visit.take('sell', id, stock, acceptable);
  if (left === 0 || (order && !failed)) return false;
  if (!isUseful) return true;
  const ask = askFor(visit, item, failed);
  const offers = [...visit.standing, ...visit.placed].filter(({ side }) => side === 'sell').length;
  // Gear takes up too much room to be kept for a better day.
  if (ask === null || offers >= MOST_OFFERS) return item.kind === 'gear';
  if (Math.min(ask, ceiling - 1) < least) return true;
  const lot =
    item.kind === 'gear' ? 1 : clamp(Math.round(LOT.hours * (visit.listing(id)?.volume ?? 0)), LOT.least, LOT.most);
  visit.place({ side: 'sell', item: id, count: Math.min(left, lot), price: Math.min(ask, ceiling - 1) });
  return item.kind === 'gear';
}

/** Offers what it can spare, and thinks again about offers that have failed. Gives the items that the market does not want. */
export function sellSurplus(visit: Visit): string[] {
  const surplus = surplusOf(visit.bot);
  const offered = visit.standing.filter(({ side }) => side === 'sell');
  const unwanted: string[] = [];
  for (const id of new Set([...offered, ...surplus].map(({ item }) => item))) {
    const [item, order] = [visit.item(id), visit.order('sell', id)];
    if (order && 2 * visit.owned(id) < usualStockOf(visit.bot, item)) visit.cancel(order);
    else if (sell(visit, item, countIn(surplus, id))) unwanted.push(id);
  }
  return unwanted;
}
