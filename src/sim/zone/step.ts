// The parts of a zone's tick.

import { notify, runJobs } from '../../kernel/hooks.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Arrival, CharacterMessage, ZoneMessage } from '../../protocol/messages.ts';
import { emptyOutbox, reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { forEachEvent, hear } from '../events.ts';
import { attendCharacter } from './bodies/character.ts';
import { keepPulse } from './combat/pulse.ts';
import { eruptMarks } from './creatures/marks.ts';
import { attendMonster } from './creatures/monster.ts';
import { attendPet } from './creatures/pet.ts';
import { addCharacter } from './movement/arrival.ts';
import type { Zone } from './zone.ts';

/** Tiles that a zone's searches may look at in a tick. Those that find it spent wait for the next. */
const PATH_BUDGET = 6000;

export function beginTick(zone: Zone, tick: number): void {
  zone.tick = tick;
  zone.bodies.beginTick();
  zone.pathBudget = PATH_BUDGET;
  zone.outbox = emptyOutbox();
  zone.cues = [];
  zone.notices = [];
}

export function receive(zone: Zone, message: Arrival | ZoneMessage | CharacterMessage): void {
  if (message.type === 'arrive') {
    const { character, placed = false, ticket } = message;
    addCharacter(zone, character);
    notify(zone.hooks.arrived, zone, character, placed);
    reply(zone.outbox, ticket, accepted({ id: character.id, name: character.name }));
  } else if ('who' in message) {
    const character = zone.bodies.character(message.who);
    // If it has just left, or is yet to arrive, the message goes round again.
    if (character) deliver(zone, character, message.type, message);
    else if (!zone.rules.transientMessages.includes(message.type)) zone.outbox.messages.push(message);
  } else handle(zone, message.type, message);
}

function handle<T extends ZoneMessage['type']>(zone: Zone, type: T, message: ZoneMessage & { type: T }): void {
  zone.rules.zoneMessages[type]?.(zone, message);
}

function deliver<T extends CharacterMessage['type']>(
  zone: Zone,
  character: Character,
  type: T,
  message: CharacterMessage & { type: T },
): void {
  zone.rules.characterMessages[type]?.(zone, character, message);
}

export function attendBodies(zone: Zone): void {
  zone.bodies.attendDue(zone.tick, (body) => {
    if (body.kind === 'character') attendCharacter(zone, body);
    else if (body.kind === 'monster') attendMonster(zone, body);
    else if (body.kind === 'pet') attendPet(zone, body);
    else keepPulse(zone, body);
  });
  if (zone.state.marks.length > 0) eruptMarks(zone);
  runJobs(zone.rules.jobs, zone, zone.tick);
  forEachEvent(zone.outbox.announcements, (event) => hear(zone.rules.events, zone, event.type, event));
}
