// Coming into a zone, and leaving it.

import { entryOf } from '../../../content/content.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { askAny, notify } from '../../../kernel/hooks.ts';
import { isOpen, nearestTile } from '../../../nav/grid.ts';
import { navigatorOf } from '../../../nav/navigator.ts';
import { wayOutOf } from '../../../nav/way-out.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Conveyance } from '../../../protocol/events.ts';
import type { Arrival, Ticket, Transfer } from '../../../protocol/messages.ts';
import { detach, keepAuras, REVIVED_SHARE } from '../../../rules/condition.ts';
import { landingOf } from '../../../rules/rides.ts';
import { revive } from '../combat/death.ts';
import { dismissPet, summonPet } from '../creatures/pet-keeping.ts';
import { tell, type Zone } from '../zone.ts';

export function addCharacter(zone: Zone, character: Character): void {
  // Only this zone knows what barriers stand in it now.
  if (!character.ride && !character.flying && !isOpen(zone.map, character.x, character.y))
    Object.assign(character, nearestTile(zone.map, character));
  zone.bodies.add(character);
  summonPet(zone, character);
}

export function removeCharacter(zone: Zone, character: Character): void {
  notify(zone.hooks.leaving, zone, character);
  detach(character);
  dismissPet(zone, character);
  zone.bodies.remove(character);
}

export interface Destination extends Point {
  map: string;
  /** For a copy of a dungeon or raid. Any other map is its own zone. */
  zone?: string;
}

export function sendTo(zone: Zone, character: Character, to: Destination, by: Conveyance, ticket: Ticket): void {
  removeCharacter(zone, character);
  tell(zone, character, { type: 'MAP_CHANGED', actor: character.name, from: zone.map.id, map: to.map, by });
  if (to.zone === undefined) character.returnTo = null;
  character.flying = false;
  character.corpse &&= { x: to.x, y: to.y };
  character.map = to.map;
  character.x = to.x;
  character.y = to.y;
  // Ids mean nothing in another zone.
  keepAuras(zone.content, character, ({ source }) => source === character.id);
  const arrival: Arrival = { type: 'arrive', zone: to.zone ?? to.map, character, ticket };
  if (by === 'operator') arrival.placed = true;
  zone.outbox.messages.push(arrival);
}

/** Has the realm place it anew, on the same tile. Whatever it is in the middle of is finished first. */
export function rejoin(zone: Zone, character: Character): void {
  const { ride, flying, task, fightingUntil } = character;
  if (ride || flying || askAny(zone.hooks.isDealing, character) || task || zone.tick < fightingUntil) return;
  removeCharacter(zone, character);
  keepAuras(zone.content, character, ({ source }) => source === character.id);
  zone.outbox.messages.push({ type: 'arrive', zone: character.map, character, ticket: null });
}

/** Takes a character into a copy, in whatever state it is. */
export function transfer(zone: Zone, character: Character, { to, map: id, x, y, by, ticket }: Transfer): void {
  const map = entryOf(zone.content.maps, id);
  if (by === 'browser' && !zone.state.copy) {
    const from = character.ride ? landingOf(zone.content, character) : (character.corpse ?? character);
    const ground =
      nearestTile(zone.map, from, (x, y) => zone.navigator.connected(zone.map.entry, { x, y })) ?? zone.map.entry;
    character.returnTo = { map: zone.map.id, x: ground.x, y: ground.y };
  }
  character.ride = null;
  const at = by === 'browser' ? navigatorOf(map).tileNear(zone.state.random, { x, y }, 3) : { x, y };
  sendTo(zone, character, { map: id, zone: to, ...at }, by, ticket);
}

/** The dead rise first, as they could at the entrance for nothing. */
export function sendOut(zone: Zone, character: Character): void {
  if (character.life !== 'alive') revive(zone, character, REVIVED_SHARE);
  sendTo(zone, character, wayOutOf(zone.content, character), character.returnTo ? 'browser' : 'portal', null);
}
