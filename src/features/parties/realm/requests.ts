// The party commands, each a check and then a step that cannot fail.

import { ask } from '../../../kernel/hooks.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { nameOf, type Realm, type RealmCheckResult, tell } from '../../../sim/realm/realm.ts';
import type { RequestRules } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Party } from '../state.ts';
import { askToJoin } from './asking.ts';
import {
  invitationsFrom,
  invitationTo,
  invite,
  refusalForInviting,
  seatsTaken,
  withdrawInvitations,
} from './invitations.ts';
import { groupOf } from './lookup.ts';
import { foundParty, handOver, isLeaderless, join, part } from './membership.ts';

function ledBy(realm: Realm, actor: Member): Party | Refusal {
  const party = realm.parties.get(actor.party);
  if (!party) return 'not-in-party';
  return party.leader === actor.summary.id ? party : 'not-leader';
}

/** Checks what a leader wants to do to another member. */
function upon(
  realm: Realm,
  actor: Member,
  name: string,
  rule: (party: Party, other: Member) => RealmCheckResult,
): RealmCheckResult {
  const party = ledBy(realm, actor);
  const other = realm.roster.named(name);
  if (typeof party === 'string') return party;
  if (!other) return 'unknown-character';
  if (other === actor) return 'yourself';
  return other.party === party.id ? rule(party, other) : 'not-a-member';
}

export const PARTY_REQUESTS: RequestRules = {
  invite(realm, actor, { name }, { alive }) {
    const guest = realm.roster.named(name);
    if (!guest) return 'unknown-character';
    const refusal = refusalForInviting(realm, actor, guest);
    const party = realm.parties.get(guest.party);
    if (refusal !== 'already-grouped' || !party?.open || seatsTaken(realm, actor) > 1) {
      return refusal ?? (() => invite(realm, actor, guest, alive));
    }
    return askToJoin(realm, actor, { name });
  },
  join: askToJoin,
  accept(realm, actor) {
    const invitation = invitationTo(realm, actor.summary.id);
    const inviter = invitation && realm.roster.get(invitation.from);
    if (!inviter) return 'no-invitation';
    return () => {
      removeFrom(realm.state.invitations, invitation);
      join(realm, realm.parties.get(inviter.party) ?? foundParty(realm, inviter), actor);
    };
  },
  decline(realm, { summary }, { reason = 'unwilling' }) {
    const invitation = invitationTo(realm, summary.id);
    if (!invitation) return 'no-invitation';
    return () => {
      const { from, to } = invitation;
      removeFrom(realm.state.invitations, invitation);
      tell(realm, [from, to], { type: 'INVITE_DECLINED', actor: summary.name, target: nameOf(realm, from), reason });
    };
  },
  leave(realm, actor, { reason = 'left' }) {
    const party = realm.parties.get(actor.party);
    const leaveOther = party ? undefined : ask(realm.hooks.leavingAlone, realm, actor);
    if (!party && !leaveOther && invitationsFrom(realm, actor.summary.id).length === 0) return 'not-in-party';
    return () => {
      leaveOther?.();
      withdrawInvitations(realm, actor.summary.id, 'sent');
      if (party) part(realm, party, actor, reason);
    };
  },
  kick: (realm, actor, { name }) =>
    upon(realm, actor, name, (party, other) => () => part(realm, party, other, 'kicked')),
  promote: (realm, actor, { name }) =>
    upon(realm, actor, name, (party, other) => (other.zone === null ? 'offline' : () => handOver(realm, party, other))),
  'take-lead'(realm, actor) {
    const party = realm.parties.get(actor.party);
    if (!party) return 'not-in-party';
    return isLeaderless(realm, party) ? () => handOver(realm, party, actor) : 'leader-present';
  },
  order(realm, actor, { order }) {
    const party = ledBy(realm, actor);
    if (typeof party === 'string') return party;
    return () => {
      party.order = order;
      party.orderedAt = realm.tick;
      realm.parties.touch(party.id);
      tell(realm, party.members, { type: 'PARTY_ORDER', actor: actor.summary.name, party: party.id, order });
    };
  },
  open(realm, actor, { open }) {
    const party = ledBy(realm, actor);
    if (typeof party === 'string') return party;
    return () => {
      party.open = open;
      if (!open) for (const member of groupOf(realm, actor)) delete member.calledAt;
    };
  },
  destination(realm, actor, { map }) {
    const party = ledBy(realm, actor);
    if (typeof party === 'string') return party;
    if (map !== null && !realm.content.maps.has(map)) return 'unknown-place';
    return () => {
      delete party.destination;
      if (map === null || map === actor.summary.map) return;
      party.destination = map;
      tell(realm, party.members, { type: 'PARTY_DESTINATION', actor: actor.summary.name, party: party.id, map });
    };
  },
};
