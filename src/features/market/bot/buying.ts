import { BAG_SLOTS, countIn } from '../../../rules/bag.ts';
import { beliefOf } from './beliefs.ts';
import { limitFor, type Need } from './needs.ts';
import type { Visit } from './visit.ts';

/** Above its belief, beyond its spread, for what it is running out of. */
const URGENCY = 0.1;
/** Factors on the price of an order that has failed. */
const RAISE = { urgent: 1.06, patient: 1.01 };

function buy(visit: Visit, { item, count, urgent, reserve, waits }: Need): void {
  const { bot } = visit;
  const [{ price, spread }, limit] = [beliefOf(bot, item), limitFor(bot, visit.item(item))];
  const order = visit.order('buy', item);
  const fair = Math.min(limit, Math.ceil(price * (1 + spread / 2)));
  const high = urgent > 0 ? Math.min(limit, Math.ceil(price * (1 + spread + URGENCY))) : fair;
  const isOffered = visit.counterparts('buy', item, high).length > 0;
  if (order && !isOffered && !visit.isStale(order) && order.count <= count) return;
  if (order) visit.cancel(order);

  const affordable = (each: number): number => Math.max(0, Math.floor((visit.zen - reserve) / each));
  const atFair = visit.counterparts('buy', item, fair).reduce((sum, level) => sum + level.count, 0);
  const taken = visit.take('buy', item, Math.min(count, Math.max(atFair, 2 * urgent), affordable(high)), high);
  if (!waits) return;
  const raised = order ? Math.ceil(order.price * (urgent > taken ? RAISE.urgent : RAISE.patient)) : 0;
  const bid = Math.min(urgent > taken ? high : fair, Math.max(raised, Math.round(price)));
  visit.place({ side: 'buy', item, count: Math.min(count - taken, affordable(bid)), price: bid });
}

/** Buys what is there at a fair price, orders the rest, and cancels orders for what it no longer needs. */
export function buyNeeds(visit: Visit, needs: readonly Need[]): void {
  const { bag } = visit.bot.self;
  for (const order of visit.standing.filter(({ side }) => side === 'buy'))
    if (!needs.some(({ item }) => item === order.item)) visit.cancel(order);
  const offers = [...visit.board.orders, ...visit.placed].filter(({ side }) => side === 'sell');
  for (const need of needs) {
    const hasRoom = bag.length < BAG_SLOTS || countIn(bag, need.item) > 0;
    if (hasRoom && !offers.some(({ item }) => item === need.item)) buy(visit, need);
  }
}
