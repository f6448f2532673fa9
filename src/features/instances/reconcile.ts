import { zoneOfCopy } from '../../rules/annexes.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { canRun } from '../../sim/engine/reconcile/maps.ts';

export function forgetCopies({ content, snapshot: { realm }, changes }: Reconciliation): void {
  const isGone = ({ map }: { map: string }): boolean => !canRun(content, zoneOfCopy({ map, id: 0 }));
  for (const { map } of realm.copies.filter(isGone)) changes.note(`The map "${map}" is gone. Copies released`);
  for (const { map, leader } of realm.queue.filter(isGone)) {
    changes.note(`The map "${map}" is gone. Groups taken out of the dungeon browser`);
    realm.offers = realm.offers.filter(({ leaders }) => !leaders.includes(leader));
  }
  realm.copies = realm.copies.filter((copy) => !isGone(copy));
  realm.queue = realm.queue.filter((entry) => !isGone(entry));
}
