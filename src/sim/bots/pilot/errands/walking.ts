import { clamp, distance, type Point, within } from '../../../../kernel/geometry.ts';
import { ask } from '../../../../kernel/hooks.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../kernel/time.ts';
import { nearestTile, pointOf, tileAt } from '../../../../nav/grid.ts';
import { lineOfSight } from '../../../../nav/sight.ts';
import { NO_GOAL } from '../../../../protocol/bodies.ts';
import { WALK_TILES_PER_SECOND } from '../../../../rules/ranges.ts';
import type { Bot, Progress } from '../bot.ts';

const STUCK_AFTER = ticks(120);
const LONGEST_GLANCE = ticks(5);
const TRIES_FOR_ROOM = 4;

/** Walks until within `reach` tiles of the goal, by a detour if need be. */
export function approach(bot: Bot, goal: Point, reach: number): Progress {
  const { context, self } = bot;
  const { headway } = bot.pilot;
  const detour = ask(bot.hooks.detour, bot, goal);
  if (detour) {
    const progress = approach(bot, detour.via, 1);
    return progress === 'done' ? (context.send(detour.command) ? 'failed' : 2) : progress;
  }
  const tile = tileAt(context.map, goal);
  if (within(self, goal, reach)) {
    if (self.goal !== NO_GOAL) context.send({ type: 'stop' });
    if (headway.goal === tile) headway.stalled = 0;
    headway.goal = NO_GOAL;
    return 'done';
  }
  headway.striving = true;
  // Before the goal changes, so that keeping up with one that moves counts too.
  if (headway.goal !== NO_GOAL) measureHeadway(bot);
  if (self.goal !== tile && context.send({ type: 'walk', x: goal.x, y: goal.y })) return 'failed';
  if (headway.goal !== tile) {
    headway.goal = tile;
    headway.fewest = 0;
    headway.nearest = distance(self, goal);
  }
  const tiles = distance(self, goal) - reach;
  return clamp(Math.ceil((tiles * TICKS_PER_SECOND) / WALK_TILES_PER_SECOND), 2, LONGEST_GLANCE);
}

/** Nearer counts by the path or as the crow flies. */
function measureHeadway({ context, self, pilot: { headway } }: Bot): void {
  const steps = self.goal === headway.goal ? self.path.length : 0;
  const apart = distance(self, pointOf(context.map, headway.goal));
  if (apart < headway.nearest || (steps > 0 && steps < headway.fewest)) headway.stalled = 0;
  headway.nearest = Math.min(headway.nearest, apart);
  if (steps > 0 && (headway.fewest === 0 || steps < headway.fewest)) headway.fewest = steps;
}

export function inRangeAndSight({ context, self }: Bot, target: Point, tiles: number): boolean {
  return within(self, target, tiles) && lineOfSight(context.map, self, target);
}

/** Counts the time since it last thought against it, if that was spent trying to get somewhere. */
export function keepHeadway(bot: Bot): void {
  const { pilot, self, context } = bot;
  const { headway } = pilot;
  if (!headway.striving) return;
  headway.striving = false;
  headway.stalled += context.tick - pilot.thoughtAt;
  if (headway.stalled < STUCK_AFTER) return;
  const doing = pilot.errand?.doing ?? pilot.switches.at(-1)?.reason ?? '';
  bot.report({ type: 'BOT_STUCK', actor: self.name, map: self.map, x: self.x, y: self.y, doing });
  headway.stalled = 0;
  pilot.errand = null;
  pilot.haunt = null;
}

/** A tile within `radius` of the centre that it can walk to, with nobody on it if one turns up. */
export function roomNear({ context, pilot, self }: Bot, centre: Point, radius: number): Point {
  const reachable = (x: number, y: number): boolean => context.navigator.connected(self, { x, y });
  const anchor = nearestTile(context.map, centre, reachable, 3) ?? centre;
  let tile = anchor;
  for (let attempt = 0; attempt < TRIES_FOR_ROOM; attempt++) {
    const candidate = context.navigator.tileNear(pilot.random, anchor, radius);
    if (!within(candidate, centre, radius)) continue;
    tile = candidate;
    const onTopOfIt = tile.x === centre.x && tile.y === centre.y;
    if (!onTopOfIt && context.charactersNear(0, tile).length === 0) break;
  }
  return { x: tile.x, y: tile.y };
}

export function canGetTo(bot: Bot, goal: Point): boolean {
  return bot.context.navigator.connected(bot.self, goal) || ask(bot.hooks.detour, bot, goal) !== undefined;
}
