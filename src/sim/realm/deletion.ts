import { ask, notify } from '../../kernel/hooks.ts';
import { removeFrom } from '../../kernel/sorted.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { recordBelongings, recordGoods } from '../../rules/ledger.ts';
import type { Realm } from './realm.ts';
import type { Member } from './state.ts';

/** Takes an offline character off the roster, and out of every list that names it. Its id is never used again. */
export function deleteCharacter(realm: Realm, member: Member): Refusal | null {
  const { state } = realm;
  const { id } = member.summary;
  if (!member.stored) return 'online';
  const refusal = ask(realm.hooks.refusalToDelete, realm, member);
  if (refusal) return refusal;
  notify(realm.hooks.deleted?.toReversed(), realm, member);
  for (const parcel of state.undelivered.filter(({ to }) => to === id)) {
    recordGoods(state.ledger, parcel.goods, -1, 'deleted-characters');
    removeFrom(state.undelivered, parcel);
  }
  recordBelongings(state.ledger, member.stored, -1, 'deleted-characters');
  realm.roster.remove(member);
  return null;
}
