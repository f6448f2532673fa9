// Free flight: alone, laying a trail for a party, or along a leader's trail.
import { distance, type Point, within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { flightPlan, isCorridorClear, skyOver } from '../../nav/air.ts';
import { isOpen, nearestTile } from '../../nav/grid.ts';
import { hasOpenSky, lackForFlight } from '../../rules/flight.ts';
import type { Bot, Concern, Progress } from './bot.ts';
import type { Flight, Step, Trail } from './state.ts';
import { approach } from './walking.ts';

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

export function canFly({ seat, self, pilot }: Bot): boolean {
  return hasOpenSky(seat.map) && seat.tick >= pilot.groundedUntil && lackForFlight(seat.content, self) === null;
}

/** To be put before a long walk, which then has little left to do. */
export function flyIfFar(bot: Bot, { x, y }: Point): Step[] {
  return !within(bot.self, { x, y }, WORTH_FLYING) && canFly(bot) ? [{ type: 'fly', x, y }] : [];
}

/** Mounts up, by its leader's trail if there is one to the same spot. If it cannot, the step is simply done. */
export function takeOff(bot: Bot, goal: Point, waitedEnough: boolean): Progress {
  const { seat, self, pilot, shared } = bot;
  const leader =
    pilot.orders.source === 'leader' ? seat.party?.members.find(({ id }) => id === seat.party?.leader) : undefined;
  const trail = shared.trails.findLast(
    (laid) => laid.leader === leader?.id && within(laid.goal, goal, 0) && !isAbandoned(bot, laid),
  );
  const next = trail ? pointToJoin(bot, trail) : -1;
  const ahead = leader && seat.companion(leader.id);
  if (!trail && ahead && !waitedEnough && within(self, ahead, LEADER_AT_HAND)) return 5;
  const pieces = next < 0 ? planTo(bot, goal) : [];
  if (!pieces || seat.send({ type: 'mount' })) return 'done';
  const start = { x: self.x, y: self.y };
  const flight: Flight = { pieces, follows: null, lays: null, track: [start], turningBack: false };
  if (trail && leader && next >= 0) {
    flight.follows = { trail: trail.id, next };
    bot.report({ type: 'FLIGHT_SHARED_TRAIL', actor: self.name, leader: leader.name });
  } else if (seat.party?.leader === self.id) {
    flight.lays = (shared.trails.at(-1)?.id ?? 0) + 1;
    shared.trails = shared.trails.filter(({ grewAt }) => seat.tick - grewAt < TRAIL_KEPT);
    shared.trails.push({
      id: flight.lays,
      leader: self.id,
      goal: { x: goal.x, y: goal.y },
      points: [{ ...start }],
      finished: false,
      grewAt: seat.tick,
    });
  }
  pilot.flight = flight;
  return 1;
}

function planTo({ seat, self, pilot }: Bot, goal: Point): Point[] | null {
  const sky = skyOver(seat.map);
  const near = seat.navigator.tileNear(pilot.random, goal, 2);
  const landing = nearestTile(
    seat.map,
    near,
    (x, y) => sky.connected(self, { x, y }) && seat.navigator.connected(goal, { x, y }),
    6,
  );
  return landing && isOpen(sky.map, self.x, self.y) ? flightPlan(seat.map, self, landing) : null;
}

/** The farthest along that it has a clear corridor to, or −1. */
function pointToJoin({ seat, self }: Bot, { points }: Trail): number {
  return points.findLastIndex(
    (point) => within(self, point, JOINS_TRAIL_WITHIN) && isCorridorClear(seat.map, self, point),
  );
}

function isAbandoned({ seat }: Bot, { finished, grewAt }: Trail): boolean {
  return !finished && seat.tick - grewAt > TRAIL_STALE;
}

export const flying: Concern = {
  id: 'flying',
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
  const { seat, self, pilot } = bot;
  const [piece] = flight.pieces;
  if (piece) {
    if (flight.lays !== null) lay(bot, flight, piece);
    const progress = approach(bot, piece, flight.pieces.length > 1 ? 1 : 0);
    if (progress === 'failed') pilot.flight = null;
    if (progress !== 'done') return Math.max(1, Math.floor(distance(self, piece)));
    flight.pieces.shift();
    flight.track.push({ x: self.x, y: self.y });
    return fly(bot, flight);
  }
  const trail = bot.shared.trails.find(({ id }) => id === flight.follows?.trail);
  const point = flight.follows && trail?.points[flight.follows.next];
  if (!flight.follows || (trail?.finished && !point)) return comeDown(bot);
  if (trail && !point && !isAbandoned(bot, trail)) return 4;
  if (point && isCorridorClear(seat.map, self, point)) {
    flight.follows.next++;
    flight.pieces = [{ ...point }];
    return fly(bot, flight);
  }
  // Its own track is the one way that it knows to be clear.
  pilot.flight = { pieces: flight.track.toReversed(), follows: null, lays: null, track: [], turningBack: true };
  pilot.groundedUntil = seat.tick + GROUNDED_AFTER_FAILURE;
  return 1;
}

function lay({ shared, seat }: Bot, flight: Flight, piece: Point): void {
  const trail = shared.trails.find(({ id }) => id === flight.lays);
  const last = trail?.points.at(-1);
  if (!trail || (last && within(last, piece, 0))) return;
  trail.points.push({ ...piece });
  trail.finished = flight.pieces.length === 1;
  trail.grewAt = seat.tick;
}

/** With no flight of its own, it stays up as long as a person who leads it does. */
function escort(bot: Bot): number {
  const { seat, self } = bot;
  const leader = seat.party?.order === 'stay' ? undefined : seat.companion(seat.party?.leader ?? 0);
  if (!leader || leader === self || !(leader.flying || !within(self, leader, LEADER_AT_HAND / 2))) return comeDown(bot);
  const sky = skyOver(seat.map);
  const beside = { x: leader.x + (self.id % 3) - 1, y: leader.y + (Math.floor(self.id / 3) % 3) - 1 };
  const goal = nearestTile(seat.map, beside, (x, y) => sky.connected(self, { x, y }), 4);
  if (!goal || (!leader.flying && within(self, goal, 1))) return comeDown(bot);
  approach(bot, goal, 1.5);
  return 5;
}

function comeDown(bot: Bot): number {
  const { seat, self, pilot } = bot;
  pilot.flight = null;
  if (!seat.send({ type: 'land' })) return 3;
  const sky = skyOver(seat.map);
  const ground = nearestTile(
    seat.map,
    self,
    (x, y) => sky.connected(self, { x, y }) && seat.navigator.connected(seat.map.entry, { x, y }),
  );
  if (ground) pilot.flight = { pieces: [ground], follows: null, lays: null, track: [], turningBack: false };
  return 5;
}
