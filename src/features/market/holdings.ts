// Orders through a crash, an upgrade and a change of pack.
import { recordGoods } from '../../rules/ledger.ts';
import type { Reinstating } from '../../sim/engine/holdings/reinstate.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { siftGoods } from '../../sim/engine/reconcile/items.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import type { Member } from '../../sim/realm/state.ts';
import { fileGoods } from '../mail/index.ts';
import type { Order } from './protocol.ts';
import { crosses, escrowOf } from './rules.ts';

function endStored({ realm, clock }: Snapshot, owner: Member, order: Order): void {
  const { item, count } = order;
  owner.orders = owner.orders.filter((other) => other !== order);
  fileGoods(realm, owner, escrowOf(order), { reason: 'unfilled', item, count }, clock);
}

/** People get their orders back. The replay's bots lose those of theirs that clash with them. */
export function reinstateOrders({ snapshot, people }: Reinstating): void {
  const { ledger, market, members } = snapshot.realm;
  const restored: Order[] = [];
  const owners = new Set<Member>();
  for (const { person, recorded } of people) {
    if (!recorded) continue;
    for (const order of person.member.orders) recordGoods(ledger, escrowOf(order), -1);
    person.member.orders = recorded.member.orders;
    restored.push(...recorded.member.orders);
    owners.add(person.member);
  }
  for (const order of restored) {
    recordGoods(ledger, escrowOf(order), 1);
    market.nextOrder = Math.max(market.nextOrder, order.id + 1);
  }
  const clashes = (order: Order): boolean =>
    restored.some(
      ({ id, item, side, price }) =>
        id === order.id || (item === order.item && side !== order.side && crosses(order, price)),
    );
  for (const member of members.filter((each) => !owners.has(each)))
    for (const order of member.orders.filter(clashes)) endStored(snapshot, member, order);
}

/** Zen for an item that the pack has lost goes back by mail, and its pieces are set aside for their owners. */
export function reconcileOrders(reconciliation: Reconciliation): void {
  const { snapshot, content, changes } = reconciliation;
  const { market, members } = snapshot.realm;
  const isLost = ({ item }: { item: string }): boolean => !content.items.has(item);
  for (const member of members) {
    for (const order of member.orders.filter(isLost)) {
      if (order.side === 'buy') endStored(snapshot, member, order);
      else siftGoods(reconciliation, member.summary.id, escrowOf(order));
      changes.note('Market orders ended');
    }
    member.orders = member.orders.filter((order) => !isLost(order));
  }
  market.prices = market.prices.filter((record) => !isLost(record));
}
