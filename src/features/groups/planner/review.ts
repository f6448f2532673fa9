// What being in a group, or looking for one, makes of a bot's orders.

import { NOBODY } from '../../../protocol/bodies.ts';
import type { Orders } from '../../../sim/bots/orders.ts';
import { goalOf, mapOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { Decision } from '../../../sim/bots/planner/rules.ts';
import { NOT_SOON } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Party } from '../../parties/index.ts';
import { decideAlone, decideUnderBot, decideUnderPerson } from './decision.ts';
import { keepDifficulty } from './difficulty.ts';
import { updateMembership } from './membership.ts';
import { trackOuting } from './outings.ts';

export function decideWithGroup(planner: Planner, bot: BotRecord, member: Member, own: Orders): Decision {
  const { parties, tick } = planner.realm;
  const party = parties.get(member.party);
  planner.report(trackOuting(planner, bot, member, own));
  updateMembership(bot, party, own, tick);
  const { orders, reviewAt } = decideInGroup(planner, bot, member, own, party);
  heedErrands(planner, bot, orders, party);
  if ((party?.leader ?? bot.id) === bot.id) keepDifficulty(planner, bot, member, orders);
  if (bot.route?.place !== orders.place) bot.route = null;
  // An outing ends on the dot.
  return { orders, reviewAt: Math.min(reviewAt, bot.manual ? NOT_SOON : (bot.outing?.until ?? NOT_SOON)) };
}

function decideInGroup(
  planner: Planner,
  bot: BotRecord,
  member: Member,
  own: Orders,
  party: Party | undefined,
): Decision {
  const { membership } = bot;
  if (!party || !membership) return keepQueue(planner, bot, decideAlone(planner, bot, member, own, party));
  const leader = planner.get(party.leader);
  if (!leader) {
    membership.servedPerson = true;
    return decideUnderPerson(planner, bot, membership, own, party);
  }
  const person = party.members.find((id) => !planner.get(id) && planner.realm.roster.get(id)?.zone);
  if (membership.servedPerson && person === undefined) {
    return { orders: { ...own, leaving: 'abandoned', walkOut: true }, reviewAt: NOT_SOON };
  }
  if (leader !== bot) {
    // At the hour, its leader's turn may come after its own.
    if (leader.orders?.source === 'leader' || planner.realm.tick >= (leader.orders?.until ?? 0))
      planner.schedule(leader, planner.realm.tick + 1);
    return decideUnderBot(planner, bot, membership, own, party, { ...leader, orders: leader.orders ?? own });
  }
  // A bot does not lead people.
  if (person !== undefined) handOverTo(planner, bot, person, membership.servedPerson ? null : (bot.orders ?? own));
  else if (!party.open) planner.command(bot, { type: 'open', open: true });
  const decision = decideAlone(planner, bot, member, own, party);
  if (membership.resolved === 'operator') Object.assign(decision.orders, { leaving: 'operator', walkOut: true });
  return keepQueue(planner, bot, decision);
}

/** The person is told where the group was going. */
function handOverTo(planner: Planner, bot: BotRecord, person: number, orders: Orders | null): void {
  if (orders) planner.command(bot, { type: 'destination', map: mapOf(goalOf(orders).place) });
  planner.command(bot, { type: 'promote', name: String(person) });
}

/** Enters the dungeon browser, or leaves it, as its orders have it. */
function keepQueue(planner: Planner, bot: BotRecord, decision: Decision): Decision {
  const { hold, place } = decision.orders;
  const entry = planner.realm.state.queue.find(({ leader }) => leader === bot.id);
  if (planner.state.fillIns.some((fillIn) => fillIn.bot === bot.id)) return decision;
  if (hold && !entry) planner.command(bot, { type: 'queue', wish: place, flexible: true });
  if (!hold && entry?.flexible) planner.command(bot, { type: 'unqueue' });
  return decision;
}

/** The group manager's moves and the browser's requests come before its group. */
function heedErrands(planner: Planner, bot: BotRecord, orders: Orders, party: Party | undefined): void {
  const move = planner.state.moves.find((candidate) => candidate.bot === bot.id);
  const fillIn = planner.state.fillIns.find((candidate) => candidate.bot === bot.id);
  const wanted = move?.to ?? fillIn?.anchor;
  if (wanted === undefined || party?.members.includes(wanted) || (party && !planner.get(party.leader))) return;
  Object.assign(orders, {
    seeks: null,
    expects: move?.to ?? NOBODY,
    hold: orders.hold || !move,
    leaving: party ? 'regrouped' : null,
  });
}
