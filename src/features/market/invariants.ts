import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import type { World } from '../../sim/engine/tick.ts';
import { MOST_ORDERS, SIDES } from './protocol.ts';

export function marketFaults({ realm: { members } }: Snapshot, { coordinator: { realm } }: World): string[] {
  const faults: string[] = [];
  const pieces = new Map<string, number>();
  for (const { summary, orders } of members) {
    if (orders.length > MOST_ORDERS) faults.push(`${summary.name} has ${orders.length} orders.`);
    for (const { side, item, count } of orders) {
      if (!Number.isInteger(count) || count < 1) faults.push(`${summary.name} has an order for ${count} ${item}.`);
      pieces.set(`${side} ${item}`, (pieces.get(`${side} ${item}`) ?? 0) + count);
    }
  }
  for (const item of realm.content.items.keys()) {
    const book = realm.books.get(item);
    if (SIDES.some((side) => (book?.[side].count ?? 0) !== (pieces.get(`${side} ${item}`) ?? 0)))
      faults.push(`The book of ${item} differs from its orders.`);
    const [ask, bid] = [book?.sell.best, book?.buy.best];
    if (ask && bid && ask.order.price <= bid.order.price) faults.push(`Orders for ${item} should have matched.`);
  }
  return faults;
}
