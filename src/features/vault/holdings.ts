// Vaults through a crash, an upgrade and a change of pack.
import { recordGoods } from '../../rules/ledger.ts';
import type { Reinstating } from '../../sim/engine/holdings/reinstate.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { siftGoods } from '../../sim/engine/reconcile/items.ts';

export function reinstateVaults({ snapshot: { realm }, people }: Reinstating): void {
  for (const { person, recorded } of people) {
    if (!recorded) continue;
    recordGoods(realm.ledger, person.member.vault, -1);
    person.member.vault = recorded.member.vault;
    recordGoods(realm.ledger, person.member.vault, 1);
  }
}

export function reconcileVaults(reconciliation: Reconciliation): void {
  for (const { summary, vault } of reconciliation.snapshot.realm.members) siftGoods(reconciliation, summary.id, vault);
}
