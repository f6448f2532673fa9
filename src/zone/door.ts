// Every command, whoever sends it, comes in here.

import type { Character } from '../protocol/bodies.ts';
import type { Command, CommandOf, CommandType } from '../protocol/commands.ts';
import { reply, type Ticket } from '../protocol/messages.ts';
import { accepted, type Refusal, refused } from '../protocol/refusals.ts';
import { useAbility } from './combat/abilities.ts';
import { release, resurrect } from './combat/afterlife.ts';
import { attack } from './combat/attack.ts';
import { duel, forfeit } from './combat/duels.ts';
import { face, pose, select, stop, walk } from './conduct.ts';
import { discard, equip, loot, unequip, use } from './goods/belongings.ts';
import { craft, fish, gather, learn } from './goods/professions.ts';
import { buy, repair, sell } from './goods/vendors.ts';
import { bruise } from './instance.ts';
import { accept, afk, decline, petition } from './party.ts';
import { chat, emote } from './talk.ts';
import { land, mount } from './travel/flying.ts';
import { travel } from './travel/rides.ts';
import type { Rule, Verdict } from './verdict.ts';
import type { Zone } from './zone.ts';

const RULES: { [T in CommandType]: Rule<T> } = {
  walk,
  face,
  stop,
  pose,
  select,
  travel,
  emote,
  chat,
  attack,
  ability: useAbility,
  release,
  resurrect,
  loot,
  use,
  equip,
  unequip,
  discard,
  buy,
  sell,
  repair,
  gather,
  craft,
  fish,
  learn,
  invite: petition,
  accept,
  decline,
  leave: petition,
  kick: petition,
  promote: petition,
  order: petition,
  open: petition,
  difficulty: petition,
  queue: petition,
  unqueue: petition,
  mount,
  land,
  bruise,
  afk,
  duel,
  forfeit,
};

function judge<T extends CommandType>(zone: Zone, actor: Character, type: T, command: CommandOf<T>): Verdict {
  return RULES[type](zone, actor, command);
}

/** Why the command would be refused, if it would. Changes nothing. */
export function check(zone: Zone, actor: Character, command: Command): Refusal | null {
  const verdict = judge(zone, actor, command.type, command);
  return typeof verdict === 'string' ? verdict : null;
}

/** Carries the command out or refuses it, and sees that the ticket is answered. */
export function perform(zone: Zone, actor: Character, command: Command, ticket: Ticket): Refusal | null {
  const verdict = judge(zone, actor, command.type, command);
  if (typeof verdict === 'string') {
    if (ticket !== null) reply(zone.outbox, ticket, refused(verdict));
    return verdict;
  }
  actor.activeAt = zone.tick;
  if (typeof verdict === 'function') {
    verdict();
    if (ticket !== null) reply(zone.outbox, ticket, accepted());
  } else zone.outbox.messages.push(verdict.send(ticket));
  if (zone.bodies.get(actor.id)) zone.bodies.wake(actor);
  return null;
}
