// When a person waits in the dungeon browser, free bots are asked to come and fill the group.
import { entryOf } from '../../../content/content.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Role } from '../../../protocol/parties.ts';
import type { QueueEntry } from '../../../realm/state.ts';
import { ROLES } from '../../../rules/roles.ts';
import { goalOf, isOuting } from '../../orders.ts';
import type { Planner } from '../planner.ts';
import type { BotRecord, FillIn } from '../state.ts';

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
    for (const role of ROLES) ask(planner, entry, role, entry.missing[role]);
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

function ask(planner: Planner, entry: Readonly<QueueEntry>, role: Role, missing: number): void {
  const { state, bulletin, content } = planner;
  const person = bulletin.member(entry.leader)?.summary;
  const hasRole = (id: number): boolean => content.classes.get(bulletin.member(id)?.summary.class ?? '')?.role === role;
  const underWay = state.fillIns.filter(
    ({ bot, anchor }) =>
      anchor === entry.leader &&
      hasRole(bot) &&
      !bulletin.queue.some(({ leader, beside }) => leader === bot && beside === anchor),
  );
  if (!person || missing <= underWay.length) return;
  const map = entryOf(content.maps, entry.map);
  const kicked = bulletin.party(bulletin.member(person.id)?.party ?? 0)?.kicked ?? [];
  const candidates = state.bots
    .filter(({ id }) => !kicked.includes(id))
    .filter(
      (bot) => hasRole(bot.id) && bulletin.member(bot.id)?.summary.faction === person.faction && isFree(planner, bot),
    )
    .map((bot) => ({ bot, cost: costOf(planner, bot, person.level) }))
    .sort((a, b) => a.cost - b.cost)
    .filter(({ bot }) => bulletin.wouldAdmit(bot.id, person.id, map));
  for (const { bot } of candidates.slice(0, missing - underWay.length)) {
    state.fillIns.push({ bot: bot.id, anchor: entry.leader, since: bulletin.tick, queued: false });
    planner.review(bot);
  }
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
