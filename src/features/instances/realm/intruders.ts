import { entryOf } from '../../../content/content.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { boundCopy } from './admission.ts';

/** Sends out whoever is in a party's copy, and would no longer be let into it. */
export function expelIntruders(realm: Realm): void {
  for (const copy of realm.state.copies) {
    const { holder, inside, map } = copy;
    if (holder?.kind !== 'party' || !realm.parties.get(holder.id)) continue;
    for (const who of inside) {
      const member = realm.roster.get(who);
      if (!member || member.party === holder.id) continue;
      if (boundCopy(realm, member, entryOf(realm.content.maps, map)) !== copy)
        realm.outbox.messages.push({ type: 'return', who, ticket: null });
    }
  }
}
