// A bot's own block of `instance` or `raid`: how it sets about it, and how it went.

import type { Content } from '../../../content/content.ts';
import { isOuting } from '../../../content/schema/bots.ts';
import { isInstance } from '../../../content/world-map.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import { isCopy } from '../../../rules/annexes.ts';
import { mapOf, type Orders } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { headcount, lacking, rolesOf } from '../../parties/rules.ts';
import type { Outing } from '../state.ts';
import { arrangedRaidOf, rolesWanted } from './goals.ts';

/** With less of a planned block left than this, a run is not worth beginning. */
const SHORTEST_RUN = ticks(20 * 60);

/** A large arranged raid sets out without one in this many. */
const MEMBERS_PER_ABSENTEE = 12;

export function absenteesAllowed(seats: number): number {
  return Math.floor(seats / MEMBERS_PER_ABSENTEE);
}

/** Begins and ends the record as its own orders change. Returns the report of one that has ended. */
export function trackOuting(
  planner: Planner,
  bot: BotRecord,
  { summary, delving }: Member,
  own: Orders,
): GameEvent | null {
  const { tick } = planner.realm;
  const last = bot.outing;
  if (last?.intent === own.intent && last.until === own.until) return null;
  const { intent, place, until } = own;
  const prepared = own.source === 'plan' || bot.own?.next?.intent === intent;
  bot.outing = isOuting(intent) ? { intent, place, since: tick, until, prepared, course: null } : null;
  if (bot.outing && own.source === 'plan' && askAny(planner.hooks.isObliging, planner, bot)) bot.outing.obliging = true;
  if (!last) return null;
  const [entered, cleared, carried] = [
    delving.enteredAt >= last.since,
    delving.clearedAt >= last.since,
    delving.carriedAt >= last.since,
  ];
  return {
    type: 'OUTING_ENDED',
    actor: summary.name,
    intent: last.intent,
    place: last.place,
    wished: !last.obliging,
    entered,
    cleared,
    carried,
  };
}

/** Whether the world's links lead there, whatever the fares. */
export function canReach(content: Content, { faction, level, map }: CharacterSummary, place: string): boolean {
  const [from, to] = [content.maps.get(map), content.maps.get(mapOf(place))];
  if (!from || !to) return false;
  const traveller = { faction, level, zen: Number.POSITIVE_INFINITY };
  return travelGraphOf(content).route(traveller, { map, ...from.entry }, { map: to.id, ...to.entry }) !== null;
}

function isComplete(planner: Planner, orders: Orders, group: readonly CharacterSummary[]): boolean {
  const wanted = rolesWanted(planner, orders);
  const lack = wanted && lacking(wanted, rolesOf(planner.content, group));
  const spared = absenteesAllowed(arrangedRaidOf(planner, orders)?.players ?? 0);
  return lack !== null && lack.tank === 0 && headcount(lack) <= spared;
}

/** For a leader or a loner, with those of its group who are online. Only a complete group walks to the door. */
export function courseOf(
  planner: Planner,
  outing: Outing,
  { delving, zone }: Member,
  group: readonly CharacterSummary[],
  orders: Orders,
): NonNullable<Outing['course']> {
  const [{ content }, { tick }, settings] = [planner, planner.realm, planner.settings.groups];
  const map = content.maps.get(mapOf(outing.place));
  const beingCarried = delving.carriedAt >= outing.since && delving.carriedAt > delving.enteredAt;
  if (beingCarried || isCopy(zone) || !map || !isInstance(map)) return 'march';
  // A block has one run. Its group rests outside after it, and whoever has lost that group does not begin another.
  if (delving.enteredAt >= outing.since) return outing.course === 'march' && group.length > 1 ? 'march' : 'adventure';
  let { course } = outing;
  if (course === null || course === 'march') {
    if (!isComplete(planner, orders, group)) course = settings.browser;
    else course ??= group.every((member) => canReach(content, member, map.id)) ? 'march' : 'queue';
  }
  const waitedOut = tick - outing.since >= ticks(settings.queueSeconds);
  const tooLate = orders.source === 'plan' && outing.until - tick < SHORTEST_RUN;
  return course === 'queue' && (waitedOut || tooLate) ? 'adventure' : course;
}
