// How appointments change a bot's day. Its stored day stays as it was drawn.

import { isOuting } from '../../../content/schema/bots.ts';
import { dateOf, HOUR_MS, hourOf, midnightOf } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { LIKING } from '../../../sim/bots/acquaintances.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import { timeOfDay } from '../../talk/index.ts';
import { describeTie, memoryOf, regardOf } from '../../ties/index.ts';
import { hostOf, mapOfOuting } from '../realm/appointments.ts';
import { clashes } from '../rules.ts';
import type { Appointment, Arrangement } from '../state.ts';

/** A wish is put off or brought forward by this much at most. */
const WISH_MOVES_MS = 6 * HOUR_MS;

export interface OwnWish {
  at: number;
  intent: 'instance' | 'raid';
  map: string;
  meeting: string;
}

export function intentFor(realm: Realm, appointment: Appointment): OwnWish['intent'] {
  return mapOfOuting(realm, appointment).kind === 'raid' ? 'raid' : 'instance';
}

/** Today's, with those that have been arranged or dropped. */
export function wishesOf({ realm }: Planner, bot: BotRecord): OwnWish[] {
  const date = dateOf(realm.clock);
  const blocks = bot.days.find((day) => day.date === date)?.blocks ?? [];
  const wishes: OwnWish[] = [];
  for (const { hour, intent, place: map } of blocks)
    if (isOuting(intent))
      wishes.push({
        at: midnightOf(realm.clock) + hour * HOUR_MS,
        intent,
        map,
        meeting: blocks[hour - 1]?.place ?? map,
      });
  return wishes;
}

export function openWishesOf(planner: Planner, bot: BotRecord): OwnWish[] {
  return wishesOf(planner, bot).filter(({ at }) => !bot.arrangements.some(({ wish }) => wish === at));
}

/** Once it is preparing a wish, it keeps to that hour. */
export function isMovable({ clock }: Realm, wish: OwnWish, to: number): boolean {
  return wish.at === to || clock < wish.at - HOUR_MS;
}

/** The nearest of these that an outing at that time would fulfil. */
export function wishFulfilledBy(
  realm: Realm,
  wishes: readonly OwnWish[],
  intent: OwnWish['intent'],
  at: number,
): OwnWish | undefined {
  const gapOf = (wish: OwnWish): number => Math.abs(wish.at - at);
  return wishes
    .filter((wish) => wish.intent === intent && gapOf(wish) <= WISH_MOVES_MS && isMovable(realm, wish, at))
    .sort((a, b) => gapOf(a) - gapOf(b))[0];
}

function reportDropped(planner: Planner, bot: BotRecord, intent: OwnWish['intent']): void {
  planner.report({ type: 'WISH_DROPPED', actor: nameOf(planner.realm, bot.id), intent });
}

export function dropWish(planner: Planner, bot: BotRecord, { at, intent }: OwnWish): void {
  bot.arrangements.push({ intent, wish: at, outing: null });
  reportDropped(planner, bot, intent);
}

/** The member whom it likes best is why it goes, if it likes one. */
function motiveOf(
  { realm }: Planner,
  bot: BotRecord,
  appointment: Appointment,
): Pick<NonNullable<Arrangement['outing']>, 'reason' | 'tie'> {
  const outing = `${mapOfOuting(realm, appointment).name} at ${timeOfDay(appointment.at)}`;
  if (hostOf(appointment) === bot.id) return { reason: `it has planned ${outing}`, tie: null };
  const [friend = NOBODY] = appointment.members.toSorted(
    (a, b) => regardOf(realm, bot.id, b) - regardOf(realm, bot.id, a),
  );
  const known = regardOf(realm, bot.id, friend) >= LIKING ? memoryOf(realm, bot.id, friend) : undefined;
  const tie = known ? { name: known.name, deed: known.deed } : null;
  return {
    reason: `it has agreed to ${outing} with ${tie ? describeTie(tie) : nameOf(realm, hostOf(appointment))}`,
    tie,
  };
}

/** Brings its arrangements into line with its appointments. A wish whose appointment is off is its own again, if there is time. */
export function settleArrangements(planner: Planner, bot: BotRecord): void {
  const { realm } = planner;
  const appointments = realm.diary.of(bot.id);
  bot.arrangements = bot.arrangements.filter((arrangement) => {
    const { wish, outing, intent } = arrangement;
    if (Math.max(wish ?? 0, outing?.at ?? 0) < midnightOf(realm.clock) - HOUR_MS) return false;
    if (
      !outing ||
      outing.at <= realm.clock ||
      appointments.some(({ at, map }) => at === outing.at && map === outing.map)
    )
      return true;
    if (wish === null || wish === outing.at || realm.clock < wish - HOUR_MS) return false;
    arrangement.outing = null;
    reportDropped(planner, bot, intent);
    return true;
  });
  for (const appointment of appointments) {
    const { at, map, meeting } = appointment;
    if (!bot.arrangements.some(({ outing }) => outing?.at === at)) {
      const intent = intentFor(realm, appointment);
      const wish = wishFulfilledBy(realm, openWishesOf(planner, bot), intent, at)?.at ?? null;
      bot.arrangements.push({ intent, wish, outing: { at, map, meeting, ...motiveOf(planner, bot, appointment) } });
    }
    for (const wish of openWishesOf(planner, bot))
      if (clashes(wish.at, at) && wish.at > realm.clock) dropWish(planner, bot, wish);
  }
}

/** The arrangement that it is preparing or carrying out at this time. */
export function arrangementAt({ arrangements }: BotRecord, clock: number): Arrangement | undefined {
  return arrangements.find(({ outing }) => outing && clock >= outing.at - HOUR_MS && clock < outing.at + HOUR_MS);
}

/** In the hours that a wish has left free, it goes on with what comes before or after them. */
export const arrangedBlock: PlannerHooks['replaceBlock'] = ({ realm, days }, bot, hour) => {
  if (bot.arrangements.length === 0) return undefined;
  const start = midnightOf(realm.clock) + hour * HOUR_MS;
  const { intent, outing } = arrangementAt(bot, start) ?? {};
  if (intent && outing) {
    const { reason, at, map, meeting } = outing;
    return at === start
      ? { hour, intent, place: map, reason }
      : { hour, intent: 'groupformation', place: meeting, reason };
  }
  const moved = bot.arrangements.find(({ wish }) => wish === start || wish === start + HOUR_MS);
  if (!moved?.wish) return undefined;
  const [blocks, wished] = [days.stored(bot)?.blocks ?? [], hourOf(moved.wish)];
  const filler = [blocks[wished - 2], blocks[wished + 1], ...blocks].find(
    (block) => block && !isOuting(block.intent) && block.intent !== 'groupformation' && block.intent !== 'siege',
  );
  return {
    hour,
    intent: filler?.intent ?? 'rest',
    place: filler?.place ?? realm.roster.get(bot.id)?.summary.map ?? '',
  };
};
