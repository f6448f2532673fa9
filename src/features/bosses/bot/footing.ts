// Where a bot should stand while hazards are in sight.
import { distance, type Point, within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { nearestTile, pointOf, STEP_X, STEP_Y } from '../../../nav/grid.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import { type Bot, concernOf } from '../../../sim/bots/pilot/bot.ts';
import { comrades, roleOf } from '../../../sim/bots/pilot/combat/roles.ts';
import type { SeenCharacter } from '../../../sim/zone/views/bot-context.ts';
import type { HazardView } from '../protocol.ts';
import { isSheltered } from '../rules.ts';

type Seen = Readonly<HazardView>;
type Suits = (tile: Point) => boolean;

const FARTHEST = 12;
/** Having stepped out of a pool, it waits at the edge. */
const EDGE = 1.5;
/** It gives the bearer of a ring this long to take it away. */
const BEARERS_START = ticks(2.5);
const KITING_STRIDE = 4;
const KITING_ROOM = 9;

/** Everyone works out the same soakers: the nearest to each circle in turn. */
function circleFor(bot: Bot, circles: readonly Seen[]): Seen | undefined {
  const isIn = (member: SeenCharacter): boolean => circles.some((circle) => within(member, circle, circle.radius));
  const free = comrades(bot).filter(
    (member) => member.life === 'alive' && roleOf(bot, member) !== 'tank' && (bot.peer(member.id) || isIn(member)),
  );
  for (const circle of circles) {
    free.sort((a, b) => distance(a, circle) - distance(b, circle) || a.id - b.id);
    if (free.splice(0, circle.needs).includes(bot.self)) return circle;
  }
  return undefined;
}

function apartFromOthers(bot: Bot, { radius }: Seen): Suits {
  const { context, self } = bot;
  const others = comrades(bot)
    .filter((member) => member !== self && member.life === 'alive')
    .map((member) =>
      member.goal === NO_GOAL || member.stance !== 'peace' ? member : pointOf(context.map, member.goal),
    );
  return (tile) => !others.some((other) => within(other, tile, radius));
}

/** Undefined if the hazard does not care where this bot stands. */
function demandOf(bot: Bot, hazard: Seen, all: readonly Seen[]): Suits | undefined {
  const { context, self, pilot } = bot;
  const isIn = (tile: Point, margin = 0): boolean => within(tile, hazard, hazard.radius + margin);
  switch (hazard.kind) {
    case 'pool':
      return isIn(self, concernOf(pilot) === 'hazard' ? EDGE : 0) ? (tile) => !isIn(tile) : undefined;
    case 'run-out':
      return (tile) => !isIn(tile);
    case 'close-in':
      return (tile) => isIn(tile);
    case 'hide':
      return (tile) => isSheltered(context.map, hazard, tile);
    case 'soak':
      return circleFor(
        bot,
        all.filter(({ kind }) => kind === 'soak'),
      ) === hazard
        ? (tile) => isIn(tile)
        : undefined;
    case 'stack': {
      const boss = context.see(hazard.boss) ?? self;
      return hazard.bearer === self.id ? (tile) => within(tile, boss, hazard.radius) : (tile) => isIn(tile, -0.5);
    }
    case 'spread':
      if (hazard.bearer === self.id) return apartFromOthers(bot, hazard);
      return context.tick >= hazard.starts + BEARERS_START && isIn(self, 1) ? (tile) => !isIn(tile) : undefined;
    default:
      return undefined;
  }
}

/** Round the room, always to the side that is farthest from the boss. */
function awayFrom({ context, self }: Bot, { boss: id }: Seen): Point {
  const boss = context.see(id);
  if (boss?.kind !== 'monster') return self;
  const tiles = Array.from(STEP_X, (dx, step) => {
    const stride = step % 2 === 0 ? KITING_STRIDE : KITING_STRIDE - 1;
    return { x: self.x + dx * stride, y: self.y + (STEP_Y[step] ?? 0) * stride };
  }).filter(
    (tile) =>
      within(tile, boss.home, KITING_ROOM) &&
      context.navigator.connected(self, tile) &&
      lineOfSight(context.map, self, tile),
  );
  const clearance = (tile: Point): number =>
    distance(tile, boss) + distance({ x: (tile.x + self.x) / 2, y: (tile.y + self.y) / 2 }, boss);
  return tiles.sort((a, b) => clearance(b) - clearance(a))[0] ?? self;
}

/** Where to be, which may be where it is. Undefined if anywhere will do. */
export function footingFor(bot: Bot, hazards: readonly Seen[]): Point | undefined {
  const { context, self } = bot;
  const chase = hazards.find(({ kind, bearer }) => kind === 'kite' && bearer === self.id);
  if (chase) return within(self, context.see(chase.boss) ?? self, KITING_STRIDE + 1) ? awayFrom(bot, chase) : self;
  const demands = hazards.flatMap((hazard) => demandOf(bot, hazard, hazards) ?? []);
  if (demands.length === 0) return undefined;
  const pools = hazards.filter(({ kind }) => kind === 'pool');
  const suits = (tile: Point): boolean =>
    demands.every((demand) => demand(tile)) && context.navigator.connected(self, tile);
  const isDry = (tile: Point): boolean => !pools.some((pool) => within(tile, pool, pool.radius));
  const { map } = context;
  const dry = nearestTile(map, self, (x, y) => suits({ x, y }) && isDry({ x, y }), FARTHEST);
  return dry ?? nearestTile(map, self, (x, y) => suits({ x, y }), FARTHEST) ?? undefined;
}
