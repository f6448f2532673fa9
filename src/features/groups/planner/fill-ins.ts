// When a person waits in the dungeon browser, free bots are asked to come and fill the group.
import { entryOf } from '../../../content/content.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Role, Roles } from '../../parties/protocol.ts';
import type { QueueEntry } from '../../../sim/realm/state.ts';
import { rangesAround } from '../../instances/browser/level-range.ts';
import { ROLES } from '../../../rules/roles.ts';
import { goalOf, isOuting } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord, FillIn } from '../../../sim/bots/planner/state.ts';

interface Candidate {
  bot: BotRecord;
  level: number;
  cost: number;
}

/** One that has not got into the queue in this time, or has fallen out of it, is left in peace for as long. */
const PATIENCE = ticks(20);
/** Each counts as this many levels of distance. */
const RELUCTANCE = { fighting: 6, grouped: 12, booked: 25, besieging: 1000 };

export function tendFillIns(planner: Planner): void {
  const { state, bulletin } = planner;
  const ended = state.fillIns.filter((fillIn) => !pursue(planner, fillIn));
  state.fillIns = state.fillIns.filter((fillIn) => !ended.includes(fillIn));
  for (const bot of ended.flatMap((fillIn) => planner.get(fillIn.bot) ?? [])) {
    bot.excusedUntil = bulletin.tick + PATIENCE;
    planner.review(bot);
  }
  for (const entry of bulletin.queue) {
    if (!entry.missing || entry.missing.full || entry.beside !== NOBODY || planner.get(entry.leader)) continue;
    ask(planner, entry, entry.missing);
  }
}

/** Returns whether it is still wanted and able. */
function pursue(planner: Planner, fillIn: FillIn): boolean {
  const { bulletin } = planner;
  const bot = planner.get(fillIn.bot);
  const anchor = bulletin.queue.find(({ leader }) => leader === fillIn.anchor);
  if (!bot || !anchor) return false;
  if (fillIn.queued) return bulletin.queue.some(({ leader }) => leader === bot.id);
  if (bulletin.party(bulletin.member(bot.id)?.party ?? 0)) return bulletin.tick < fillIn.since + PATIENCE;
  if (bulletin.queue.some(({ leader }) => leader === bot.id)) planner.command(bot, { type: 'unqueue' });
  planner.command(bot, { type: 'queue', wish: anchor.map, beside: anchor.leader });
  fillIn.queued = true;
  return true;
}

function ask(planner: Planner, entry: Readonly<QueueEntry>, missing: Roles): void {
  const { state, bulletin } = planner;
  const coming = state.fillIns.filter(({ anchor }) => anchor === entry.leader).map(({ bot }) => bot);
  const underWay = coming.filter(
    (id) => !bulletin.queue.some(({ leader, beside }) => leader === id && beside === entry.leader),
  );
  const needs = ROLES.flatMap((role) => {
    const seats = missing[role] - underWay.filter((id) => roleOf(planner, id) === role).length;
    return seats > 0 ? { seats, candidates: candidatesFor(planner, entry, role) } : [];
  });
  const own = bulletin.party(bulletin.member(entry.leader)?.party ?? 0)?.members ?? [entry.leader];
  const group = [...own, ...coming].flatMap((id) => bulletin.member(id)?.summary ?? []);
  if (needs.length === 0 || group.length === 0) return;
  const ranges = entry.levels === 'any' ? [[1, MAX_LEVEL] as const] : rangesAround(group, bulletin.browserLevelSpread);
  const choices = ranges.map(([low, high]) =>
    needs.flatMap(({ seats, candidates }) =>
      candidates.filter(({ level }) => level >= low && level <= high).slice(0, seats),
    ),
  );
  const total = (chosen: Candidate[]): number => chosen.reduce((sum, { cost }) => sum + cost, 0);
  const [best = []] = choices.sort((a, b) => b.length - a.length || total(a) - total(b));
  for (const { bot } of best) {
    state.fillIns.push({ bot: bot.id, anchor: entry.leader, since: bulletin.tick, queued: false });
    planner.review(bot);
  }
}

function roleOf({ bulletin, content }: Planner, id: number): Role | undefined {
  return content.classes.get(bulletin.member(id)?.summary.class ?? '')?.role;
}

/** The most willing first. */
function candidatesFor(planner: Planner, entry: Readonly<QueueEntry>, role: Role): Candidate[] {
  const { state, bulletin, content } = planner;
  const person = bulletin.member(entry.leader);
  if (!person) return [];
  const map = entryOf(content.maps, entry.map);
  const kicked = bulletin.party(person.party)?.kicked ?? [];
  return state.bots
    .flatMap((bot) => {
      const summary = bulletin.member(bot.id)?.summary;
      if (summary?.faction !== person.summary.faction || roleOf(planner, bot.id) !== role) return [];
      if (kicked.includes(bot.id) || !isFree(planner, bot) || !bulletin.wouldAdmit(bot.id, entry.leader, map))
        return [];
      return { bot, level: summary.level, cost: costOf(planner, bot, person.summary.level) };
    })
    .sort((a, b) => a.cost - b.cost);
}

function isFree(planner: Planner, { id, excusedUntil }: BotRecord): boolean {
  const { bulletin, state } = planner;
  const member = bulletin.member(id);
  const party = bulletin.party(member?.party ?? 0);
  if (!member?.zone || member.zone.includes('#') || bulletin.tick < excusedUntil) return false;
  return (!party || planner.get(party.leader) !== undefined) && !state.fillIns.some(({ bot }) => bot === id);
}

function costOf({ bulletin }: Planner, { id, orders, membership }: BotRecord, level: number): number {
  const fighting = orders?.intent === 'adventure' || orders?.intent === 'pvp';
  const booked = orders && isOuting(goalOf(orders).intent);
  const distance = Math.abs((bulletin.member(id)?.summary.level ?? 0) - level);
  return (
    distance +
    (fighting ? RELUCTANCE.fighting : 0) +
    (membership ? RELUCTANCE.grouped : 0) +
    (booked ? RELUCTANCE.booked : 0) +
    (orders?.intent === 'siege' ? RELUCTANCE.besieging : 0)
  );
}
