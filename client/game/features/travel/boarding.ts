// Using portals, piers and roosts.

import { entryOf } from '../../../../src/content/content.ts';
import { isDocked } from '../../../../src/features/travel/rules.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import { within } from '../../../../src/kernel/geometry.ts';
import type { EntityView, NpcView } from '../../../../src/protocol/views.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../../src/rules/ranges.ts';
import type { Thing } from '../../actions/interaction.ts';
import { isStation } from '../../actions/interaction.ts';
import type { Game } from '../../game.ts';
import type { Station } from '../../world/travel-points.ts';
import type { World } from '../../world/world.ts';
import { costOf } from './route-finding.ts';

const PORTAL_MOUTH = 1;
/** A walk that ends farther than this from a portal is only passing it. */
const PORTAL_AIM = 3;

/** Whoever stands at a pier or roost is taken for its keeper. */
function stationKeptBy({ stations }: World, npc: NpcView): Station | undefined {
  return stations.value.find((station) => station.kind !== 'portal' && within(station, npc, SERVICE_RANGE));
}

function vendorAt(world: World, station: Station): EntityView | undefined {
  return [...world.entities.values()].find(
    (each) =>
      each.kind === 'npc' && entryOf(world.codex.npcs, each.npc).vendor && stationKeptBy(world, each) === station,
  );
}

function stationMeantBy(world: World, thing: Thing): Station | undefined {
  if (isStation(thing)) return thing;
  if (thing.kind === 'npc') return stationKeptBy(world, thing);
  return thing.kind === 'ferry'
    ? world.stations.value.find(({ routes }) => routes[0].link.id === thing.link)
    : undefined;
}

/** A keeper who has wares shows them beside the timetable or the flights. */
export function visitStation(game: Game, thing: Thing): boolean {
  const { world, windows, orders, legs } = game;
  const station = stationMeantBy(world, thing);
  if (!station) return false;
  const isPortal = station.kind === 'portal';
  const price = costOf(game, [station.routes[0]]);
  const suits = (here: Point): boolean => within(here, vendorAt(world, station) ?? station, SERVICE_RANGE);
  const onArrival = (): void => {
    windows.endVisit();
    if (isPortal) {
      void orders.give({ type: 'travel', link: station.routes[0].link.id, price });
    } else {
      windows.station.value = station;
      windows.npc.value = vendorAt(world, station)?.id ?? null;
    }
  };
  legs.run({ place: () => station, range: TOUCH_RANGE, suits, aloft: isPortal, onArrival });
  return true;
}

/** Whoever waits at a pier boards when the ferry docks. */
export function boardDockedFerry({ world, windows, orders }: Game): void {
  const route = windows.station.value?.routes[0];
  if (route?.link.kind !== 'ferry' || !isDocked(route.link, route.end, world.tick.value)) return;
  windows.endVisit();
  void orders.give({ type: 'travel', link: route.link.id });
}

/** Takes the portal that a walk has just led into, if there is one. */
export function enterPortal(game: Game, from: Point, goal: Point): boolean {
  const { stations, me } = game.world;
  const route = stations.value.find(
    (station) =>
      station.kind === 'portal' &&
      within(station, me.value, PORTAL_MOUTH) &&
      within(station, goal, PORTAL_AIM) &&
      !within(station, from, PORTAL_MOUTH),
  )?.routes[0];
  if (route) void game.orders.give({ type: 'travel', link: route.link.id, price: costOf(game, [route]) });
  return route !== undefined;
}
