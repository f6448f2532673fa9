// Logging in and out, and keeping track of who is where.

import { entryOf } from '../../content/content.ts';
import { isInstance } from '../../content/world-map.ts';
import { NEVER } from '../../kernel/time.ts';
import { wayOutOf } from '../../nav/way-out.ts';
import { type Character, summaryOf } from '../../protocol/bodies.ts';
import { type Arrival, reply, type Ticket } from '../../protocol/messages.ts';
import { accepted, refused } from '../../protocol/refusals.ts';
import { REVIVED_SHARE, rise } from '../../rules/condition.ts';
import { zoneOfCopy } from '../../features/instances/rules.ts';
import { mayHunt } from '../../features/siege/rules/sides.ts';
import { zoneFor } from './annexes.ts';
import { badgeOf } from '../../features/guilds/realm/lookup.ts';
import { admit, boundCopy } from '../../features/instances/realm/admission.ts';
import { noteMove } from '../../features/instances/realm/copies.ts';
import { withdrawInvitations } from '../../features/parties/realm/invitations.ts';
import { noteLeadersArrival } from '../../features/parties/realm/membership.ts';
import { type Realm, tell } from './realm.ts';
import { siegeStatusOf } from '../../features/siege/realm/status.ts';
import type { Member } from './state.ts';

/** The zone answers the ticket, once the character is there. */
export function logIn(realm: Realm, member: Member, ticket: Ticket, isNew = false): void {
  const character = member.stored;
  if (!character) {
    reply(realm.outbox, ticket, refused('online'));
    return;
  }
  member.stored = null;
  member.afkSince = NEVER;
  character.afkSince = NEVER;
  character.activeAt = realm.tick;
  const zone = zoneToWakeIn(realm, member, character);
  realm.roster.move(member, zone);
  stirPartyOf(realm, member);
  realm.outbox.messages.push({ type: 'arrive', zone, character, ...(isNew && { placed: true }), ticket });
  note(realm, 'LOGIN', character);
}

/** Someone whose copy is gone, or no longer theirs, wakes outside it, alive. */
function zoneToWakeIn(realm: Realm, member: Member, character: Character): string {
  const map = entryOf(realm.content.maps, character.map);
  if (!isInstance(map)) return map.id;
  const copy = boundCopy(realm, member, map)?.running ? admit(realm, member, map) : 'offline';
  if (typeof copy !== 'string') return zoneOfCopy(copy);
  return moveOut(realm, character);
}

/** Returns the map that it is now on. */
function moveOut({ content }: Realm, character: Character): string {
  const { map, x, y } = wayOutOf(content, character);
  Object.assign(character, { map, x, y, flying: false, returnTo: null });
  if (character.life !== 'alive') rise(character, REVIVED_SHARE);
  return map;
}

function isBarredFromHunt({ content, state }: Realm, character: Character): boolean {
  return character.map === content.siege?.huntingGround && !mayHunt(siegeStatusOf(state), character);
}

export function takeBack(realm: Realm, character: Character, ticket: Ticket): void {
  const member = realm.roster.get(character.id);
  if (!member) return;
  member.summary = summaryOf(character);
  member.stored = character;
  character.activeAt = realm.tick;
  noteMove(realm, member, null);
  realm.roster.move(member, null);
  stirPartyOf(realm, member);
  realm.parties.touch(member.party);
  withdrawInvitations(realm, character.id, 'all');
  note(realm, 'LOGOUT', character);
  reply(realm.outbox, ticket, accepted());
}

/** Gives the zone that is to take the character. */
export function trackArrival(realm: Realm, { character, zone: asked, placed }: Arrival): string {
  const member = realm.roster.get(character.id);
  if (!member) return asked;
  character.badge = badgeOf(realm.state, member);
  const isBarred = !placed && isBarredFromHunt(realm, character);
  if (isBarred) tell(realm, [character.id], { type: 'HUNT_BARRED', actor: character.name });
  const allowed = isBarred ? moveOut(realm, character) : asked;
  member.summary = summaryOf(character);
  const zone = zoneFor(realm, member, allowed);
  noteMove(realm, member, zone);
  realm.roster.move(member, zone);
  realm.parties.touch(member.party);
  noteLeadersArrival(realm, member);
  return zone;
}

function note(realm: Realm, type: 'LOGIN' | 'LOGOUT', { name, map }: Character): void {
  realm.outbox.announcements.push({ event: { type, actor: name, map }, audience: { kind: 'nobody' } });
}

function stirPartyOf(realm: Realm, member: Member): void {
  const party = realm.parties.get(member.party);
  if (party) realm.parties.stir(party);
}
