// Mail through a crash, an upgrade and a change of pack.
import { NOBODY } from '../../protocol/bodies.ts';
import { recordGoods } from '../../rules/ledger.ts';
import type { Reinstating } from '../../sim/engine/holdings/reinstate.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { siftGoods } from '../../sim/engine/reconcile/items.ts';

export function reinstateMail({ snapshot: { realm }, people, translate }: Reinstating): void {
  const ids = new Set(people.map(({ person }) => person.character.id));
  for (const { person, recorded } of people) {
    if (!recorded) continue;
    const { member } = person;
    for (const { goods } of member.mailbox) recordGoods(realm.ledger, goods, -1);
    member.mailbox = recorded.member.mailbox;
    for (const { id, sender, goods } of member.mailbox) {
      recordGoods(realm.ledger, goods, 1);
      realm.nextLetter = Math.max(realm.nextLetter, id + 1);
      if (sender) sender.id = translate([sender.id])[0] ?? NOBODY;
    }
  }
  // Only the replay vouches for a letter to a bot, so it must never come back to a person.
  for (const { summary, mailbox } of realm.members)
    for (const { sender } of ids.has(summary.id) ? [] : mailbox) if (sender) sender.id = NOBODY;
}

export function reconcileMail(reconciliation: Reconciliation): void {
  for (const { summary, mailbox } of reconciliation.snapshot.realm.members)
    for (const { goods } of mailbox) siftGoods(reconciliation, summary.id, goods);
}
