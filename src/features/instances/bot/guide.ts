// The tank leads the way through a dungeon, one pack at a time.

import type { WorldMap } from '../../../content/world-map.ts';
import { cached } from '../../../kernel/cached.ts';
import { nearest, type Point, within } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { fight } from '../../../sim/bots/pilot/combat/fighting.ts';
import { needsRest } from '../../../sim/bots/pilot/combat/readiness.ts';
import { approach, inRangeAndSight } from '../../../sim/bots/pilot/errands/walking.ts';
import { line, smallTalk } from '../../../sim/bots/pilot/social/speech.ts';
import type { SeenCharacter } from '../../../sim/zone/views/bot-context.ts';
import { chosenGuideOf, isUnderPerson, partySeenBy } from '../../parties/index.ts';
import { progressOf } from '../zone/progress.ts';
import type { Delve } from './state.ts';

/** It stops this far from a pack, to look at it and at its party. */
const LOOKING_TILES = 10;
const KEEPING_UP_TILES = 14;
/** It waits this long for those who are inside, and longer for those who have yet to come. */
const PATIENCE = ticks(120);
const PATIENCE_AT_THE_DOOR = ticks(420);

const ways = new WeakMap<WorldMap, Point[]>();

/** The middle of each pack, in order. */
export function wayThrough(map: WorldMap): Point[] {
  return cached(ways, map, ({ spawns }) => {
    const way: Point[] = [];
    for (const { pack, x, y } of spawns) if (pack !== undefined) way[pack] = { x, y };
    return way;
  });
}

/** Whether its party has been wiped too often since a person last gave it an order. */
export function hasHadEnough(bot: Bot): boolean {
  const { context, pilot, instances } = bot;
  const { delve } = pilot;
  if (!isUnderPerson(bot) || delve?.zone !== context.zone || delve.orderedAt !== partySeenBy(context)?.orderedAt)
    return false;
  return (context.look(progressOf)?.wipes ?? 0) - delve.wipesBeforeOrder >= instances.wipesToGiveUp;
}

/** Who shows the way now, if anyone. */
export function guideOf(bot: Bot): SeenCharacter | undefined {
  const guide = chosenGuideOf(bot);
  const peer = guide && bot.peer(guide.id);
  return peer && hasHadEnough(peer) ? undefined : guide;
}

export function leadOn(bot: Bot, delve: Delve): number {
  const { context, self, pilot } = bot;
  const pack = wayThrough(context.map)[delve.pack];
  if (!pack) {
    // Something was left alive behind them.
    delve.pack = 0;
    return ticks(5);
  }
  if (!isPartyReady(bot, delve)) {
    if (self.goal !== NO_GOAL || self.stance !== 'peace') context.send({ type: 'stop' });
    return between(pilot.random, 8, 14);
  }
  if (self.stance === 'peace' && !inRangeAndSight(bot, pack, LOOKING_TILES)) {
    const progress = approach(bot, pack, 0);
    return typeof progress === 'number' ? Math.min(progress, 6) : ticks(2);
  }
  const living = context
    .monstersNear(LOOKING_TILES + 6, pack)
    .filter((monster) => monster.life === 'alive' && context.map.spawns[monster.spawn]?.pack === delve.pack);
  const prey = nearest(self, living);
  if (!prey) {
    delve.pack++;
    return 2;
  }
  if (context.content.monsters.get(prey.monster)?.rank === 'boss')
    smallTalk(bot, line('party.boss', { monster: context.nameOf(prey) }, 'party'), 0.8);
  return Math.min(5, fight(bot, prey) ?? 5);
}

/** Every wait has its end: in time, it goes on with whoever is ready. */
function isPartyReady(bot: Bot, delve: Delve): boolean {
  const { context, self } = bot;
  let absent = false;
  let unready = false;
  for (const { id, zone } of partySeenBy(context)?.members ?? []) {
    const member = context.companion(id);
    if (!member) absent ||= zone !== null && delve.pack === 0;
    else
      unready ||=
        member.life !== 'alive' ||
        !within(self, member, KEEPING_UP_TILES) ||
        (self.stance === 'peace' && needsRest(bot, member));
  }
  if (!absent && !unready) delve.waitingSince = context.tick;
  return (!absent && !unready) || context.tick - delve.waitingSince >= (absent ? PATIENCE_AT_THE_DOOR : PATIENCE);
}
