import { ticks } from '../../../kernel/time.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { nameOf, type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import type { Invitation } from '../state.ts';
import { NO_PARTY } from '../state.ts';

export function invitationTo(realm: Realm, id: number): Invitation | undefined {
  return realm.state.invitations.find(({ to }) => to === id);
}

export function invitationsFrom(realm: Realm, id: number): Invitation[] {
  return realm.state.invitations.filter(({ from }) => from === id);
}

/** The seats that are taken or promised in the party that this member leads, or is about to. */
export function seatsTaken(realm: Realm, leader: Member): number {
  return (realm.parties.get(leader.party)?.members.length ?? 1) + invitationsFrom(realm, leader.summary.id).length;
}

export function refusalForInviting(realm: Realm, inviter: Member, guest: Member): Refusal | null {
  const party = realm.parties.get(inviter.party);
  if (guest === inviter) return 'yourself';
  if (guest.zone === null) return 'offline';
  if (isIgnoring(guest, inviter)) return 'ignored';
  if (guest.summary.faction !== inviter.summary.faction) return 'other-faction';
  if (party && party.leader !== inviter.summary.id) return 'not-leader';
  if (invitationTo(realm, inviter.summary.id)) return 'invitation-pending';
  if (seatsTaken(realm, inviter) >= realm.settings.party.capacity) return 'party-full';
  // Whoever has invited someone is as good as a leader.
  if (guest.party !== NO_PARTY || invitationsFrom(realm, guest.summary.id).length > 0) return 'already-grouped';
  return invitationTo(realm, guest.summary.id) ? 'already-invited' : null;
}

export function invite(realm: Realm, { summary: inviter }: Member, { summary: guest }: Member, alive: boolean): void {
  const expires = realm.tick + ticks(realm.settings.party.invitationSeconds);
  realm.state.invitations.push({ from: inviter.id, to: guest.id, expires });
  realm.outbox.messages.push({
    type: 'invited',
    who: guest.id,
    by: inviter.id,
    name: inviter.name,
    alive,
    ticket: null,
  });
  tell(realm, [inviter.id, guest.id], { type: 'INVITE_SENT', actor: inviter.name, target: guest.name });
}

export function withdrawInvitations(realm: Realm, id: number, which: 'sent' | 'all'): void {
  endInvitations(realm, 'withdrawn', ({ from, to }) => from === id || (which === 'all' && to === id));
}

export function expireInvitations(realm: Realm): void {
  endInvitations(realm, 'expired', ({ expires }) => realm.tick >= expires);
}

function endInvitations(
  realm: Realm,
  reason: 'expired' | 'withdrawn',
  ends: (invitation: Invitation) => boolean,
): void {
  const { state } = realm;
  if (!state.invitations.some(ends)) return;
  for (const { from, to } of state.invitations.filter(ends)) {
    tell(realm, [from, to], { type: 'INVITE_ENDED', actor: nameOf(realm, from), target: nameOf(realm, to), reason });
  }
  state.invitations = state.invitations.filter((invitation) => !ends(invitation));
}
