// When a person waits in the dungeon browser, free bots are asked to come and fill the group.

import { entryOf } from '../../../content/content.ts';
import { isOuting } from '../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { isCopy } from '../../../rules/annexes.ts';
import { roleOf } from '../../../rules/builds.ts';
import { GRUDGE } from '../../../sim/bots/acquaintances.ts';
import { goalOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { QueueEntry } from '../../instances/index.ts';
import { rangesAround, wouldAdmit } from '../../instances/index.ts';
import { difficultyFor, isGearedFor } from '../../instances/rules.ts';
import type { Role, Roles } from '../../parties/protocol.ts';
import { ROLES, rolesOf } from '../../parties/rules.ts';
import { regardOf } from '../../ties/index.ts';
import type { FillIn } from '../state.ts';

interface Candidate {
  bot: BotRecord;
  level: number;
  cost: number;
}

/** One that has not got into the queue in this time, or has fallen out of it, is left in peace for as long. */
const PATIENCE = ticks(20);
/** Each counts as this many levels of distance. */
const RELUCTANCE = { fighting: 6, grouped: 12, booked: 25, illEquipped: 50, besieging: 1000 };

/** So many levels of distance are made up for by the strongest tie. */
const FONDNESS = 20;

export function tendFillIns(planner: Planner): void {
  const { state, realm } = planner;
  const ended = state.fillIns.filter((fillIn) => !pursue(planner, fillIn));
  state.fillIns = state.fillIns.filter((fillIn) => !ended.includes(fillIn));
  for (const bot of ended.flatMap((fillIn) => planner.get(fillIn.bot) ?? [])) {
    bot.excusedUntil = realm.tick + PATIENCE;
    planner.review(bot);
  }
  for (const entry of realm.state.queue) {
    if (!entry.missing || entry.missing.full || entry.beside !== NOBODY || planner.get(entry.leader)) continue;
    ask(planner, entry, entry.missing);
  }
}

/** Returns whether it is still wanted and able. */
function pursue(planner: Planner, fillIn: FillIn): boolean {
  const { realm } = planner;
  const bot = planner.get(fillIn.bot);
  const anchor = realm.state.queue.find(({ leader }) => leader === fillIn.anchor);
  if (!bot || !anchor) return false;
  if (fillIn.queued) return realm.state.queue.some(({ leader }) => leader === bot.id);
  if (realm.parties.get(realm.roster.get(bot.id)?.party ?? 0)) return realm.tick < fillIn.since + PATIENCE;
  if (realm.state.queue.some(({ leader }) => leader === bot.id)) planner.command(bot, { type: 'unqueue' });
  planner.command(bot, { type: 'queue', wish: anchor.map, beside: anchor.leader });
  fillIn.queued = true;
  return true;
}

function ask(planner: Planner, entry: Readonly<QueueEntry>, missing: Roles): void {
  const { state, realm } = planner;
  const coming = state.fillIns.filter(({ anchor }) => anchor === entry.leader).map(({ bot }) => bot);
  const unqueued = coming.filter(
    (id) => !realm.state.queue.some(({ leader, beside }) => leader === id && beside === entry.leader),
  );
  const underWay = rolesOf(
    planner.content,
    unqueued.flatMap((id) => realm.roster.get(id)?.summary ?? []),
  );
  const needs = ROLES.flatMap((role) => {
    const seats = missing[role] - underWay[role];
    return seats > 0
      ? { seats, candidates: candidatesFor(planner, entry.leader, role, entryOf(planner.content.maps, entry.map)) }
      : [];
  });
  const own = realm.parties.get(realm.roster.get(entry.leader)?.party ?? 0)?.members ?? [entry.leader];
  const group = [...own, ...coming].flatMap((id) => realm.roster.get(id)?.summary ?? []);
  if (needs.length === 0 || group.length === 0) return;
  const ranges =
    entry.levels === 'any'
      ? [[1, MAX_LEVEL] as const]
      : rangesAround(group, realm.settings.instances.browserLevelSpread);
  const choices = ranges.map(([low, high]) =>
    needs.flatMap(({ seats, candidates }) =>
      candidates.filter(({ level }) => level >= low && level <= high).slice(0, seats),
    ),
  );
  const total = (chosen: Candidate[]): number => chosen.reduce((sum, { cost }) => sum + cost, 0);
  const [best = []] = choices.sort((a, b) => b.length - a.length || total(a) - total(b));
  for (const { bot } of best) {
    state.fillIns.push({ bot: bot.id, anchor: entry.leader, since: realm.tick, queued: false });
    planner.review(bot);
  }
}

/** The bots that could join this person, for a dungeon or raid if one is given. The most willing come first. */
export function candidatesFor(planner: Planner, leader: number, role: Role, map: WorldMap | undefined): Candidate[] {
  const { state, realm } = planner;
  const person = realm.roster.get(leader);
  if (!person) return [];
  const kicked = realm.parties.get(person.party)?.kicked ?? [];
  const difficulty = map && difficultyFor(map, person.delving.wish);
  const level = Math.max(person.summary.level, difficulty?.level ?? 0);
  return state.bots
    .flatMap((bot) => {
      const summary = realm.roster.get(bot.id)?.summary;
      if (summary?.faction !== person.summary.faction || roleOf(planner.content, summary) !== role) return [];
      if (kicked.includes(bot.id) || !isFree(planner, bot) || (map && !wouldAdmit(realm, bot.id, leader, map)))
        return [];
      const regard = regardOf(realm, bot.id, leader);
      if (regard <= GRUDGE) return [];
      return {
        bot,
        level: summary.level,
        cost:
          costOf(planner, bot, level) -
          FONDNESS * regard +
          (isGearedFor(summary, difficulty) ? 0 : RELUCTANCE.illEquipped),
      };
    })
    .sort((a, b) => a.cost - b.cost);
}

function isFree(planner: Planner, { id, excusedUntil }: BotRecord): boolean {
  const { realm, state } = planner;
  const member = realm.roster.get(id);
  const party = realm.parties.get(member?.party ?? 0);
  if (!member?.zone || isCopy(member.zone) || realm.tick < excusedUntil) return false;
  return (!party || planner.get(party.leader) !== undefined) && !state.fillIns.some(({ bot }) => bot === id);
}

function costOf({ realm }: Planner, { id, orders, membership }: BotRecord, level: number): number {
  const fighting = orders?.intent === 'adventure' || orders?.intent === 'pvp';
  const booked = orders && isOuting(goalOf(orders).intent);
  const distance = Math.abs((realm.roster.get(id)?.summary.level ?? 0) - level);
  return (
    distance +
    (fighting ? RELUCTANCE.fighting : 0) +
    (membership ? RELUCTANCE.grouped : 0) +
    (booked ? RELUCTANCE.booked : 0) +
    (orders?.intent === 'siege' ? RELUCTANCE.besieging : 0)
  );
}
