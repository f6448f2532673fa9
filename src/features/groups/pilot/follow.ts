import { distance, nearest, type Point, within, YARDS_PER_TILE } from '../../../kernel/geometry.ts';
import { notify } from '../../../kernel/hooks.ts';
import { between, chance } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { isOpen, isSafe, nearestTile, STEP_X, STEP_Y } from '../../../nav/grid.ts';
import { straightPath } from '../../../nav/sight.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import { SERVICE_RANGE } from '../../../rules/ranges.ts';
import { landingOf } from '../../../rules/rides.ts';
import { type Bot, type Concern, concernOf } from '../../../sim/bots/pilot/bot.ts';
import { vendorsOf } from '../../../sim/bots/pilot/errands/building.ts';
import { errand, walkTo } from '../../../sim/bots/pilot/errands/steps.ts';
import { approach, canGetTo, inRangeAndSight } from '../../../sim/bots/pilot/errands/walking.ts';
import { nextDeal, worthVisiting } from '../../../sim/bots/pilot/goods/belongings.ts';
import { line, smallTalk } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';
import type { SeenCharacter } from '../../../sim/zone/views/bot-context.ts';
import { canFly, flyIfFar, takeOff } from '../../flight/index.ts';
import { guideOf } from '../../instances/index.ts';
import { isToldToStay, orderFor, partySeenBy } from '../../parties/index.ts';
import { crossingErrand, goOnTrip, isBoundElsewhere, legToward, mayTake } from '../../travel/index.ts';
import { isGathering } from './preparing.ts';

/** A leader farther off than this is reached by a trip, and not by following its steps. */
const FAR_TILES = 32;
/** A landmark this near to the leader will do as the end of such a trip. */
const LANDMARK_TILES = 12;
/** Eighths of a turn from straight behind, for each follower in turn. */
const FLANKS = [0, 1, -1, 2, -2];

/** In a dungeon it keeps this far behind the guide, out of the way of the pull. */
const BEHIND_GUIDE_TILES = 5;
/** While its group prepares, it thinks of shopping this often. */
const SHOPPING_LIST_EVERY = ticks(30);

/** Under a bot that stands still, where nothing can attack them. */
const LOITERS_FOR = ticks(3);

export const follow: Concern = {
  id: 'follow',
  doing: 'keeping with its party',
  kind: 'follow',
  excuse: 'answer.party',
  reason(bot) {
    const { context, self, pilot } = bot;
    const party = partySeenBy(context);
    if (context.isInside && (guideOf(bot) ?? self) !== self) return 'it follows the tank';
    if (!party || party.leader === self.id) return null;
    // Under a bot, it makes its own way to the leader's place, and stocks up by itself until the group gathers.
    if (pilot.orders.source === 'leader' && (isBoundElsewhere(bot) || isStockingUp(bot))) return null;
    return orderFor(bot, party) === 'stay' ? 'it was told to stay' : 'it follows its leader';
  },
  act(bot) {
    const { context, self, pilot } = bot;
    const guide = guideOf(bot);
    if (guide && guide !== self && !isToldToStay(bot)) return trail(bot, guide);
    const card = partySeenBy(context)?.members.find(({ id }) => id === partySeenBy(context)?.leader);
    const leader = card && context.companion(card.id);
    const underBot = pilot.orders.source === 'leader';
    if (!card?.zone || isToldToStay(bot) || (underBot && !leader && !pilot.orders.hold)) {
      pilot.errand = null;
      return loiter(bot, undefined);
    }
    // A trip that has begun is finished first.
    if (pilot.errand) return goOnTrip(bot, () => null);
    // From another annex of the same map, the realm will fetch it.
    const isHere = card.zone === context.zone || (card.map === self.map && !context.isInside);
    if (!leader) return isHere ? loiter(bot, undefined) : goOnTrip(bot, () => legAfter(bot, card.map), card.zone);
    notify(bot.hooks.following, bot, leader);
    if (leader.ride?.leg === 'out' && !underBot) return goOnTrip(bot, () => sameRide(bot, leader), leader.ride.link);
    if (leader.flying && canFly(bot) && joinInTheAir(bot, leader)) return 1;
    const goal = groundOf(bot, leader);
    if (!context.navigator.connected(self, goal) || !within(self, goal, FAR_TILES))
      return goOnTrip(bot, () => catchUp(bot, goal), card.name);
    pilot.trip.failures = 0;
    pilot.trip.shutOut = false;
    return keepUp(bot, leader, goal);
  },
};

function isStockingUp(bot: Bot): boolean {
  const { pilot } = bot;
  if (!pilot.orders.next || isGathering(bot)) return false;
  if (concernOf(pilot) === 'activity' && pilot.errand) return true;
  return bot.context.tick % SHOPPING_LIST_EVERY < LOITERS_FOR && worthVisiting(bot, vendorsOf(bot)).length > 0;
}

function trail(bot: Bot, guide: SeenCharacter): number {
  bot.pilot.errand = null;
  const progress = approach(
    bot,
    guide.corpse ?? guide,
    inRangeAndSight(bot, guide, BEHIND_GUIDE_TILES) ? BEHIND_GUIDE_TILES : 1,
  );
  return typeof progress === 'number' ? Math.min(progress, 10) : between(bot.pilot.random, 6, 10);
}

