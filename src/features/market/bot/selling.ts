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
/** A market is glutted when it holds more than so many hours' trade, and more than this many pieces. */
const GLUT = { hours: 8, gear: 1, other: 60 };
const SMALLEST_LOT = 12;

/** The lowest price that brings in more than any vendor would pay. */
export function leastAsked({ context }: Bot, item: string): number {
  return Math.ceil((boundsOf(context.content, item).floor + 1) / NET_SHARE);
}

function isGlutted(visit: Visit, { id, kind }: Item): boolean {
  const { offered = 0, volume = 0 } = visit.listing(id) ?? {};
  return offered > Math.max(kind === 'gear' ? GLUT.gear : GLUT.other, GLUT.hours * volume);
}

/** After a failure it goes down a step, or at once to the best other offer. */
function askFor(visit: Visit, item: string, failed: Order | undefined): number {
  const { price, spread } = beliefOf(visit.bot, item);
  if (!failed) return Math.ceil(price * (1 + spread * visit.bot.pilot.personality.aggression));
  return Math.min(Math.floor(failed.price * MARKDOWN), visit.listing(item)?.asks[0]?.price ?? failed.price);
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
  const ask = Math.min(askFor(visit, id, failed), ceiling - 1);
  const offers = [...visit.standing, ...visit.placed].filter(({ side }) => side === 'sell').length;
  if (!isUseful || ask < least || offers >= MOST_OFFERS || (!failed && isGlutted(visit, item))) return true;
  // A large lot would only bury the others, so it offers a little at a time.
  const lot = item.kind === 'gear' ? 1 : clamp(visit.listing(id)?.volume ?? 0, SMALLEST_LOT, 10 * SMALLEST_LOT);
  visit.place({ side: 'sell', item: id, count: Math.min(left, lot), price: ask });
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
