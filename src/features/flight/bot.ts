// Free flight: alone, laying a trail for a party, or along a leader's trail.
import { distance, type Point, within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { flightPlan, isCorridorClear, skyOver } from '../../nav/air.ts';
import { isOpen, nearestTile } from '../../nav/grid.ts';
import { FLIGHT_TILES_PER_SECOND } from '../../rules/ranges.ts';
import type { Bot, Concern, Progress } from '../../sim/bots/pilot/bot.ts';
import { approach } from '../../sim/bots/pilot/errands/walking.ts';
import type { StepKinds } from '../../sim/bots/pilot/rules.ts';
import type { Step } from '../../sim/bots/pilot/state.ts';
import { isToldToStay, partySeenBy } from '../parties/index.ts';
import { hasOpenSky, lackForFlight } from './rules.ts';
import type { Flight, Trail } from './state.ts';

/** Nearer than this, it is as quick to walk. */
const WORTH_FLYING = 36;
const GROUNDED_AFTER_FAILURE = ticks(60);
/** A trail that is not finished, and has not grown for this long, is abandoned. */
const TRAIL_STALE = ticks(12);
const TRAIL_KEPT = ticks(180);
const JOINS_TRAIL_WITHIN = 40;
/** A follower gives a leader who is this near a moment to take off. */
const LEADER_AT_HAND = 16;
export const WAITS_FOR_TAKE_OFF = ticks(5);

export function canFly({ context, self, pilot }: Bot): boolean {
  return (
    hasOpenSky(context.map) && context.tick >= pilot.groundedUntil && lackForFlight(context.content, self) === null
  );
}

/** To be put before a long walk, which then has little left to do. */
export function flyIfFar(bot: Bot, { x, y }: Point): Step[] {
  return !within(bot.self, { x, y }, WORTH_FLYING) && canFly(bot) ? [{ type: 'fly', x, y }] : [];
}

/** Mounts up, by its leader's trail if there is one to the same spot. If it cannot, the step is simply done. */
export function takeOff(bot: Bot, goal: Point, waitedEnough: boolean): Progress {
  const { context, self, pilot, shared } = bot;
  const leader =
    pilot.orders.source === 'leader'
      ? partySeenBy(context)?.members.find(({ id }) => id === partySeenBy(context)?.leader)
      : undefined;
  const trail = shared.trails.findLast(
    (laid) => laid.leader === leader?.id && within(laid.goal, goal, 0) && !isAbandoned(bot, laid),
  );
  const next = trail ? pointToJoin(bot, trail) : -1;
  const ahead = leader && context.companion(leader.id);
  if (!trail && ahead && !waitedEnough && within(self, ahead, LEADER_AT_HAND)) return 5;
  const pieces = next < 0 ? planTo(bot, goal) : [];
  if (!pieces || context.send({ type: 'mount' })) return 'done';
  const start = { x: self.x, y: self.y };
  const flight: Flight = { pieces, follows: null, lays: null, track: [start], turningBack: false };
  if (trail && leader && next >= 0) {
    flight.follows = { trail: trail.id, next };
    bot.report({ type: 'FLIGHT_SHARED_TRAIL', actor: self.name, leader: leader.name });
  } else if (partySeenBy(context)?.leader === self.id) {
    flight.lays = (shared.trails.at(-1)?.id ?? 0) + 1;
    shared.trails = shared.trails.filter(({ grewAt }) => context.tick - grewAt < TRAIL_KEPT);
    shared.trails.push({
      id: flight.lays,
      leader: self.id,
      goal: { x: goal.x, y: goal.y },
      points: [{ ...start }],
      finished: false,
      grewAt: context.tick,
    });
  }
  pilot.flight = flight;
  return 1;
}

function planTo({ context, self, pilot }: Bot, goal: Point): Point[] | null {
  const sky = skyOver(context.map);
  const near = context.navigator.tileNear(pilot.random, goal, 2);
  const landing = nearestTile(
    context.map,
    near,
    (x, y) => sky.connected(self, { x, y }) && context.navigator.connected(goal, { x, y }),
    6,
  );
  return landing && isOpen(sky.map, self.x, self.y) ? flightPlan(context.map, self, landing) : null;
}

/** The farthest along that it has a clear corridor to, or −1. */
function pointToJoin({ context, self }: Bot, { points }: Trail): number {
  return points.findLastIndex(
    (point) => within(self, point, JOINS_TRAIL_WITHIN) && isCorridorClear(context.map, self, point),
  );
}

function isAbandoned({ context }: Bot, { finished, grewAt }: Trail): boolean {
  return !finished && context.tick - grewAt > TRAIL_STALE;
}

export const flying: Concern = {
  id: 'flying',
  doing: 'flying',
  excuse: 'answer.travel',
  reason({ self, pilot }) {
    if (!self.flying) pilot.flight = null;
    return self.flying ? 'it is in the air' : null;
  },
  act(bot) {
    const { flight } = bot.pilot;
    return flight ? fly(bot, flight) : escort(bot);
  },
};

function fly(bot: Bot, flight: Flight): number {
  const { context, self, pilot } = bot;
  const [piece] = flight.pieces;
  if (piece) {
    if (flight.lays !== null) lay(bot, flight, piece);
    const progress = approach(bot, piece, flight.pieces.length > 1 ? 1 : 0);
    if (progress === 'failed') pilot.flight = null;
    if (progress !== 'done') return Math.max(1, ticks((distance(self, piece) - 1.5) / FLIGHT_TILES_PER_SECOND));
    flight.pieces.shift();
    flight.track.push({ x: self.x, y: self.y });
    return fly(bot, flight);
  }
  const trail = bot.shared.trails.find(({ id }) => id === flight.follows?.trail);
  const point = flight.follows && trail?.points[flight.follows.next];
  if (!flight.follows || (trail?.finished && !point)) return comeDown(bot);
  if (trail && !point && !isAbandoned(bot, trail)) return 4;
  if (point && isCorridorClear(context.map, self, point)) {
    flight.follows.next++;
    flight.pieces = [{ ...point }];
    return fly(bot, flight);
  }
  // Its own track is the one way that it knows to be clear.
  pilot.flight = { pieces: flight.track.toReversed(), follows: null, lays: null, track: [], turningBack: true };
  pilot.groundedUntil = context.tick + GROUNDED_AFTER_FAILURE;
  return 1;
}

function lay({ shared, context }: Bot, flight: Flight, piece: Point): void {
  const trail = shared.trails.find(({ id }) => id === flight.lays);
  const last = trail?.points.at(-1);
  if (!trail || (last && within(last, piece, 0))) return;
  trail.points.push({ ...piece });
  trail.finished = flight.pieces.length === 1;
  trail.grewAt = context.tick;
}

/** With no flight of its own, it stays up as long as a person who leads it does. */
function escort(bot: Bot): number {
  const { context, self } = bot;
  const leader = isToldToStay(bot) ? undefined : context.companion(partySeenBy(context)?.leader ?? 0);
  if (!leader || leader === self || !(leader.flying || !within(self, leader, LEADER_AT_HAND / 2))) return comeDown(bot);
  const sky = skyOver(context.map);
  const beside = { x: leader.x + (self.id % 3) - 1, y: leader.y + (Math.floor(self.id / 3) % 3) - 1 };
  const goal = nearestTile(context.map, beside, (x, y) => sky.connected(self, { x, y }), 4);
  if (!goal || (!leader.flying && within(self, goal, 1))) return comeDown(bot);
  approach(bot, goal, 1.5);
  return 5;
}

function comeDown(bot: Bot): number {
  const { context, self, pilot } = bot;
  pilot.flight = null;
  if (!context.send({ type: 'land' })) return 3;
  const sky = skyOver(context.map);
  const ground = nearestTile(
    context.map,
    self,
    (x, y) => sky.connected(self, { x, y }) && context.navigator.connected(context.map.entry, { x, y }),
  );
  if (ground) pilot.flight = { pieces: [ground], follows: null, lays: null, track: [], turningBack: false };
  return 5;
}

export const FLIGHT_STEPS: StepKinds = {
  fly: {
    patience: () => 2 * WAITS_FOR_TAKE_OFF,
    timed: true,
    run: (bot, step) => takeOff(bot, step, (bot.pilot.errand?.stepEnds ?? 0) - bot.context.tick <= WAITS_FOR_TAKE_OFF),
  },
};
