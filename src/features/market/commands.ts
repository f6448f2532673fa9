// A zone checks where the trader stands, and takes the escrow. The realm keeps the books.
import type { Character } from '../../protocol/bodies.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import { inWords } from '../../rules/goods-text.ts';
import type { RequestResult } from '../../sim/realm/parcels.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { RequestRules } from '../../sim/realm/rules.ts';
import type { Member } from '../../sim/realm/state.ts';
import { type CheckResult, refusalAtMarket, refusalToGive, toRealm } from '../../sim/zone/commands/check.ts';
import type { CommandRules } from '../../sim/zone/rules.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import { MOST_ORDERS } from './protocol.ts';
import { boardFor, listingFor } from './realm/listings.ts';
import { endOrder, placeOrder } from './realm/orders.ts';
import { crosses, escrowOf, opposite, type Terms } from './rules.ts';
import { listingText, ordersText } from './texts.ts';

type OrderCommand = CommandOf<'market-sell' | 'market-buy'>;

function termsOf({ type, item, count, price }: OrderCommand): Terms {
  return { side: type === 'market-sell' ? 'sell' : 'buy', item, count, price };
}

function putUpEscrow(zone: Zone, actor: Character, command: OrderCommand): CheckResult {
  if (!zone.content.items.has(command.item)) return 'unknown-item';
  const escrow = escrowOf(termsOf(command));
  return refusalAtMarket(zone, actor) ?? refusalToGive(zone, actor, escrow) ?? toRealm(actor, command, escrow);
}

export const MARKET_COMMANDS: CommandRules = {
  'market-sell': putUpEscrow,
  'market-buy': putUpEscrow,
  'market-cancel': (zone, actor, command) => refusalAtMarket(zone, actor) ?? toRealm(actor, command),
  'market-look': (zone, actor, command) => refusalAtMarket(zone, actor) ?? toRealm(actor, command),
};

/** An order that fills at once takes no place on the book. */
function fillsAtOnce({ books }: Realm, terms: Terms): boolean {
  const levels = books.get(terms.item)?.[opposite(terms.side)].levels(terms.count) ?? [];
  return levels.reduce((sum, { price, count }) => sum + (crosses(terms, price) ? count : 0), 0) >= terms.count;
}

function acceptOrder(realm: Realm, actor: Member, command: OrderCommand): RequestResult {
  const terms = termsOf(command);
  // The pack may have lost the item while the order was on its way.
  if (!realm.content.items.has(terms.item)) return 'unknown-item';
  if (actor.orders.some(({ side, item, price }) => item === terms.item && side !== terms.side && crosses(terms, price)))
    return 'own-order';
  if (actor.orders.length >= MOST_ORDERS && !fillsAtOnce(realm, terms)) return 'too-many-orders';
  return { finish: (ticket) => placeOrder(realm, actor, terms, ticket) };
}

export const MARKET_REQUESTS: RequestRules = {
  'market-sell': acceptOrder,
  'market-buy': acceptOrder,
  'market-cancel'(realm, owner, command) {
    const order = owner.orders.find(({ id }) => id === command.order);
    return order ? { finish: (ticket) => endOrder(realm, { order, owner }, 'cancelled', ticket) } : 'no-order';
  },
  'market-look': (realm, actor) => ({
    finish: (ticket) =>
      realm.outbox.messages.push({
        type: 'market-board',
        who: actor.summary.id,
        board: boardFor(realm, actor),
        ticket,
      }),
  }),
  'market-show'(realm, actor, { item }) {
    if (item === null) return { result: inWords((language) => ordersText(realm.content, language, actor.orders)) };
    if (!realm.content.items.has(item)) return 'unknown-item';
    return { result: inWords((language) => listingText(realm.content, language, item, listingFor(realm, item))) };
  },
};
