import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Party } from '../state.ts';
import { NO_PARTY } from '../state.ts';

/** Itself, if it has no party. */
export function leaderOf(realm: Realm, member: Member): Member {
  const party = realm.parties.get(member.party);
  return (party && realm.roster.get(party.leader)) ?? member;
}

/** Its party's members, or itself alone. */
export function groupOf(realm: Realm, member: Member): Member[] {
  return realm.parties.get(member.party)?.members.flatMap((id) => realm.roster.get(id) ?? []) ?? [member];
}

export function partyOf(realm: Realm, id: number): Party | undefined {
  return realm.parties.get(realm.roster.get(id)?.party ?? NO_PARTY);
}
