// Each bot draws its own wishes for dungeons and raids, whether or not it will find company.

import { isOuting } from '../../../content/schema/bots.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { ask, askAll } from '../../../kernel/hooks.ts';
import { chance, createRandom, pick, pickWeighted, shuffled } from '../../../kernel/random.ts';
import { dateOf, HOUR_MS, midnightOf } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { Block } from '../../../sim/bots/planner/day-plan.ts';
import { allows, covers, suits, weightFor } from '../../../sim/bots/planner/day-plan.ts';
import { capitalsFor } from '../../../sim/bots/planner/destinations.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { difficultyFor, isGearedFor, USUAL_WISH } from '../../instances/rules.ts';

/** No wish is drawn with less time than this to find company. */
const SHORTEST_NOTICE_MS = { instance: 600_000, raid: 70 * 60_000 };
/** From the hour of one wish to that of the next. One of the hours between is the preparation. */
const HOURS_APART = 3;
/** A wish that falls on an hour that it cannot have is put off by so many at most. */
const LONGEST_DELAY = 2;
/** Someone with this much more than a raid's gear score has little to gain there. */
const OVERGEARED = 1.2;
const MEETS_AT_HOME = 0.7;

/** Whether a battle falls in that hour, or must be set out for in it. A preparation can begin after one. */
export function isBattleAt(battles: readonly Block[], hour: number): boolean {
  return battles.some((battle) => battle.hour === hour % 24 || battle.hour === (hour + 1) % 24);
}

export function isLockedOut({ state }: Realm, id: number, map: WorldMap, clock: number): boolean {
  return state.copies.some(
    (copy) =>
      copy.map === map.id && copy.difficulty.grade === 'normal' && copy.resetsAt > clock && copy.locked.includes(id),
  );
}

function appealOfRaid(summary: CharacterSummary, map: WorldMap): number {
  const difficulty = difficultyFor(map, USUAL_WISH);
  if (!isGearedFor(summary, difficulty)) return 0;
  return (summary.gearScore ?? 0) > OVERGEARED * (difficulty?.gearScore ?? Number.POSITIVE_INFINITY) ? 0.2 : 1;
}

/** With the preparation before each, and then the hours of its battles. */
export function drawWishes(planner: Planner, bot: BotRecord): Block[] {
  const { content, realm, state, days, hooks } = planner;
  const summary = realm.roster.get(bot.id)?.summary;
  if (!summary) return [];
  const profile = days.profileOf(bot, summary);
  const random = createRandom(realm.seed, `wishes ${bot.id} ${dateOf(realm.clock)}`);
  const midnight = midnightOf(realm.clock);
  const entries = state.catalog.filter((entry) => suits(entry, profile));
  const battles = askAll(hooks.reservedHours, planner, bot).flat();
  const wishes: Block[] = [];
  const isFree = (hour: number, intent: 'instance' | 'raid'): boolean =>
    hour < 24 &&
    midnight + hour * HOUR_MS - realm.clock >= SHORTEST_NOTICE_MS[intent] &&
    !isBattleAt(battles, hour) &&
    [hour - 1, hour].every((each) => !ask(hooks.replaceBlock, planner, bot, each)) &&
    wishes.every((wish) => !isOuting(wish.intent) || Math.abs(hour - wish.hour) >= HOURS_APART);
  for (const drawnFor of shuffled(
    random,
    Array.from({ length: 23 }, (_, index) => index + 1),
  )) {
    const entry = pickWeighted(random, entries, (each) =>
      covers(each.hours, drawnFor) ? weightFor(each, bot.personality) : 0,
    );
    const intent = entry?.intent;
    if (!entry || !intent || !isOuting(intent)) continue;
    const delays = Array.from(
      { length: isBattleAt(battles, drawnFor) ? LONGEST_DELAY + 1 : 1 },
      (_, delay) => drawnFor + delay,
    );
    const hour = delays.find((each) => isFree(each, intent));
    if (hour === undefined) continue;
    // A map with a lockout is for once a day.
    const places = days.destinations
      .for(intent, profile)
      .filter(
        (destination) =>
          allows(entry, destination) &&
          !isLockedOut(realm, bot.id, destination.map, realm.clock) &&
          !(
            difficultyFor(destination.map, USUAL_WISH)?.resetDays &&
            wishes.some(({ place }) => place === destination.map.id)
          ),
      );
    const map = pickWeighted(random, places, (each) =>
      intent === 'raid' ? appealOfRaid(summary, each.map) : each.appeal,
    )?.map;
    if (!map) continue;
    const meeting =
      (!chance(random, MEETS_AT_HOME) && pick(random, capitalsFor(content, summary.faction))) || profile.capital;
    wishes.push({ hour: hour - 1, intent: 'groupformation', place: meeting }, { hour, intent, place: map.id });
  }
  return [...wishes, ...battles];
}
