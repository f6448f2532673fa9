// A bot's own block of `instance` or `raid`: how it sets about it, and how it went.
import type { Content } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import { isInstance } from '../../content/world-map.ts';
import { ticks } from '../../kernel/time.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { headcount, lacking, rolesOf } from '../../rules/roles.ts';
import { isOuting, mapOf, type Orders } from '../orders.ts';
import type { MemberRecord } from './bulletin.ts';
import { rolesWanted } from './groups/goals.ts';
import type { BotRecord, Outing } from './state.ts';

/** With less of its block left than this, a run is not worth beginning. */
const SHORTEST_RUN = ticks(20 * 60);

/** Begins and ends the record as its own orders change. Returns the report of one that has ended. */
export function trackOuting(
  bot: BotRecord,
  { summary, delving }: MemberRecord,
  own: Orders,
  tick: number,
): GameEvent | null {
  const last = bot.outing;
  if (last?.intent === own.intent && last.until === own.until) return null;
  const { intent, place, until } = own;
  bot.outing = isOuting(intent) ? { intent, place, since: tick, until, course: null } : null;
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
    entered,
    cleared,
    carried,
  };
}

/** For a leader or a loner. Only a complete group sets out overland, and once it has, it goes on. */
export function courseOf(
  content: Content,
  settings: Settings['bots']['groups'],
  outing: Outing,
  { delving, zone }: MemberRecord,
  group: readonly CharacterSummary[],
  { source }: Orders,
  tick: number,
): NonNullable<Outing['course']> {
  const map = content.maps.get(mapOf(outing.place));
  const begun = Math.max(delving.enteredAt, delving.carriedAt) >= outing.since || zone?.includes('#');
  if (begun || !map || !isInstance(map)) return 'march';
  if (outing.course === null) {
    const wanted = rolesWanted(outing.intent, settings);
    if (wanted && headcount(lacking(wanted, rolesOf(content, group))) === 0) return 'march';
  }
  const course = outing.course ?? settings.browser;
  const tooLate = tick - outing.since >= ticks(settings.queueSeconds) || outing.until - tick < SHORTEST_RUN;
  return course === 'queue' && tooLate && source === 'plan' ? 'adventure' : course;
}
