import { NEVER, TICKS_PER_SECOND } from '../../../kernel/time.ts';
import { annexNumberOf } from '../../../rules/annexes.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Party } from '../state.ts';
import { NO_PARTY } from '../state.ts';
import { withdrawInvitations } from './invitations.ts';
import { noteLeadersArrival, part, restartWatches, sendCopies } from './membership.ts';
import { Parties } from './party-index.ts';

/** Sends for those who are on their leader's map, but in another of its zones. */
export function reuniteParties(realm: Realm): void {
  if (realm.state.annexes.length === 0) return;
  for (const party of realm.state.parties) {
    const leader = realm.roster.get(party.leader);
    if (!leader?.zone) continue;
    for (const id of party.members) {
      const member = realm.roster.get(id);
      if (!member?.zone || member.zone === leader.zone || member.summary.map !== leader.summary.map) continue;
      if ((annexNumberOf(leader.zone) ?? annexNumberOf(member.zone)) === null) continue;
      realm.outbox.messages.push({ type: 'rejoin', who: id, map: leader.summary.map, ticket: null });
    }
  }
}

function stirPartyOf({ parties }: Realm, member: Member): void {
  const party = parties.get(member.party);
  if (party) parties.stir(party);
}

export const REALM_HOOKS: Partial<RealmHooks> = {
  realmParts: (state) => ({ parties: new Parties(state) }),
  restarted: restartWatches,
  settled(realm) {
    if (realm.tick % TICKS_PER_SECOND === 0) reuniteParties(realm);
    sendCopies(realm);
  },
  loggedIn(realm, member, character) {
    member.afkSince = NEVER;
    character.afkSince = NEVER;
    stirPartyOf(realm, member);
  },
  loggedOut(realm, member) {
    stirPartyOf(realm, member);
    realm.parties.touch(member.party);
    withdrawInvitations(realm, member.summary.id, 'all');
  },
  moved(realm, member) {
    realm.parties.touch(member.party);
    noteLeadersArrival(realm, member);
  },
  summaryChanged: ({ parties }, member) => parties.touch(member.party),
  teammatesOf({ parties }, member) {
    const party = parties.get(member.party);
    return party && [party.leader, ...party.members.filter((id) => id !== party.leader)];
  },
  listenersOf: ({ parties }, speaker, channel) =>
    channel === 'party' ? (parties.get(speaker.party)?.members ?? 'not-in-party') : undefined,
  isAttached: (_realm, member) => member.party !== NO_PARTY,
  deleted(realm, member) {
    const party = realm.parties.get(member.party);
    if (party) part(realm, party, member, 'left');
  },
};

declare module '../../../sim/extensions.ts' {
  interface RealmParts {
    readonly parties: Parties;
  }
  interface FeatureRealmHooks {
    leaderChanged(realm: Realm, party: Party, leader: Member): void;
    /** For `leave` from someone who has no party: the step that leaves whatever stands in for one. */
    leavingAlone(realm: Realm, member: Member): (() => void) | undefined;
  }
}
