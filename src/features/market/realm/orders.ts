// Orders being placed, matched and ended.
import { removeFrom } from '../../../kernel/sorted.ts';
import type { Goods } from '../../../protocol/goods.ts';
import type { Ticket } from '../../../protocol/messages.ts';
import { itemAlone, zenAlone } from '../../../rules/goods.ts';
import { recordGoods, recordZen } from '../../../rules/ledger.ts';
import { type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { deliver, postGoods } from '../../mail/index.ts';
import { collectShopTax, shopTaxFor } from '../../siege/index.ts';
import type { Order } from '../protocol.ts';
import { crosses, escrowOf, expiryOf, feeOn, opposite, type Terms } from '../rules.ts';
import type { Resting } from './book-side.ts';
import { noteTrade } from './prices.ts';

function reduce(realm: Realm, { order, owner }: Resting, count: number): void {
  realm.books.open(order.item)[order.side].reduce(order, count);
  if (order.count === 0) removeFrom(owner.orders, order);
}

/** Trades at the resting order's price, and pays its owner. Gives the Zen that the seller gets. */
function fill(realm: Realm, taker: Member, resting: Resting, count: number): number {
  const { owner, order } = resting;
  const { item, price } = order;
  const [seller, buyer] = order.side === 'sell' ? [owner, taker] : [taker, owner];
  const traders: [number, number] = [seller.summary.id, buyer.summary.id];
  const fee = feeOn(count * price);
  const tax = Math.min(shopTaxFor(realm, seller, count * price), count * price - fee);
  const proceeds = count * price - fee - tax;
  reduce(realm, resting, count);
  noteTrade(realm, realm.books.open(item), traders, count, price);
  const names = { actor: taker.summary.name, buyer: buyer.summary.name, seller: seller.summary.name };
  tell(realm, traders, { type: 'MARKET_TRADE', ...names, item, count, price, fee, tax });
  recordZen(realm.state.ledger, -fee, 'market-fees');
  collectShopTax(realm, seller, tax);
  if (owner === buyer) deliver(realm, owner, itemAlone(item, count), { reason: 'bought', item, count });
  // If the fee has taken it all, a letter still tells of the sale, which is also how the journal learns of it.
  else (proceeds > 0 ? deliver : postGoods)(realm, owner, zenAlone(proceeds), { reason: 'sold', item, count });
  return proceeds;
}

function rest(realm: Realm, owner: Member, { side, item, count, price }: Terms): void {
  const order: Order = { id: realm.state.market.nextOrder++, side, item, count, price, placedAt: realm.clock };
  owner.orders.push(order);
  realm.books.open(item)[side].add({ order, owner });
  const { id, name } = owner.summary;
  tell(realm, [id], { type: 'ORDER_PLACED', actor: name, order: order.id, side, item, count, price });
}

/** The realm already holds its escrow. It fills as far as it can, and the rest goes on the book. */
export function placeOrder(realm: Realm, owner: Member, terms: Terms, ticket: Ticket = null): void {
  const { side, item, price } = terms;
  const others = realm.books.open(item)[opposite(side)];
  let [filled, zen] = [0, 0];
  for (let best = others.best; best && filled < terms.count && crosses(terms, best.order.price); best = others.best) {
    const count = Math.min(terms.count - filled, best.order.count);
    const proceeds = fill(realm, owner, best, count);
    filled += count;
    // A buyer gets back what it had put up beyond the price.
    zen += side === 'sell' ? proceeds : count * (price - best.order.price);
  }
  if (filled < terms.count) rest(realm, owner, { ...terms, count: terms.count - filled });
  const goods = { ...itemAlone(item, side === 'buy' ? filled : 0), zen };
  deliver(realm, owner, goods, { reason: side === 'buy' ? 'bought' : 'sold', item, count: filled }, ticket);
}

/** Takes it off the book, and gives its escrow. */
export function withdrawOrder(realm: Realm, resting: Resting): Goods {
  const escrow = escrowOf(resting.order);
  reduce(realm, resting, resting.order.count);
  return escrow;
}

export function endOrder(realm: Realm, resting: Resting, reason: 'cancelled' | 'expired', ticket: Ticket = null): void {
  const { owner, order } = resting;
  const { id, side, item, count } = order;
  tell(realm, [owner.summary.id], { type: 'ORDER_ENDED', actor: owner.summary.name, order: id, side, item, reason });
  deliver(realm, owner, withdrawOrder(realm, resting), { reason: 'unfilled', item, count }, ticket);
}

export function expireOrders(realm: Realm): void {
  for (const owner of realm.state.members) {
    if (owner.orders.length === 0) continue;
    for (const order of owner.orders.filter((each) => realm.clock >= expiryOf(each)))
      endOrder(realm, { order, owner }, 'expired');
  }
}

export function dropOrders(realm: Realm, owner: Member): void {
  for (const order of [...owner.orders])
    recordGoods(realm.state.ledger, withdrawOrder(realm, { order, owner }), -1, 'deleted-characters');
}
