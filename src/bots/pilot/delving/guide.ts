// The tank leads the way through a dungeon, one pack at a time.
import type { WorldMap } from '../../../content/world-map.ts';
import { nearest, type Point, within } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import type { Companion } from '../../../protocol/parties.ts';
import type { SeenCharacter } from '../../../zone/seat.ts';
import type { Bot } from '../bot.ts';
import { fight } from '../fighting.ts';
import { roleOf } from '../party/roles.ts';
import { line, smallTalk } from '../speech.ts';
import type { Delve } from '../state.ts';
import { approach, inRangeAndSight } from '../walking.ts';
import { needsRest } from './readiness.ts';

/** It stops this far from a pack, to look at it and at its party. */
const LOOKING_TILES = 10;
const KEEPING_UP_TILES = 14;
/** It waits this long for those who are inside, and longer for those who have yet to come. */
const PATIENCE = ticks(120);
const PATIENCE_AT_THE_DOOR = ticks(420);

const ways = new WeakMap<WorldMap, Point[]>();

/** The middle of each pack, in order. */
export function wayThrough(map: WorldMap): Point[] {
  let way = ways.get(map);
  if (!way) {
    way = [];
    for (const { pack, x, y } of map.spawns) if (pack !== undefined) way[pack] = { x, y };
    ways.set(map, way);
  }
  return way;
}

export function isUnderPerson({ seat: { party }, self, pilot }: Bot): boolean {
  return party !== undefined && party.leader !== self.id && pilot.orders.source !== 'leader';
}

/** Whether its party has been wiped too often since a person last gave it an order. */
export function hasHadEnough(bot: Bot): boolean {
  const { seat, pilot, instances } = bot;
  const { delve } = pilot;
  if (!isUnderPerson(bot) || delve?.zone !== seat.zone || delve.orderedAt !== seat.party?.orderedAt) return false;
  return (seat.instance?.wipes ?? 0) - delve.wipesBeforeOrder >= instances.wipesToGiveUp;
}

/** Who shows the way now, if anyone. */
export function guideOf(bot: Bot): SeenCharacter | undefined {
  const guide = chosenGuideOf(bot);
  const peer = guide && bot.peer(guide.id);
  return peer && hasHadEnough(peer) ? undefined : guide;
}

/** The first tank inside, bots before people, or else the leading bot. Nobody, unless the party is to be led. */
export function chosenGuideOf(bot: Bot): SeenCharacter | undefined {
  const { seat } = bot;
  const { party } = seat;
  if (!party || !seat.isInside) return undefined;
  const leader = party.members.find(({ id }) => id === party.leader);
  const botLed = !isUnderPerson(bot);
  if (!leader || !(botLed || party.order === 'lead')) return undefined;
  const present = party.members.filter(({ id }) => seat.companion(id));
  const bots = present.filter(({ id }) => bot.peer(id));
  const isTank = (member: Companion): boolean => roleOf(bot, member) === 'tank';
  const guide =
    bots.find(isTank) ?? (botLed ? (bots.find(({ id }) => id === leader.id) ?? bots[0]) : present.find(isTank));
  return guide && seat.companion(guide.id);
}

export function leadOn(bot: Bot, delve: Delve): number {
  const { seat, self, pilot } = bot;
  const pack = wayThrough(seat.map)[delve.pack];
  if (!pack) {
    // Something was left alive behind them.
    delve.pack = 0;
    return ticks(5);
  }
  if (!isPartyReady(bot, delve)) {
    if (self.goal !== NO_GOAL || self.stance !== 'peace') seat.send({ type: 'stop' });
    return between(pilot.random, 8, 14);
  }
  if (self.stance === 'peace' && !inRangeAndSight(bot, pack, LOOKING_TILES)) {
    const progress = approach(bot, pack, 0);
    return typeof progress === 'number' ? Math.min(progress, 6) : ticks(2);
  }
  const living = seat
    .monstersNear(LOOKING_TILES + 6, pack)
    .filter((monster) => monster.life === 'alive' && seat.packOf(monster) === delve.pack);
  const prey = nearest(self, living);
  if (!prey) {
    delve.pack++;
    return 2;
  }
  if (seat.content.monsters.get(prey.monster)?.rank === 'boss')
    smallTalk(bot, line('party.boss', { monster: seat.nameOf(prey) }, 'party'), 0.8);
  return Math.min(5, fight(bot, prey) ?? 5);
}

/** Every wait has its end: in time, it goes on with whoever is ready. */
function isPartyReady(bot: Bot, delve: Delve): boolean {
  const { seat, self } = bot;
  let absent = false;
  let unready = false;
  for (const { id, zone } of seat.party?.members ?? []) {
    const member = seat.companion(id);
    if (!member) absent ||= zone !== null && delve.pack === 0;
    else
      unready ||=
        member.life !== 'alive' ||
        !within(self, member, KEEPING_UP_TILES) ||
        (self.stance === 'peace' && needsRest(bot, member));
  }
  if (!absent && !unready) delve.waitingSince = seat.tick;
  return (!absent && !unready) || seat.tick - delve.waitingSince >= (absent ? PATIENCE_AT_THE_DOOR : PATIENCE);
}
