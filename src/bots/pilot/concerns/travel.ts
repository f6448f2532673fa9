import { findPlace } from '../../../content/content.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../rules/ranges.ts';
import { mapOf } from '../../orders.ts';
import { type Bot, type Concern, concernOf } from '../bot.ts';
import { runErrand } from '../errands.ts';
import { line } from '../speech.ts';
import type { Errand } from '../state.ts';
import { errand, pause, say, walkTo } from '../steps.ts';
import { roomNear } from '../walking.ts';

/** While it waits to try again, it still notices time passing. */
const LONGEST_NAP = ticks(10);

export const riding: Concern = {
  id: 'riding',
  reason: ({ self }) => (self.ride ? `it is on a ${self.ride.vehicle}` : null),
  act: ({ self, seat, pilot }) => Math.max(0, (self.ride?.ends ?? 0) - seat.tick) + between(pilot.random, 3, 15),
};

export const travel: Concern = {
  id: 'travel',
  reason({ self, pilot }) {
    const { place, intent } = pilot.orders;
    // It first finishes what it was doing when its orders changed.
    if (self.map === mapOf(place) || (pilot.errand && concernOf(pilot) === 'activity')) return null;
    return `its ${intent} is in ${mapOf(place)}`;
  },
  act(bot) {
    const { seat, pilot } = bot;
    if (seat.tick < pilot.trip.retryAt) return waitToRetry(bot);
    pilot.errand ??= planLeg(bot);
    if (!pilot.errand) return giveUp(bot, 'there is no route');
    const progress = runErrand(bot, pilot.errand);
    if (typeof progress === 'number') return progress;
    pilot.errand = null;
    if (progress === 'failed') return giveUp(bot, 'the way was barred');
    pilot.trip.failures = 0;
    return between(pilot.random, 3, 15);
  },
};

/** To the next portal, ferry or taxi. The route is worked out afresh on each map. */
function planLeg(bot: Bot): Errand | null {
  const { seat, self, pilot } = bot;
  const graph = travelGraphOf(seat.content);
  const place = findPlace(seat.content.maps, pilot.orders.place);
  const first = place && graph.route(self, self, { map: place.map.id, x: place.x, y: place.y })?.links[0];
  const crossing = first ? graph.crossing(self.map, first) : undefined;
  if (!place || !crossing) return null;
  const { link, from } = crossing;
  return errand(
    `on its way to ${place.map.name}, by the ${link.kind} to ${crossing.to.map.name}`,
    say(line('talk.depart', { place: place.map.name }), 0.04),
    link.kind === 'portal' ? walkTo(from.stop, TOUCH_RANGE - 1) : walkTo(roomNear(bot, from.stop, SERVICE_RANGE - 1)),
    ...(link.kind === 'portal' ? [] : [pause(bot, 0.5, 2)]),
    ...(link.kind === 'ferry' ? [say(line('talk.ferry'), 0.3)] : []),
    { type: 'cross', link: link.id },
  );
}

function giveUp(bot: Bot, reason: string): number {
  const { seat, self, pilot, settings } = bot;
  const retrySeconds = Math.min(
    settings.longestRetrySeconds,
    settings.firstRetrySeconds * 2 ** Math.min(30, pilot.trip.failures),
  );
  pilot.trip = { failures: pilot.trip.failures + 1, retryAt: seat.tick + ticks(retrySeconds) };
  bot.report({ type: 'TRIP_FAILED', actor: self.name, map: self.map, reason, retrySeconds });
  return waitToRetry(bot);
}

function waitToRetry({ seat, pilot }: Bot): number {
  pilot.headway.striving = true;
  return Math.min(LONGEST_NAP, pilot.trip.retryAt - seat.tick);
}
