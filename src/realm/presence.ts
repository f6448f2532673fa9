// Logging in and out, and keeping track of who is where.
import { NEVER } from '../kernel/time.ts';
import { type Character, summaryOf } from '../protocol/bodies.ts';
import { type Arrival, reply, type Ticket } from '../protocol/messages.ts';
import { accepted, refused } from '../protocol/refusals.ts';
import { withdrawInvitations } from './party/invitations.ts';
import type { Realm } from './realm.ts';
import type { Member } from './state.ts';

/** The zone answers the ticket, once the character is there. */
export function logIn(realm: Realm, member: Member, ticket: Ticket): void {
  const character = member.stored;
  if (!character) {
    reply(realm.outbox, ticket, refused('online'));
    return;
  }
  member.stored = null;
  member.afkSince = NEVER;
  character.afkSince = NEVER;
  character.activeAt = realm.tick;
  member.zone = character.map;
  stirPartyOf(realm, member);
  realm.outbox.messages.push({ type: 'arrive', zone: character.map, character, ticket });
  note(realm, 'LOGIN', character);
}

export function takeBack(realm: Realm, character: Character, ticket: Ticket): void {
  const member = realm.roster.get(character.id);
  if (!member) return;
  member.summary = summaryOf(character);
  member.stored = character;
  member.zone = null;
  stirPartyOf(realm, member);
  realm.parties.touch(member.party);
  withdrawInvitations(realm, character.id, 'all');
  note(realm, 'LOGOUT', character);
  reply(realm.outbox, ticket, accepted());
}

export function trackArrival(realm: Realm, { character, zone }: Arrival): void {
  const member = realm.roster.get(character.id);
  if (!member) return;
  member.summary = summaryOf(character);
  member.zone = zone;
  realm.parties.touch(member.party);
}

function note(realm: Realm, type: 'LOGIN' | 'LOGOUT', { name, map }: Character): void {
  realm.outbox.announcements.push({ event: { type, actor: name, map }, audience: { kind: 'nobody' } });
}

function stirPartyOf(realm: Realm, member: Member): void {
  const party = realm.parties.get(member.party);
  if (party) realm.parties.stir(party);
}
