import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { namesLost } from '../../sim/engine/reconcile/items.ts';

/** A trade is called off if either offer has an item that the pack has lost. */
export function endBarters(reconciliation: Reconciliation): void {
  for (const character of reconciliation.characters) {
    if (!namesLost(reconciliation, character.barter?.offer)) continue;
    const partner = reconciliation.characters.find(({ id }) => id === character.barter?.partner);
    for (const side of partner ? [character, partner] : [character]) side.barter = null;
    reconciliation.changes.note('Trades called off');
  }
}
