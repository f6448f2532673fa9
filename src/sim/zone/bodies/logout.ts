// Leaving the world. A player's character first sees its fight through.

import { notify } from '../../../kernel/hooks.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { reply, type Ticket } from '../../../protocol/messages.ts';
import { accepted, refused } from '../../../protocol/refusals.ts';
import { isEngaged } from '../combat/threat.ts';
import { removeCharacter } from '../movement/arrival.ts';
import type { Zone } from '../zone.ts';

const LONGEST_STAY = ticks(30);
const LOOKS_EVERY = ticks(0.5);

export function logOut(zone: Zone, character: Character, ticket: Ticket): void {
  removeCharacter(zone, character);
  character.leavesAt = NEVER;
  zone.outbox.messages.push({ type: 'departed', character, ticket });
}

/** If it has to stay, the ticket is answered at once, with `stays`. */
export function logOutAfterFight(zone: Zone, character: Character, ticket: Ticket): void {
  notify(zone.hooks.disconnected, zone, character);
  if (!isEngaged(zone, character)) {
    logOut(zone, character, ticket);
    return;
  }
  if (character.leavesAt === NEVER) character.leavesAt = zone.tick + LONGEST_STAY;
  zone.bodies.wake(character);
  reply(zone.outbox, ticket, accepted({ stays: true }));
}

/** For one whose player has gone. Returns whether it has left. */
export function leaveIfFree(zone: Zone, character: Character): boolean {
  const isFree = zone.tick >= character.leavesAt || !isEngaged(zone, character);
  if (isFree) logOut(zone, character, null);
  else zone.bodies.wake(character, Math.min(character.leavesAt, zone.tick + LOOKS_EVERY));
  return isFree;
}

export function cancelLogout(zone: Zone, character: Character, ticket: Ticket): void {
  const outcome =
    character.leavesAt === NEVER ? refused('online') : accepted({ id: character.id, name: character.name });
  character.leavesAt = NEVER;
  reply(zone.outbox, ticket, outcome);
}
