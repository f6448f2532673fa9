// What groups add to bots' days: outings that are booked for whole groups, and hours to prepare them.

import type { Intent } from '../../../content/schema/bots.ts';
import { isOuting, isRecruiting } from '../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { askAll } from '../../../kernel/hooks.ts';
import type { Random } from '../../../kernel/random.ts';
import { chance, createRandom, pick } from '../../../kernel/random.ts';
import { DAY_MS, dateOf, HOUR_MS, hourOf } from '../../../kernel/time.ts';
import { roleOf } from '../../../rules/builds.ts';
import type { Block } from '../../../sim/bots/planner/day-plan.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { advisedLevelFor, difficultyFor, USUAL_WISH } from '../../instances/rules.ts';
import type { Candidate } from './bookings.ts';
import { bookOutings } from './bookings.ts';

/** No outing is booked with less time than this to prepare it. */
const SHORTEST_PREPARATION_MS = 600_000;

/** A dungeon still does for those who have outgrown it by this much since their day was planned. */
const OUTGROWN_DUNGEON_LEVELS = 5;

/** A raid map with less room than this is all but left to arranged raids. */
const UNARRANGED_RAID = 20;
const LAST_RESORT = 1e-9;

/** Whether its plan has it prepare an outing in the next hour. */
export function isBookedSoon({ realm, days }: Planner, bot: BotRecord): boolean {
  const [next, after] = days.stored(bot)?.blocks.slice(hourOf(realm.clock) + 1) ?? [];
  return next?.intent === 'groupformation' && after !== undefined && isOuting(after.intent);
}

/** Plans today's outings among those of these bots that have neither a day nor bookings yet. */
export function book(planner: Planner, bots: readonly BotRecord[]): void {
  const { content, state, days, realm } = planner;
  const date = dateOf(realm.clock);
  if (state.bookings.date !== date) state.bookings = { date, byBot: {} };
  const { byBot } = state.bookings;
  const lasting = realm.state.copies.filter(({ resetsAt }) => resetsAt > realm.clock + SHORTEST_PREPARATION_MS);
  const lockoutsOf = (id: number): string[] =>
    lasting.flatMap(({ map, locked, difficulty }) => (difficulty.grade === 'normal' && locked.includes(id) ? map : []));
  const candidates = bots
    .filter((bot) => !byBot[bot.id] && !bot.days.some((day) => day.date === date))
    .flatMap((bot): Candidate[] => {
      const summary = realm.roster.get(bot.id)?.summary;
      if (!summary) return [];
      const booked = askAll(planner.hooks.reservedHours, planner, bot).flat();
      return [
        {
          id: bot.id,
          role: roleOf(content, summary),
          gearScore: summary.gearScore,
          lockouts: lockoutsOf(bot.id),
          booked,
          ...days.profileOf(bot, summary),
        },
      ];
    });
  const firstHour = Math.floor(((realm.clock % DAY_MS) + SHORTEST_PREPARATION_MS) / HOUR_MS) + 1;
  for (const faction of content.factions.keys()) {
    const context = {
      content,
      random: createRandom(realm.seed, `bookings ${faction} ${realm.tick}`),
      destinations: days.destinations,
    };
    bookOutings(
      context,
      state.catalog,
      candidates.filter((bot) => bot.faction === faction),
      firstHour,
    );
  }
  for (const { id, booked } of candidates) byBot[id] = booked;
}

/** The first bot to begin a new day has all who are online booked. */
export function takeBookings(planner: Planner, bot: BotRecord): Block[] {
  const { state, realm } = planner;
  if (state.bookings.date !== dateOf(realm.clock) || !state.bookings.byBot[bot.id])
    book(
      planner,
      state.bots.filter((other) => other === bot || realm.roster.get(other.id)?.zone),
    );
  const booked = state.bookings.byBot[bot.id] ?? [];
  delete state.bookings.byBot[bot.id];
  return booked;
}

/** Working backwards, so that an hour that has become a preparation is not itself prepared. */
export function addPreparations(random: Random, blocks: Block[], capitals: readonly string[], odds: number): void {
  for (let hour = blocks.length - 1; hour > 0; hour--) {
    const [before, block] = [blocks[hour - 1], blocks[hour]];
    if (!before || !block || !isRecruiting(block.intent) || isOuting(block.intent)) continue;
    // An outing keeps its hour, and so do its preparation and a battle.
    if (
      isOuting(before.intent) ||
      before.intent === 'groupformation' ||
      before.intent === 'siege' ||
      !chance(random, odds)
    )
      continue;
    const place = pick(random, capitals);
    if (place) blocks[hour - 1] = { hour: hour - 1, intent: 'groupformation', place };
  }
}

/** By the map's declared kind. */
export function appealOfInstance(map: WorldMap, intent: Intent, level: number): number {
  const difficulty = difficultyFor(map, USUAL_WISH);
  const [, highest] = map.levels ?? [1, MAX_LEVEL];
  if (map.kind !== (intent === 'raid' ? 'raid' : 'dungeon') || level < advisedLevelFor(map, difficulty)) return 0;
  if (intent === 'raid' && (difficulty?.players ?? 0) < UNARRANGED_RAID) return LAST_RESORT;
  if (level <= highest) return 1;
  return level < MAX_LEVEL && level <= highest + OUTGROWN_DUNGEON_LEVELS ? 0.01 : 0;
}
