// What players and the operator are shown of parties.

import { NEVER } from '../../kernel/time.ts';
import type { Inspection } from '../../sim/engine/api.ts';
import type { RealmViews } from '../../sim/engine/rules.ts';
import { nameOf, type Realm } from '../../sim/realm/realm.ts';
import type { MemberView } from './protocol.ts';
import { PARTY_SIZE } from './protocol.ts';
import { invitationTo } from './realm/invitations.ts';
import { partyOf } from './realm/lookup.ts';

export function partyByNames(realm: Realm, id: number): Inspection['party'] {
  const party = partyOf(realm, id);
  return party
    ? {
        id: party.id,
        leader: nameOf(realm, party.leader),
        members: party.members.map((member) => nameOf(realm, member)),
      }
    : null;
}

export const partyView: RealmViews['realmSelf'] = (realm, viewer, phase, conditionOf) => {
  const memberView = (id: number): MemberView | never[] => {
    const [record, condition] = [realm.roster.get(id), conditionOf(id)];
    if (!record || !condition) return [];
    const { phase: itsPhase, ...shown } = condition;
    const here = record.zone === viewer.zone && itsPhase === phase;
    return Object.assign(shown, { afk: record.afkSince !== NEVER, online: record.zone !== null, here });
  };
  const party = realm.parties.get(viewer.party);
  const invitation = invitationTo(realm, viewer.summary.id);
  return {
    party: party
      ? {
          id: party.id,
          leader: party.leader,
          raid: party.members.length > PARTY_SIZE,
          open: party.open,
          order: party.order,
          destination: party.destination ?? null,
          members: party.members.flatMap(memberView),
        }
      : null,
    invitation: invitation
      ? { from: invitation.from, name: nameOf(realm, invitation.from), expires: invitation.expires }
      : null,
  };
};

declare module '../../sim/extensions.ts' {
  interface InspectionFields {
    /** By names. The members include the leader. */
    party: { id: number; leader: string; members: string[] } | null;
  }
}
