// Logging in and out, and keeping track of who is where.
import { type Character, summaryOf } from '../protocol/bodies.ts';
import { type Arrival, reply, type Ticket } from '../protocol/messages.ts';
import { accepted, refused } from '../protocol/refusals.ts';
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
  member.zone = character.map;
  realm.outbox.messages.push({ type: 'arrive', zone: character.map, character, ticket });
  note(realm, 'LOGIN', character);
}

export function takeBack(realm: Realm, character: Character, ticket: Ticket): void {
  const member = realm.roster.get(character.id);
  if (!member) return;
  member.summary = summaryOf(character);
  member.stored = character;
  member.zone = null;
  note(realm, 'LOGOUT', character);
  reply(realm.outbox, ticket, accepted());
}

export function trackArrival(realm: Realm, { character, zone }: Arrival): void {
  const member = realm.roster.get(character.id);
  if (!member) return;
  member.summary = summaryOf(character);
  member.zone = zone;
}

function note(realm: Realm, type: 'LOGIN' | 'LOGOUT', { name, map }: Character): void {
  realm.outbox.announcements.push({ event: { type, actor: name, map }, audience: { kind: 'nobody' } });
}
