// The operator's read-only looks at the group manager.

import type { Intent } from '../../content/schema/bots.ts';
import { hourOf, NEVER, seconds } from '../../kernel/time.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import type { Inspection } from '../../sim/engine/api.ts';
import type { RealmCoordinator } from '../../sim/engine/coordinator.ts';
import type { World } from '../../sim/engine/tick.ts';
import { pilotIn } from '../../sim/engine/views/inspection.ts';
import { nameOf } from '../../sim/realm/realm.ts';
import { invitationTo, partyByNames, partyOf } from '../parties/index.ts';
import { tieViewsOf } from '../ties/index.ts';
import { preparingGroups, rolesLacking } from './planner/bot-groups.ts';
import { capacityFor } from './planner/goals.ts';
import { isUnfinished, planMoves } from './planner/manager.ts';
import { absenceOf } from './planner/membership.ts';
import type { FormingGroup } from './protocol.ts';

export function managerPreview({ realm, planner }: RealmCoordinator): ManagerPreview {
  const moves = planMoves(planner, true);
  return {
    moves: moves.map(({ bot, from, to }) => ({
      bot: nameOf(realm, bot),
      from: from === null ? null : nameOf(realm, from),
      to: nameOf(realm, to),
    })),
  };
}

export function managerStatus({ realm, planner }: RealmCoordinator): ManagerStatus {
  const { manager, moves } = planner.state;
  return {
    lastRunSecondsAgo: manager.ranAt === NEVER ? null : seconds(realm.tick - manager.ranAt),
    lastMoves: manager.lastMoves,
    totalMoves: manager.moves,
    movesUnderWay: moves.length,
    groups: preparingGroups(planner).map((group) => ({
      leader: nameOf(realm, group.leader.id),
      intent: group.goal.intent,
      place: group.goal.place,
      members: group.members.length,
      capacity: group.capacity,
      complete: !isUnfinished(planner, group),
      lacking: rolesLacking(planner, group),
      secondsLeft: seconds(group.orders.until - realm.tick),
    })),
  };
}

/** Characters are given by name. */
export interface ManagerPreview {
  moves: { bot: string; from: string | null; to: string }[];
}

export interface ManagerStatus {
  lastRunSecondsAgo: number | null;
  lastMoves: number;
  totalMoves: number;
  movesUnderWay: number;
  /** The bot-led groups and lone bots that are preparing. */
  groups: FormingGroup[];
}

/** A bot's dealings with others. Characters are given by name. */
export interface Interaction {
  party: Inspection['party'];
  leader: string | null;
  botLeads: boolean;
  /** Whom it is answering or greeting. */
  partner: string | null;
  /** Whose invitation it has yet to answer. */
  invitedBy: string | null;
  intent: Intent;
  /** Whether its party keeps it from its own intent. */
  suspended: boolean;
  nextIntent: Intent | null;
  place: string;
  ownIntent: Intent;
  ownPlace: string;
  /** The block of its own plan that it last decided about, while in a party. */
  planChangeSeen: string | null;
  leaving: string | null;
  leaderIdleSeconds: number | null;
  leaderAfkSeconds: number | null;
  order: string | null;
  sociability: number;
  loyalty: number;
  formation: boolean;
  capacity: number;
  /** From −1 to 1. */
  opinions: Record<string, number>;
}

export function interactionOf(world: World, id: number): Interaction | null {
  const { realm, planner } = world.coordinator;
  const bot = planner.get(id);
  if (!bot?.orders) return null;
  const { orders, membership, personality } = bot;
  const pilot = pilotIn(world, id);
  const party = partyOf(realm, id);
  const follows = party !== undefined && party.leader !== id;
  const own = bot.own ?? orders;
  const preparing = orders.source === 'leader' && orders.next !== null;
  const seen = follows && membership ? absenceOf(planner.realm, party, membership) : null;
  const absence = preparing ? { idle: 0, afk: 0 } : seen;
  const ledByPerson = follows && !planner.get(party.leader);
  const named = (other: number | undefined): string | null => nameOf(realm, other ?? NOBODY) || null;
  const { tick, clock } = world.calendar;
  const nextHour = own.source === 'manual' ? hourOf(clock + 1000 * seconds(own.until - tick)) : hourOf(clock) + 1;
  const member = realm.roster.get(id);
  const opinions = (member ? tieViewsOf(realm, member) : []).map(({ name, strength }) => [name, strength]);
  return {
    party: partyByNames(realm, id),
    leader: named(party?.leader),
    botLeads: party !== undefined && planner.get(party.leader) !== undefined,
    partner: named(pilot?.manners.encounter?.partner),
    invitedBy: named(invitationTo(realm, id)?.from),
    intent: orders.intent,
    suspended: follows,
    nextIntent: orders.next?.intent ?? planner.days.blockAt(bot, nextHour)?.intent ?? null,
    place: orders.place,
    ownIntent: own.intent,
    ownPlace: own.place,
    planChangeSeen: membership?.seen ?? null,
    leaving: orders.leaving,
    leaderIdleSeconds: absence && seconds(absence.idle),
    leaderAfkSeconds: absence && seconds(absence.afk ?? 0),
    order: party?.order ?? null,
    sociability: personality.sociability,
    loyalty: personality.groupLoyalty,
    formation: orders.intent === 'groupformation',
    capacity: ledByPerson
      ? realm.settings.party.capacity
      : capacityFor(planner, planner.get(party?.leader ?? id)?.orders ?? orders),
    opinions: Object.fromEntries(opinions),
  };
}
