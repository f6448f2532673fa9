// The way to a bot's place: its own, or a copy of its leader's.

import { findPlace } from '../../../content/content.ts';
import { ticks } from '../../../kernel/time.ts';
import { type Crossing, carries, travelGraphOf } from '../../../nav/travel-graph.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { errand, pause } from '../../../sim/bots/pilot/errands/steps.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';
import { partySeenBy } from '../../parties/index.ts';
import type { Route } from './state.ts';
import { crossingErrand, legToward, tripStartOf } from './trips.ts';

export function mayTake({ self }: Bot, { link }: Crossing): boolean {
  return carries(link, self.faction) && (link.kind !== 'taxi' || link.fare <= self.zen);
}

/** The next leg of the trip that its orders call for. */
export function nextLeg(bot: Bot): Errand | null {
  const { pilot, context, self, settings } = bot;
  const { orders, trip } = pilot;
  if (orders.source !== 'leader' || trip.failures > 0 || trip.ownWay) return ownLeg(bot);
  if (!orders.route) {
    const leader = partySeenBy(context)?.members.find(({ id }) => id === partySeenBy(context)?.leader);
    const mayYetPlan =
      leader?.zone &&
      leader.map !== mapOf(orders.place) &&
      context.tick - trip.since < ticks(settings.groups.routeWaitSeconds);
    if (mayYetPlan) return errand('waiting for its leader to choose a way', pause(bot, 0.5, 0.5));
    return ownLeg(bot);
  }
  const { route } = orders;
  const crossing = crossingOn(bot, route);
  if (crossing && !mayTake(bot, crossing)) trip.ownWay = true;
  if (trip.ownWay || (!crossing && route.reached === self.map)) return ownLeg(bot);
  // A latecomer makes for the last map that the leader reached, and takes the rest from there.
  if (!crossing) return legToward(bot, route.reached);
  if (!trip.copied) {
    trip.copied = true;
    const leader = partySeenBy(context)?.members.find(({ id }) => id === partySeenBy(context)?.leader)?.name ?? '';
    bot.report({ type: 'TRAVEL_SHARED_ROUTE', actor: self.name, leader });
  }
  return crossingErrand(bot, crossing, destinationName(bot));
}

function crossingOn({ context, self }: Bot, { legs }: Route): Crossing | undefined {
  const leg = legs.find(({ map }) => map === self.map);
  return leg && travelGraphOf(context.content).crossing(self.map, leg.link);
}

function destinationName({ context, pilot }: Bot): string {
  return context.content.maps.get(mapOf(pilot.orders.place))?.name ?? '';
}

/** A leader keeps to the route that it has told its party of, for as long as it can. */
function ownLeg(bot: Bot): Errand | null {
  const { pilot, context, self } = bot;
  const { place } = pilot.orders;
  if (partySeenBy(context)?.leader !== self.id) return legToward(bot, place);
  const kept = pilot.trip.route && pilot.trip.failures === 0 ? crossingOn(bot, pilot.trip.route) : undefined;
  const route = kept && mayTake(bot, kept) ? pilot.trip.route : planRoute(bot, place);
  const crossing = route && crossingOn(bot, route);
  if (!route || !crossing) return null;
  route.reached = self.map;
  pilot.trip.route = route;
  bot.tellPlanner({ type: 'route', bot: self.id, route: structuredClone(route) });
  return crossingErrand(bot, crossing, destinationName(bot));
}

function planRoute(bot: Bot, placeId: string): Route | null {
  const { context, self } = bot;
  const graph = travelGraphOf(context.content);
  const place = findPlace(context.content.maps, placeId);
  const links = place && graph.route(self, tripStartOf(bot), { map: place.map.id, x: place.x, y: place.y })?.links;
  if (!links) return null;
  const legs: Route['legs'] = [];
  let { map } = self;
  for (const link of links) {
    legs.push({ map, link });
    map = graph.crossing(map, link)?.to.map.id ?? map;
  }
  return { place: placeId, legs, reached: self.map };
}
