import type { Spot } from '../../content/world-map.ts';
import { distance, type Point, within } from '../../kernel/geometry.ts';
import { ask } from '../../kernel/hooks.ts';
import { chance } from '../../kernel/random.ts';
import { nearestTile } from '../../nav/grid.ts';
import { TRIVIAL_LEVEL_GAP } from '../../rules/levels.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { type Activity, glance, hauntOf, idle, moveOn, resupply } from '../../sim/bots/pilot/errands/building.ts';
import { errand, fightFor, pause, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import { DARING, spotsFor } from '../../sim/bots/places.ts';
import type { SeenMonster } from '../../sim/zone/views/bot-context.ts';
import { muse } from '../chat/index.ts';
import { flyIfFar } from '../flight/index.ts';
import { worldBoss } from './world-boss.ts';

/** It stops this far outside a camp, and picks off those at the edge. */
const CAMP_EDGE = 6;
const HUNTING_TILES = 18;
/** Each neighbour of a monster makes it seem this many tiles farther off. */
const COMPANY_PENALTY = 3;
/** An elite counts as this many levels higher. */
const ELITE_LEVELS = 8;
const LONGEST_FIGHT_SECONDS = 45;

export const adventure: Activity = (bot) => {
  const diversion = resupply(bot) ?? worldBoss(bot) ?? ask(bot.hooks.diversion, bot);
  if (diversion) return diversion;
  const { context, self, pilot } = bot;
  const spot = hauntOf(bot, 6, 16, huntingGrounds);
  if (spot && !within(self, spot, spot.radius + CAMP_EDGE + 6)) {
    return errand(
      `heading for ${spot.name}`,
      ...flyIfFar(bot, edgeOf(bot, spot)),
      walkTo(spot, spot.radius + CAMP_EDGE),
      muse(bot),
    );
  }
  const prey = preyInSight(bot);
  if (prey) {
    const monster = context.nameOf(prey);
    const breather = chance(pilot.random, 0.2 * (1 - pilot.personality.diligence))
      ? [glance(bot), pause(bot, 2, 6)]
      : [];
    return errand(
      `hunting ${monster}`,
      ...breather,
      say(line('talk.hunt', { monster }), 0.015),
      fightFor(prey.id, LONGEST_FIGHT_SECONDS),
    );
  }
  if (chance(pilot.random, 0.3)) moveOn(bot);
  return spot
    ? errand(`looking for prey at ${spot.name}`, walkTo(spot, spot.radius + 2), glance(bot), pause(bot, 2, 5))
    : idle(bot);
};

/** Outside the camp, on its own side. */
function edgeOf({ self, context }: Bot, spot: Spot): Point {
  const share = (spot.radius + CAMP_EDGE) / distance(self, spot);
  const edge = { x: Math.round(spot.x + (self.x - spot.x) * share), y: Math.round(spot.y + (self.y - spot.y) * share) };
  return nearestTile(context.map, edge, (x, y) => context.navigator.connected(spot, { x, y }), 6) ?? spot;
}

/** On a map that it has outgrown, the hardest that there are. */
function huntingGrounds({ context, self }: Bot): Spot[] {
  const fitting = spotsFor(context.content, context.map, 'adventure', self.level);
  if (fitting.length > 0) return fitting;
  return context.map.spots
    .filter(({ kind, levels }) => kind === 'hunting' && levels && levels[1] <= self.level)
    .sort((a, b) => (b.levels?.[1] ?? 0) - (a.levels?.[1] ?? 0))
    .slice(0, 3);
}

/** Near, alone, and nobody else's. */
function preyInSight(bot: Bot): SeenMonster | undefined {
  const { context, self, pilot } = bot;
  const idlers = context.monstersNear(HUNTING_TILES).filter(({ mode }) => mode === 'idle');
  if (idlers.length === 0) return undefined;
  const claimed = context
    .charactersNear(HUNTING_TILES + 6)
    .map(({ target, stance }) => (stance === 'peace' ? 0 : target));
  let best: SeenMonster | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const monster of idlers) {
    let cost = distance(self, monster) + (monster.level <= self.level - TRIVIAL_LEVEL_GAP ? HUNTING_TILES : 0);
    if (
      cost >= least ||
      claimed.includes(monster.id) ||
      pilot.shunned.includes(monster.id) ||
      !isFairPrey(bot, monster)
    )
      continue;
    for (const other of idlers) if (other !== monster && within(other, monster, 3)) cost += COMPANY_PENALTY;
    if (cost < least) {
      best = monster;
      least = cost;
    }
  }
  return best;
}

function isFairPrey({ context, self }: Bot, monster: SeenMonster): boolean {
  const kind = context.content.monsters.get(monster.monster);
  if (!kind || kind.behaviour === 'dummy' || kind.rank === 'world-boss') return false;
  const level = monster.level + (kind.rank === 'elite' ? ELITE_LEVELS : 0);
  return level <= self.level + DARING && context.navigator.connected(self, monster);
}
