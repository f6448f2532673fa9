// Every command, whoever sends it, comes in here.

import type { Character } from '../protocol/bodies.ts';
import type { Command, CommandOf, CommandType } from '../protocol/commands.ts';
import { reply, type Ticket } from '../protocol/messages.ts';
import { accepted, type Refusal, refused } from '../protocol/refusals.ts';
import { giveOrder } from './castle/command.ts';
import { fire } from './castle/machines.ts';
import { lever, operate } from './castle/operating.ts';
import { commission, listWorks } from './castle/upkeep.ts';
import { useAbility } from './combat/abilities.ts';
import { release, resurrect } from './combat/afterlife.ts';
import { attack } from './combat/attack.ts';
import { duel, forfeit } from './combat/duels.ts';
import { face, pose, select, stop, walk } from './conduct.ts';
import { agreeToBarter, barter, cancelBarter, offerBarter } from './goods/barter.ts';
import { discard, equip, loot, unequip, use } from './goods/belongings.ts';
import { claimBounty, dropBounty, takeBounty } from './goods/bounties.ts';
import { craft, fish, gather, learn } from './goods/professions.ts';
import { buy, buyBack, repair, sell } from './goods/vendors.ts';
import { deposit, handInMark, toGuild, toSiege, withdrawGoods } from './guild.ts';
import { bruise } from './instance.ts';
import { accept, afk, decline, petition } from './party.ts';
import { custom } from './plugged.ts';
import { chat, emote } from './talk.ts';
import { exit } from './travel/exit.ts';
import { land, mount } from './travel/flying.ts';
import { home } from './travel/home.ts';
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
  'buy-back': buyBack,
  repair,
  gather,
  craft,
  fish,
  learn,
  invite: petition,
  join: petition,
  accept,
  decline,
  leave: petition,
  kick: petition,
  promote: petition,
  'take-lead': petition,
  order: petition,
  open: petition,
  destination: petition,
  difficulty: petition,
  queue: petition,
  unqueue: petition,
  exit,
  mount,
  land,
  bruise,
  afk,
  duel,
  forfeit,
  home,
  'bounty-take': takeBounty,
  'bounty-claim': claimBounty,
  'bounty-drop': dropBounty,
  barter,
  'barter-offer': offerBarter,
  'barter-agree': agreeToBarter,
  'barter-cancel': cancelBarter,
  befriend: petition,
  ignore: petition,
  'guild-found': toGuild,
  'guild-invite': toGuild,
  'guild-answer': toGuild,
  'guild-apply': toGuild,
  'guild-admit': toGuild,
  'guild-leave': toGuild,
  'guild-kick': toGuild,
  'guild-rank': toGuild,
  'guild-take-over': toGuild,
  'guild-ally': toGuild,
  'guild-decline': toGuild,
  'guild-revoke': toGuild,
  'guild-unally': toGuild,
  'guild-deposit': deposit,
  'guild-withdraw': withdrawGoods,
  'siege-register': toSiege,
  'siege-withdraw': toSiege,
  'siege-mark': handInMark,
  'siege-enlist': toSiege,
  'siege-order': giveOrder,
  lever,
  operate,
  fire,
  'castle-upgrade': commission,
  'castle-buy': commission,
  'castle-repair': commission,
  'castle-list': listWorks,
  'castle-tax': toSiege,
  'castle-hunt': toSiege,
  'castle-withdraw': toSiege,
  custom,
};

function judge<T extends CommandType>(zone: Zone, actor: Character, type: T, command: CommandOf<T>): Verdict {
  return RULES[type](zone, actor, command);
}

/** Why the command would be refused, if it would. Changes nothing. */
export function check(zone: Zone, actor: Character, command: Command): Refusal | null {
  const verdict = judge(zone, actor, command.type, command);
  if (typeof verdict === 'object' && 'objection' in verdict) return 'refused';
  return typeof verdict === 'string' ? verdict : null;
}

/** Carries the command out or refuses it, and sees that the ticket is answered. */
export function perform(zone: Zone, actor: Character, command: Command, ticket: Ticket): Refusal | null {
  const verdict = judge(zone, actor, command.type, command);
  if (typeof verdict === 'string') {
    if (ticket !== null) reply(zone.outbox, ticket, refused(verdict));
    return verdict;
  }
  if (typeof verdict === 'object' && 'objection' in verdict) {
    reply(zone.outbox, ticket, refused('refused', verdict.objection));
    return 'refused';
  }
  actor.activeAt = zone.tick;
  if (typeof verdict === 'function') {
    verdict();
    if (ticket !== null) reply(zone.outbox, ticket, accepted());
  } else if ('result' in verdict) reply(zone.outbox, ticket, accepted(verdict.result));
  else zone.outbox.messages.push(verdict.send(ticket));
  if (zone.bodies.get(actor.id)) zone.bodies.wake(actor);
  return null;
}