/** From one copy to another of the same map, the way is out of the door. */
function legAfter(bot: Bot, map: string): Errand | null {
  const [door] = travelGraphOf(bot.context.content).departures(map);
  return legToward(bot, map === bot.self.map && door ? door.to.map.id : map);
}

/** By the trail that a bot lays, or else simply beside a person. */
function joinInTheAir(bot: Bot, leader: SeenCharacter): boolean {
  const laid = bot.shared.trails.findLast((candidate) => candidate.leader === leader.id);
  if (laid) return takeOff(bot, laid.goal, true) !== 'done';
  return !bot.context.send({ type: 'mount' });
}

function groundOf({ context, self }: Bot, leader: SeenCharacter): Point {
  if (leader.ride) return landingOf(context.content, leader);
  if (!leader.flying) return leader.corpse ?? leader;
  return nearestTile(context.map, leader, (x, y) => context.navigator.connected(self, { x, y })) ?? leader;
}

/** The leader's ferry or taxi if it may take it, or else any way to where that goes. */
function sameRide(bot: Bot, leader: SeenCharacter): Errand | null {
  const { context, self } = bot;
  const crossing = travelGraphOf(context.content).crossing(self.map, leader.ride?.link ?? '');
  if (!crossing) return null;
  const { map } = crossing.to;
  return mayTake(bot, crossing) ? crossingErrand(bot, crossing, map.name) : legToward(bot, map.id);
}

function catchUp(bot: Bot, leader: Point): Errand | null {
  const { context, self } = bot;
  if (!canGetTo(bot, leader)) return null;
  const landmark = nearest(leader, [...context.map.stops, ...context.map.spots.filter(({ levels }) => !levels)]);
  const goal =
    landmark && within(landmark, leader, LANDMARK_TILES) && context.navigator.connected(self, landmark)
      ? landmark
      : leader;
  return errand('catching up with its leader', ...flyIfFar(bot, goal), walkTo(goal, 3));
}

function keepUp(bot: Bot, leader: SeenCharacter, goal: Point): number {
  const { self, settings, pilot } = bot;
  const haltTiles = settings.party.haltYards / YARDS_PER_TILE;
  const onTheMove = leader.goal !== NO_GOAL && leader.life === 'alive';
  const atHeel = within(self, goal, haltTiles);
  if (atHeel) pilot.headway.stalled = 0;
  if (atHeel && self.goal === NO_GOAL) return onTheMove ? 3 : loiter(bot, leader);
  const progress = approach(bot, placeBehind(bot, goal, leader.facing, haltTiles), 0);
  return typeof progress === 'number' ? Math.min(progress, onTheMove ? 7 : 10) : 3;
}

/** Straight behind for the first follower, and fanned out for the others. */
function placeBehind({ context, self, settings }: Bot, leader: Point, facing: number, haltTiles: number): Point {
  const party = partySeenBy(context);
  const rank = party?.members.filter(({ id }) => id !== party.leader).findIndex(({ id }) => id === self.id) ?? 0;
  const tiles = settings.party.followYards / YARDS_PER_TILE;
  for (let attempt = 0; attempt < FLANKS.length; attempt++) {
    const way = (facing + 12 + (FLANKS[(rank + attempt) % FLANKS.length] ?? 0)) % 8;
    // A tile's diagonal is longer than its side.
    const steps = Math.max(1, Math.round(way % 2 ? tiles / Math.SQRT2 : tiles));
    const place = { x: leader.x + steps * (STEP_X[way] ?? 0), y: leader.y + steps * (STEP_Y[way] ?? 0) };
    if (
      distance(place, leader) <= haltTiles &&
      isOpen(context.map, place.x, place.y) &&
      straightPath(context.map, leader, place)
    )
      return place;
  }
  return { x: leader.x, y: leader.y };
}

/** While there is nowhere to go, it does as its leader does, chats, and uses any vendor at hand. */
function loiter(bot: Bot, leader: SeenCharacter | undefined): number {
  const { context, self, pilot } = bot;
  if (self.goal !== NO_GOAL) context.send({ type: 'stop' });
  const isAtEase = pilot.orders.source === 'leader' && isSafe(context.map, self);
  if (chance(pilot.random, isAtEase ? 0.75 : 0.25)) {
    const pose = leader?.pose === 'sleep' ? 'sit' : leader?.pose;
    if (pose && pose !== self.pose && !self.task) context.send({ type: 'pose', pose });
    const vendor = context.fixtures.townsfolk.find(
      (candidate) => candidate.npc.vendor && within(self, candidate, SERVICE_RANGE),
    );
    const deal = vendor && nextDeal(bot, vendor);
    if (deal) context.send(deal);
    if (pilot.orders.source === 'leader' && pilot.orders.intent === 'social') smallTalk(bot, line('talk.square'), 0.02);
    smallTalk(bot, line('party.banter', { place: context.map.name }, 'party'), 0.004);
  }
  // A person should not be kept waiting; a bot does not mind.
  if (isAtEase) return between(pilot.random, LOITERS_FOR - 3, LOITERS_FOR);
  return leader && pilot.orders.source !== 'leader' ? between(pilot.random, 4, 8) : between(pilot.random, 9, 10);
}
