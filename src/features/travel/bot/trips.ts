// Long trips, a leg at a time. The route is worked out afresh on each map.

import { findPlace } from '../../../content/content.ts';
import { power } from '../../../kernel/arithmetic.ts';
import { ask } from '../../../kernel/hooks.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Whereabouts } from '../../../nav/travel-graph.ts';
import { type Crossing, travelGraphOf } from '../../../nav/travel-graph.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../rules/ranges.ts';
import { type Bot, concernInHand } from '../../../sim/bots/pilot/bot.ts';
import { runErrand } from '../../../sim/bots/pilot/errands/run.ts';
import { errand, pause, say, walkTo } from '../../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../../sim/bots/pilot/errands/walking.ts';
import type { PilotHooks, StepKinds } from '../../../sim/bots/pilot/rules.ts';
import { line, sayShortly } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';
import { flyIfFar } from '../../flight/index.ts';
import { newTrip } from './state.ts';

/** While it waits to try again, it still looks whether things have changed. */
const LONGEST_NAP = ticks(2);

/** Runs the leg in hand, or plans one. A new goal, told by `to`, is tried at once however the last one went. */
export function goOnTrip(bot: Bot, plan: () => Errand | null, to: string = bot.pilot.trip.to): number {
  const { context, pilot } = bot;
  if (to !== pilot.trip.to) pilot.trip = newTrip(to, context.tick);
  if (context.tick < pilot.trip.retryAt) return waitToRetry(bot);
  pilot.errand ??= ask(bot.hooks.escape, bot) ?? plan();
  if (!pilot.errand) return beShutOut(bot, 'there is no route');
  const progress = runErrand(bot, pilot.errand);
  if (typeof progress === 'number') return progress;
  const isAtTheDoor = pilot.errand.steps[0]?.type === 'cross';
  pilot.errand = null;
  if (progress === 'failed') return (isAtTheDoor ? beShutOut : giveUp)(bot, 'the way was barred');
  return between(pilot.random, 3, 6);
}

/** To the next portal, ferry or taxi on the way to a place. */
export function legToward(bot: Bot, placeId: string): Errand | null {
  const { context, self } = bot;
  const graph = travelGraphOf(context.content);
  const place = findPlace(context.content.maps, placeId);
  const first = place && graph.route(self, tripStartOf(bot), { map: place.map.id, x: place.x, y: place.y })?.links[0];
  const crossing = first ? graph.crossing(self.map, first) : undefined;
  return place && crossing ? crossingErrand(bot, crossing, place.map.name) : null;
}

export function crossingErrand(bot: Bot, { link, from, to }: Crossing, destination: string): Errand {
  const doing = `on its way to ${destination}, by the ${link.kind} to ${to.map.name}`;
  const departure = say(line('talk.depart', { place: destination }), 0.04);
  const cross = { type: 'cross', link: link.id } as const;
  const flight = flyIfFar(bot, from.stop);
  if (link.kind === 'portal') return errand(doing, departure, ...flight, walkTo(from.stop, TOUCH_RANGE - 1), cross);
  const wait = link.kind === 'ferry' ? say(line('talk.ferry'), 0.3) : pause(bot, 0.5, 2);
  return errand(doing, departure, ...flight, walkTo(roomNear(bot, from.stop, SERVICE_RANGE - 1)), wait, cross);
}

/** A person may lead where it is not let in. It then says so and waits, and still tries again now and then. */
export function beShutOut(bot: Bot, reason: string): number {
  const { pilot } = bot;
  if (concernInHand(bot)?.kind === 'follow' && pilot.orders.source !== 'leader' && !pilot.trip.shutOut) {
    pilot.trip.shutOut = true;
    sayShortly(bot, line('party.shut-out', {}, 'party'));
  }
  return giveUp(bot, reason);
}

export function giveUp(bot: Bot, reason: string): number {
  const { context, self, pilot, settings } = bot;
  const { trip } = pilot;
  const retrySeconds = Math.min(
    settings.longestRetrySeconds,
    settings.firstRetrySeconds * power(2, Math.min(30, trip.failures++)),
  );
  trip.retryAt = context.tick + ticks(retrySeconds);
  bot.report({ type: 'TRIP_FAILED', actor: self.name, map: self.map, reason, retrySeconds });
  return waitToRetry(bot);
}

function waitToRetry({ context, pilot }: Bot): number {
  pilot.headway.striving = !pilot.trip.shutOut;
  return Math.min(LONGEST_NAP, pilot.trip.retryAt - context.tick);
}

export const TRAVEL_STEPS: StepKinds = {
  cross: {
    patience: () => ticks(900),
    run({ context, pilot }, { link }) {
      const refusal = context.send({ type: 'travel', link });
      if (refusal === 'ferry-away' || refusal === 'fighting') return between(pilot.random, 8, 18);
      return refusal ? 'failed' : 'done';
    },
  },
};

export function tripStartOf(bot: Bot): Whereabouts {
  return ask(bot.hooks.startOfTrip, bot) ?? bot.self;
}

function startAfresh({ pilot, context }: Bot): void {
  pilot.trip = newTrip('', context.tick);
}

export const PILOT_HOOKS: Partial<PilotHooks> = {
  entered({ pilot }) {
    pilot.trip.failures = 0;
  },
  mindCleared(pilot) {
    pilot.trip.retryAt = 0;
  },
  briefed(bot, isNewGoal) {
    if (isNewGoal && concernInHand(bot)?.kind !== 'follow') startAfresh(bot);
  },
  leaderReplaced: startAfresh,
};
