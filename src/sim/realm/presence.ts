// Logging in and out, and keeping track of who is where.

import { entryOf } from '../../content/content.ts';
import { isInstance } from '../../content/world-map.ts';
import { ask, notify } from '../../kernel/hooks.ts';
import { wayOutOf } from '../../nav/way-out.ts';
import { type Character, summaryOf } from '../../protocol/bodies.ts';
import { type Arrival, reply, type Ticket } from '../../protocol/messages.ts';
import { accepted, refused } from '../../protocol/refusals.ts';
import { REVIVED_SHARE, rise } from '../../rules/condition.ts';
import { zoneFor } from './annexes.ts';
import type { Realm } from './realm.ts';
import type { Member } from './state.ts';

/** The zone answers the ticket, once the character is there. */
export function logIn(realm: Realm, member: Member, ticket: Ticket, isNew = false): void {
  const character = member.stored;
  if (!character) {
    reply(realm.outbox, ticket, refused('online'));
    return;
  }
  member.stored = null;
  character.activeAt = realm.tick;
  const zone = zoneToWakeIn(realm, member, character);
  realm.roster.move(member, zone);
  notify(realm.hooks.loggedIn, realm, member, character);
  realm.outbox.messages.push({ type: 'arrive', zone, character, ...(isNew && { placed: true }), ticket });
  note(realm, 'LOGIN', character);
}

/** Someone whose copy is gone, or no longer theirs, wakes outside it, alive. */
function zoneToWakeIn(realm: Realm, member: Member, character: Character): string {
  const map = entryOf(realm.content.maps, character.map);
  if (!isInstance(map)) return map.id;
  return ask(realm.hooks.copyToWakeIn, realm, member, map) ?? moveOut(realm, character);
}

/** Returns the map that it is now on. */
export function moveOut({ content }: Realm, character: Character): string {
  const { map, x, y } = wayOutOf(content, character);
  Object.assign(character, { map, x, y, flying: false, returnTo: null });
  if (character.life !== 'alive') rise(character, REVIVED_SHARE);
  return map;
}

export function takeBack(realm: Realm, character: Character, ticket: Ticket): void {
  const member = realm.roster.get(character.id);
  if (!member) return;
  member.summary = summaryOf(character);
  member.stored = character;
  character.activeAt = realm.tick;
  notify(realm.hooks.moving, realm, member, null);
  realm.roster.move(member, null);
  notify(realm.hooks.loggedOut, realm, member);
  note(realm, 'LOGOUT', character);
  reply(realm.outbox, ticket, accepted());
}

/** Gives the zone that is to take the character. */
export function trackArrival(realm: Realm, arrival: Arrival): string {
  const { character, zone: asked } = arrival;
  const member = realm.roster.get(character.id);
  if (!member) return asked;
  const allowed = ask(realm.hooks.arriving, realm, member, arrival) ?? asked;
  member.summary = summaryOf(character);
  const zone = zoneFor(realm, member, allowed);
  notify(realm.hooks.moving, realm, member, zone);
  realm.roster.move(member, zone);
  notify(realm.hooks.moved, realm, member);
  return zone;
}

function note(realm: Realm, type: 'LOGIN' | 'LOGOUT', { name, map }: Character): void {
  realm.outbox.announcements.push({ event: { type, actor: name, map }, audience: { kind: 'nobody' } });
}

/** In ticks, so that a stopped server makes nobody absent. It is 0 for someone who is online. */
export function ticksOffline({ roster, tick }: Realm, id: number): number {
  return tick - (roster.get(id)?.stored?.activeAt ?? tick);
}
