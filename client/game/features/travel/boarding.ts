// Using portals, piers and roosts.

import { entryOf } from '../../../../src/content/content.ts';
import { isDocked } from '../../../../src/features/travel/rules.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import { within } from '../../../../src/kernel/geometry.ts';
import type { EntityView, NpcView } from '../../../../src/protocol/views.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../../src/rules/ranges.ts';
import type { Clickable } from '../../actions/interaction.ts';
import { isTravelPoint } from '../../actions/interaction.ts';
import type { Game } from '../../game.ts';
import type { TravelPoint } from '../../world/travel-points.ts';
import type { World } from '../../world/world.ts';
import { costOf } from './route-finding.ts';

const PORTAL_MOUTH = 1;
/** A walk that ends farther than this from a portal is only passing it. */
const PORTAL_AIM = 3;

/** Whoever stands at a pier or roost is taken for its keeper. */
function travelPointKeptBy({ travelPoints }: World, npc: NpcView): TravelPoint | undefined {
  return travelPoints.value.find(
    (travelPoint) => travelPoint.kind !== 'portal' && within(travelPoint, npc, SERVICE_RANGE),
  );
}

function vendorAt(world: World, travelPoint: TravelPoint): EntityView | undefined {
  return [...world.entities.values()].find(
    (each) =>
      each.kind === 'npc' &&
      entryOf(world.codex.npcs, each.npc).vendor &&
      travelPointKeptBy(world, each) === travelPoint,
  );
}

function travelPointMeantBy(world: World, thing: Clickable): TravelPoint | undefined {
  if (isTravelPoint(thing)) return thing;
  if (thing.kind === 'npc') return travelPointKeptBy(world, thing);
  return thing.kind === 'ferry'
    ? world.travelPoints.value.find(({ routes }) => routes[0].link.id === thing.link)
    : undefined;
}

/** A keeper who has wares shows them beside the timetable or the flights. */
export function visitTravelPoint(game: Game, thing: Clickable): boolean {
  const { world, windows, commands, movement } = game;
  const travelPoint = travelPointMeantBy(world, thing);
  if (!travelPoint) return false;
  const isPortal = travelPoint.kind === 'portal';
  const price = costOf(game, [travelPoint.routes[0]]);
  const suits = (here: Point): boolean => within(here, vendorAt(world, travelPoint) ?? travelPoint, SERVICE_RANGE);
  const onArrival = (): void => {
    windows.endVisit();
    if (isPortal) {
      void commands.send({ type: 'travel', link: travelPoint.routes[0].link.id, price });
    } else {
      windows.travelPoint.value = travelPoint;
      windows.npc.value = vendorAt(world, travelPoint)?.id ?? null;
    }
  };
  movement.run({ place: () => travelPoint, range: TOUCH_RANGE, suits, aloft: isPortal, onArrival });
  return true;
}

/** Whoever waits at a pier boards when the ferry docks. */
export function boardDockedFerry({ world, windows, commands }: Game): void {
  const route = windows.travelPoint.value?.routes[0];
  if (route?.link.kind !== 'ferry' || !isDocked(route.link, route.end, world.tick.value)) return;
  windows.endVisit();
  void commands.send({ type: 'travel', link: route.link.id });
}

/** Takes the portal that a walk has just led into, if there is one. */
export function enterPortal(game: Game, from: Point, goal: Point): boolean {
  const { travelPoints, me } = game.world;
  const route = travelPoints.value.find(
    (travelPoint) =>
      travelPoint.kind === 'portal' &&
      within(travelPoint, me.value, PORTAL_MOUTH) &&
      within(travelPoint, goal, PORTAL_AIM) &&
      !within(travelPoint, from, PORTAL_MOUTH),
  )?.routes[0];
  if (route) void game.commands.send({ type: 'travel', link: route.link.id, price: costOf(game, [route]) });
  return route !== undefined;
}
