import type { Reconciliation } from '../../../sim/engine/reconcile/changes.ts';

/** Bots forget the items that the pack has lost. */
export function reconcileTraders({ content, snapshot: { zones, mail } }: Reconciliation): void {
  const isKnown = ({ item }: { item: string }): boolean => content.items.has(item);
  const travelling = mail.flatMap((message) => (message.type === 'arrive' && message.pilot) || []);
  for (const { trader } of [...zones.flatMap(({ pilots }) => pilots), ...travelling]) {
    trader.beliefs = trader.beliefs.filter(isKnown);
    trader.orders = trader.orders.filter(isKnown);
  }
  for (const message of mail) {
    if (message.type !== 'market-board') continue;
    const { listings, orders, mail: stacks } = message.board;
    Object.assign(message.board, {
      listings: listings.filter(isKnown),
      orders: orders.filter(isKnown),
      mail: stacks.filter(isKnown),
    });
  }
}
