// Every command, whoever sends it, comes in here.

import type { Character } from '../../../protocol/bodies.ts';
import type { Command, CommandOf, CommandType } from '../../../protocol/commands.ts';
import { reply, type Ticket } from '../../../protocol/messages.ts';
import { accepted, type Refusal, refused } from '../../../protocol/refusals.ts';
import { giveOrder } from '../../../features/siege/zone/command.ts';
import { fire } from '../../../features/siege/zone/machines.ts';
import { lever, operate } from '../../../features/siege/zone/operating.ts';
import { commission, listWorks } from '../../../features/siege/zone/upkeep.ts';
import { useAbility } from '../combat/abilities.ts';
import { release, resurrect } from '../combat/afterlife.ts';
import { attack } from '../combat/attack.ts';
import { duel, forfeit } from '../../../features/duels/zone.ts';
import { face, pose, select, stop, walk } from './body.ts';
import { agreeToBarter, barter, cancelBarter, offerBarter } from '../../../features/trade/zone.ts';
import { discard, equip, loot, unequip, use } from '../goods/belongings.ts';
import { claimBounty, dropBounty, takeBounty } from '../../../features/bounties/zone.ts';
import { craft, fish, gather, learn } from '../../../features/crafting/zone.ts';
import { buy, buyBack, repair, sell } from '../goods/vendors.ts';
import { deposit, handInMark, toGuild, toSiege, withdrawGoods } from '../../../features/guilds/zone.ts';
import { bruise } from '../../../features/instances/zone/progress.ts';
import { accept, afk, decline, petition } from '../../../features/parties/zone/cards.ts';
import { custom } from '../scripting/faults.ts';
import { chat, emote } from '../../../features/chat/zone.ts';
import { exit } from '../../../features/instances/zone/exit.ts';
import { land, mount } from '../../../features/flight/zone.ts';
import { home } from '../../../features/travel/home.ts';
import { travel } from '../../../features/travel/zone.ts';
import type { Rule, CheckResult } from './verdict.ts';
import type { Zone } from '../zone.ts';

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

function judge<T extends CommandType>(zone: Zone, actor: Character, type: T, command: CommandOf<T>): CheckResult {
  return RULES[type](zone, actor, command);
}

/** Why the command would be refused, if it would. Changes nothing. */
export function check(zone: Zone, actor: Character, command: Command): Refusal | null {
  const result = judge(zone, actor, command.type, command);
  if (typeof result === 'object' && 'message' in result) return 'refused';
  return typeof result === 'string' ? result : null;
}

/** Carries the command out or refuses it, and sees that the ticket is answered. */
export function perform(zone: Zone, actor: Character, command: Command, ticket: Ticket): Refusal | null {
  const result = judge(zone, actor, command.type, command);
  if (typeof result === 'string') {
    if (ticket !== null) reply(zone.outbox, ticket, refused(result));
    return result;
  }
  if (typeof result === 'object' && 'message' in result) {
    reply(zone.outbox, ticket, refused('refused', result.message));
    return 'refused';
  }
  actor.activeAt = zone.tick;
  if (typeof result === 'function') {
    result();
    if (ticket !== null) reply(zone.outbox, ticket, accepted());
  } else if ('result' in result) reply(zone.outbox, ticket, accepted(result.result));
  else zone.outbox.messages.push(result.send(ticket));
  if (zone.bodies.get(actor.id)) zone.bodies.wake(actor);
  return null;
}
