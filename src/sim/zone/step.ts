// The parts of a zone's tick.

import type { Character } from '../../protocol/bodies.ts';
import type { Arrival, CharacterMessage, PartyNews, SiegeNews } from '../../protocol/messages.ts';
import { emptyOutbox, reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { handOver } from '../../rules/goods.ts';
import { checkEntry, recordEntry } from '../../features/siege/zone/access.ts';
import { takeSiegeNews, tendCastle } from '../../features/siege/zone/lifecycle.ts';
import { checkHunters, huntersAmong } from '../../features/siege/zone/hunting-ground.ts';
import { attendCharacter } from './bodies/character.ts';
import { keepPulse } from './combat/pulse.ts';
import { eruptMarks } from './creatures/marks.ts';
import { attendMonster } from './creatures/monster.ts';
import { attendPet } from './creatures/pet.ts';
import { perform } from './commands/dispatch.ts';
import { cancelLogout, logOut, logOutAfterFight } from './bodies/logout.ts';
import { reportLeaders, takePartyNews } from '../../features/parties/zone/cards.ts';
import { stage } from './commands/staging.ts';
import { sendOut } from '../../features/instances/zone/exit.ts';
import { addCharacter, rejoin, transfer } from './movement/arrival.ts';
import type { Zone } from './zone.ts';

/** Tiles that a zone's searches may look at in a tick. Those that find it spent wait for the next. */
const PATH_BUDGET = 6000;

export function beginTick(zone: Zone, tick: number): void {
  zone.tick = tick;
  zone.pathBudget = PATH_BUDGET;
  zone.outbox = emptyOutbox();
  zone.cues = [];
  zone.notices = [];
}

export function receive(zone: Zone, message: Arrival | PartyNews | SiegeNews | CharacterMessage): void {
  if (message.type === 'party-card') {
    takePartyNews(zone, message);
    return;
  }
  if (message.type === 'arrive') {
    const { character, ticket } = message;
    addCharacter(zone, character);
    if (message.placed) recordEntry(zone, character, true);
    else checkEntry(zone, character);
    reply(zone.outbox, ticket, accepted({ id: character.id, name: character.name }));
    return;
  }
  if (!('who' in message)) {
    takeSiegeNews(zone, message);
    return;
  }
  const character = zone.bodies.character(message.who);
  // If it has just left, or is yet to arrive, the message goes round again. A traveller gets its badge on the way.
  if (character) deliver(zone, character, message);
  else if (message.type !== 'badge') zone.outbox.messages.push(message);
}

function deliver(zone: Zone, character: Character, message: CharacterMessage): void {
  const to = character.id;
  switch (message.type) {
    case 'command':
      perform(zone, character, message.command, message.ticket);
      break;
    case 'stage':
      stage(zone, character, message.staging, message.ticket);
      break;
    case 'transfer':
      transfer(zone, character, message);
      break;
    case 'whispered':
      if (!message.stock) zone.notices.push({ type: 'whispered', to, from: message.by, name: message.name });
      break;
    case 'invited':
      zone.notices.push({ type: 'invited', to, from: message.by, name: message.name, alive: message.alive });
      break;
    case 'barred':
      zone.notices.push({ type: 'barred', to, refusal: message.refusal });
      break;
    case 'return':
      if (zone.state.copy) sendOut(zone, character);
      break;
    case 'rejoin':
      if (message.map === character.map) rejoin(zone, character);
      break;
    case 'badge':
      changeBadge(zone, character, message);
      break;
    case 'parcel':
      handOver(zone.outbox, character, message);
      break;
    case 'roll-call':
      zone.outbox.messages.push({
        type: 'readiness',
        from: to,
        ready: character.life === 'alive' && zone.tick >= character.fightingUntil,
      });
      break;
    case 'logout':
      (message.afterFight ? logOutAfterFight : logOut)(zone, character, message.ticket);
      break;
    case 'login':
      cancelLogout(zone, character, message.ticket);
      break;
  }
}

function changeBadge(
  zone: Zone,
  character: Character,
  { badge, staged }: Extract<CharacterMessage, { type: 'badge' }>,
): void {
  const hunters = huntersAmong(zone, [character]);
  recordEntry(zone, character);
  character.badge = badge;
  checkEntry(zone, character, staged);
  checkHunters(zone, hunters);
}

export function attendBodies(zone: Zone): void {
  zone.bodies.attendDue(zone.tick, (body) => {
    if (body.kind === 'character') attendCharacter(zone, body);
    else if (body.kind === 'monster') attendMonster(zone, body);
    else if (body.kind === 'pet') attendPet(zone, body);
    else keepPulse(zone, body);
  });
  if (zone.state.marks.length > 0) eruptMarks(zone);
  if (zone.castle) tendCastle(zone, zone.castle);
  reportLeaders(zone);
}
