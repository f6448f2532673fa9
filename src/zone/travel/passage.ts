// Coming into a zone, and leaving it.

import type { Link } from '../../content/schema/links.ts';
import type { Point } from '../../kernel/geometry.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Ticket } from '../../protocol/messages.ts';
import { detach } from '../../rules/condition.ts';
import { endDuel } from '../combat/duels.ts';
import { dismissPet, summonPet } from '../creatures/pet-keeping.ts';
import { tell, type Zone } from '../zone.ts';

export function admit(zone: Zone, character: Character): void {
  zone.bodies.add(character);
  summonPet(zone, character);
}

export function withdraw(zone: Zone, character: Character): void {
  endDuel(zone, character, 'lost');
  detach(character);
  dismissPet(zone, character);
  zone.bodies.remove(character);
}

export interface Destination extends Point {
  map: string;
}

export function sendTo(
  zone: Zone,
  character: Character,
  to: Destination,
  by: Link['kind'] | 'operator',
  ticket: Ticket,
): void {
  withdraw(zone, character);
  tell(zone, character, { type: 'MAP_CHANGED', actor: character.name, from: zone.map.id, map: to.map, by });
  character.map = to.map;
  character.x = to.x;
  character.y = to.y;
  // Ids mean nothing in another zone.
  character.auras = character.auras.filter(({ source }) => source === character.id);
  zone.outbox.messages.push({ type: 'arrive', zone: to.map, character, ticket });
}
