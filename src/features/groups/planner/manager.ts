// The last resort of a preparation: it completes the largest groups first. It rolls no dice.

import { ticks } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { isCopy } from '../../../rules/annexes.ts';
import { goalOf, mapOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { headcount } from '../../parties/rules.ts';
import type { Move } from '../state.ts';
import {
  type BotGroup,
  botGroupOf,
  fillsRole,
  hasRoom,
  keepsVeteransApart,
  preparingGroups,
  rolesLacking,
  wouldFit,
} from './bot-groups.ts';
import { arrangedRaidOf } from './goals.ts';
import { inviteAs, pendingInvitations } from './invitations.ts';

/** A move that has not come about in this time is dropped. */
const MOVE_TAKES = ticks(25);
const INVITES_AGAIN_AFTER = ticks(5);

export interface PlannedMove {
  bot: number;
  /** The leader that it has now, or null. */
  from: number | null;
  to: number;
}

export function isUnfinished(planner: Planner, group: BotGroup): boolean {
  const lack = rolesLacking(planner, group);
  return lack ? headcount(lack) > 0 : hasRoom(group);
}

function accepts(planner: Planner, group: BotGroup, newcomer: CharacterSummary): boolean {
  const least = planner.content.maps.get(mapOf(group.goal.place))?.levels?.[0] ?? 1;
  return (
    newcomer.level >= least &&
    fillsRole(planner, group, newcomer) &&
    keepsVeteransApart(group, newcomer) &&
    wouldFit(planner, group, newcomer)
  );
}

/** What it would do now. It changes nothing. With `anyTime`, preparations need not be near their end. */
export function planMoves(planner: Planner, anyTime: boolean): PlannedMove[] {
  const { realm, settings } = planner;
  const endsBy = anyTime ? Number.POSITIVE_INFINITY : realm.tick + ticks(settings.groups.managerSeconds);
  const waiting = preparingGroups(planner, endsBy).filter((group) => isUnfinished(planner, group));
  if (waiting.length === 0) return [];
  const strays = straysOf(planner).filter(({ orders }) => orders.until <= endsBy);
  const moves: PlannedMove[] = [];
  while (waiting.length > 0) {
    const [host, ...smaller] = waiting.sort((a, b) => b.members.length - a.members.length || a.leader.id - b.leader.id);
    waiting.shift();
    if (!host || host.members.length === 0) break;
    for (const donor of [...strays, ...smaller.reverse()]) {
      const yields = (): boolean => donor.members.length < host.members.length || donor.members.length === 1;
      if (donor.goal.intent !== host.goal.intent) continue;
      if (arrangedRaidOf(planner, donor.orders) && donor.goal.place !== host.goal.place) continue;
      for (const member of donor.members.toReversed()) {
        if (!yields() || !isMovable(planner, donor, member) || !accepts(planner, host, member)) continue;
        donor.members = donor.members.filter((other) => other !== member);
        host.members.push(member);
        const party = realm.parties.get(realm.roster.get(member.id)?.party ?? 0);
        moves.push({ bot: member.id, from: party?.leader ?? null, to: host.leader.id });
        // What is left of a group that has lost its leader is looked at next time.
        if (member.id === donor.leader.id && waiting.includes(donor)) waiting.splice(waiting.indexOf(donor), 1);
      }
    }
  }
  return moves;
}

/** Not someone who is only invited so far, or offline. */
function isMovable({ realm, state }: Planner, donor: BotGroup, { id }: CharacterSummary): boolean {
  const member = realm.roster.get(id);
  const belongs = id === donor.leader.id || realm.parties.get(member?.party ?? 0)?.leader === donor.leader.id;
  return belongs && Boolean(member?.zone) && !state.moves.some((move) => move.bot === id);
}

/** Bots whose own plan prepares, and who have stayed with a bot-led group that does not. Each counts as a loner. */
function straysOf(planner: Planner): BotGroup[] {
  return planner.state.bots.flatMap((bot) => {
    const { own, orders } = bot;
    const member = planner.realm.roster.get(bot.id);
    if (!own?.next || orders?.source !== 'leader' || orders.next || !member || isCopy(member.zone)) return [];
    if (planner.realm.parties.get(member.party)?.browserCopy !== null) return [];
    return { leader: bot, orders: own, goal: goalOf(own), preparing: true, members: [member.summary], capacity: 1 };
  });
}

export function runManager(planner: Planner, anyTime: boolean): PlannedMove[] {
  const { state, realm } = planner;
  const moves = planMoves(planner, anyTime);
  state.manager = { ranAt: realm.tick, lastMoves: moves.length, moves: state.manager.moves + moves.length };
  for (const { bot, to } of moves) state.moves.push(moveOf(realm, bot, to));
  planner.reviewAll(moves.map(({ bot }) => bot));
  return moves;
}

function moveOf({ tick }: Realm, bot: number, to: number): Move {
  return { bot, to, until: tick + MOVE_TAKES, invitesAt: tick };
}

/** Has a bot leave whatever group it is in for this leader's. */
export function startMove(planner: Planner, bot: BotRecord, leader: number): void {
  if (planner.state.moves.some((move) => move.bot === bot.id)) return;
  planner.state.moves.push(moveOf(planner.realm, bot.id, leader));
  planner.review(bot);
}

/** A move is an ordinary leaving and an ordinary invitation, checked again before it is sent. */
export function pursueMoves(planner: Planner): void {
  for (const move of [...planner.state.moves]) {
    planner.state.moves = planner.state.moves.filter((other) => other !== move);
    if (pursue(planner, move)) planner.state.moves.push(move);
    else planner.reviewAll([move.bot]);
  }
}

/** Returns whether the move is still under way. */
function pursue(planner: Planner, move: Move): boolean {
  const { realm } = planner;
  const [bot, leader, member] = [planner.get(move.bot), planner.get(move.to), realm.roster.get(move.bot)];
  const party = realm.parties.get(member?.party ?? 0);
  if (!bot || !leader || !member || realm.tick >= move.until) return false;
  if (party && (party.members.includes(move.to) || !planner.get(party.leader))) return false;
  if (party || realm.tick < move.invitesAt || pendingInvitations(planner).some(({ to }) => to === move.bot))
    return true;
  const host = botGroupOf(planner, leader);
  if (host?.leader !== leader) return false;
  // A seat may be kept for it.
  host.members = host.members.filter(({ id }) => id !== move.bot);
  if (!accepts(planner, host, member.summary)) return false;
  if (pendingInvitations(planner).some(({ from }) => from === move.bot)) planner.command(bot, { type: 'leave' });
  inviteAs(planner, leader, move.bot);
  move.invitesAt = realm.tick + INVITES_AGAIN_AFTER;
  return true;
}
