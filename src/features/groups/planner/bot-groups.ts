// A bot-led party or a lone bot, seen as something to recruit for.

import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { isInstance } from '../../../content/world-map.ts';
import { askAll } from '../../../kernel/hooks.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { roleOf } from '../../../rules/builds.ts';
import { type Goal, goalOf, mapOf, type Orders } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { wouldAdmit } from '../../instances/index.ts';
import { isGearedFor } from '../../instances/rules.ts';
import type { Roles } from '../../parties/protocol.ts';
import { lacking, levelSpread, rolesOf } from '../../parties/rules.ts';
import { hasGrudge } from '../../ties/index.ts';
import { arrangedRaidOf, capacityFor, mayFollowTo, rolesWanted } from './goals.ts';
import { pendingInvitations } from './invitations.ts';

export interface BotGroup {
  leader: BotRecord;
  orders: Orders;
  goal: Goal;
  preparing: boolean;
  /** The leader first; with those who are invited, expected or on their way, and without those who are being moved out. */
  members: CharacterSummary[];
  capacity: number;
}

/** The group that this bot is in. Null if that is led by a person, made by the browser, or not free to recruit. */
export function botGroupOf(planner: Planner, bot: BotRecord): BotGroup | null {
  const { realm, state } = planner;
  const party = realm.parties.get(realm.roster.get(bot.id)?.party ?? 0);
  const leader = party ? planner.get(party.leader) : bot;
  const orders = leader?.orders;
  if (!leader || !orders?.seeks || !realm.roster.get(leader.id)?.zone || (party && party.browserCopy !== null))
    return null;
  const invitations = pendingInvitations(planner);
  if (invitations.some(({ to }) => to === leader.id) || state.moves.some((move) => move.bot === leader.id)) return null;
  const staying = (party?.members ?? []).filter(
    (id) => !state.moves.some((move) => move.bot === id && move.to !== leader.id),
  );
  const invited = invitations.filter(({ from }) => from === leader.id).map(({ to }) => to);
  const coming = state.moves.filter(({ to }) => to === leader.id).map((move) => move.bot);
  const ids = new Set([
    leader.id,
    ...staying,
    ...invited,
    ...coming,
    ...askAll(planner.hooks.keepsSeatsFor, planner, leader).flat(),
  ]);
  const goal = goalOf(orders);
  return {
    leader,
    orders,
    goal,
    preparing: orders.next !== null,
    members: [...ids].flatMap((id) => realm.roster.get(id)?.summary ?? []),
    capacity: capacityFor(planner, orders),
  };
}

/** Every group whose preparation ends by that tick, once each, in order of its leader's id. */
export function preparingGroups(planner: Planner, endsBy = Number.POSITIVE_INFINITY): BotGroup[] {
  const preparing = planner.state.bots.filter(
    ({ orders }) => orders?.next && orders.source !== 'leader' && orders.until <= endsBy,
  );
  return preparing.flatMap((bot) => {
    const group = botGroupOf(planner, bot);
    return group?.leader === bot ? group : [];
  });
}

export function hasRoom({ members, capacity }: BotGroup): boolean {
  return members.length < capacity;
}

/** Null where roles do not matter. */
export function rolesLacking(planner: Planner, { orders, members }: BotGroup): Roles | null {
  const wanted = rolesWanted(planner, orders);
  return wanted && lacking(wanted, rolesOf(planner.content, members));
}

export function fillsRole(planner: Planner, group: BotGroup, newcomer: CharacterSummary): boolean {
  return (rolesLacking(planner, group)?.[roleOf(planner.content, newcomer)] ?? 1) > 0;
}

/** A person's grudges are their own business. */
export function areAtOdds(planner: Planner, one: number, other: number): boolean {
  const objects = (holder: number, to: number): boolean =>
    planner.get(holder) !== undefined && hasGrudge(planner.realm, holder, to);
  return objects(one, other) || objects(other, one);
}

/** Room, faction, grudges, levels, gear, profession, and whether it may go where the leader is going. */
export function wouldFit(planner: Planner, group: BotGroup, newcomer: CharacterSummary): boolean {
  const { goal, members, leader } = group;
  const [first] = members;
  if (!first || !hasRoom(group) || newcomer.faction !== first.faction) return false;
  if (members.some(({ id }) => areAtOdds(planner, id, newcomer.id))) return false;
  if (levelSpread([...members, newcomer]) > planner.settings.groups.levelSpread) return false;
  if (goal.intent === 'profession' && newcomer.profession !== first.profession) return false;
  if (!mayFollowTo(planner, planner.get(newcomer.id), goal.place)) return false;
  if (!isGearedFor(newcomer, arrangedRaidOf(planner, group.orders))) return false;
  const map = planner.content.maps.get(mapOf(goal.place));
  if (!map || (map.territory !== newcomer.faction && planner.content.factions.has(map.territory))) return false;
  return isInstance(map) ? wouldAdmit(planner.realm, newcomer.id, leader.id, map) : true;
}

export function keepsVeteransApart({ members }: BotGroup, newcomer: CharacterSummary): boolean {
  return members.every(({ level }) => (level === MAX_LEVEL) === (newcomer.level === MAX_LEVEL));
}
