// Standing one's ground, and running.
import { distance, nearest, type Point } from '../../../../kernel/geometry.ts';
import { ticks } from '../../../../kernel/time.ts';
import { nearestTile } from '../../../../nav/grid.ts';
import { healthShare } from '../../../../rules/condition.ts';
import type { SeenFighter } from '../../../zone/views/bot-context.ts';
import type { Bot, Concern } from '../bot.ts';
import { drinkPotionIfNeeded, fight } from '../combat/fighting.ts';
import { meetNeed } from '../combat/playbook.ts';
import { approach } from '../errands/walking.ts';
import { line, smallTalk } from '../social/speech.ts';

/** Farther than a monster follows. */
const FLIGHT_TILES = 26;
const FARTHEST_REFUGE = 60;
const FLIGHT_LASTS = ticks(15);
/** Caught after a flight, it fights for at least this long. */
const LAST_STAND = ticks(20);

function firstAttacker({ context, self }: Bot): SeenFighter | undefined {
  for (const id of self.attackers) {
    const attacker = context.enemy(id);
    if (attacker) return attacker;
  }
  return undefined;
}

export const defend: Concern = {
  id: 'defend',
  doing: 'defending itself',
  kind: 'fight',
  expectsBlows: true,
  excuse: 'answer.fight',
  reason(bot) {
    const attacker = firstAttacker(bot);
    return attacker ? `${bot.context.nameOf(attacker)} hurt it` : null;
  },
  act(bot) {
    const attacker = firstAttacker(bot);
    return (attacker && fight(bot, attacker)) ?? ticks(1);
  },
};

function isLosing({ context, self, settings }: Bot): boolean {
  const own = healthShare(self);
  if (own >= settings.fleeBelowHealth) return false;
  const enemies = self.attackers.flatMap((id) => context.enemy(id) ?? []);
  return enemies.reduce((sum, enemy) => sum + healthShare(enemy), 0) > own;
}

export const flee: Concern = {
  id: 'flee',
  doing: 'running away',
  excuse: 'answer.fight',
  reason(bot) {
    const { escape: flight } = bot.pilot;
    const { tick } = bot.context;
    const running = flight !== null && tick < flight.until;
    const rested = flight === null || tick >= flight.until + LAST_STAND;
    const isAfraid = running || (rested && isLosing(bot));
    return isAfraid && !bot.context.team && !bot.context.isSparring() ? 'it is losing the fight' : null;
  },
  act(bot) {
    const { context, self, pilot } = bot;
    if (!pilot.escape || context.tick >= pilot.escape.until) {
      pilot.escape = { until: context.tick + FLIGHT_LASTS, ...refugeFrom(bot, firstAttacker(bot) ?? self) };
      pilot.haunt = null;
      const attacker = firstAttacker(bot);
      if (attacker) meetNeed(bot, 'escape', attacker);
      context.send({ type: 'stop' });
      smallTalk(bot, line('talk.flee'), 0.5);
    }
    drinkPotionIfNeeded(bot);
    const progress = approach(bot, pilot.escape, 1);
    if (typeof progress === 'number') return Math.min(progress, ticks(2));
    pilot.escape.until = context.tick;
    return 1;
  },
};

/** A quiet place that does not lie past the enemy, or else simply away from it. */
function refugeFrom({ context, self }: Bot, enemy: Point): Point {
  const { map, navigator } = context;
  const havens = [...map.graveyards, ...map.stops, ...map.spots.filter(({ levels }) => !levels)].filter((haven) => {
    const away = distance(self, haven);
    return (
      away >= FLIGHT_TILES / 2 &&
      away <= FARTHEST_REFUGE &&
      away <= distance(enemy, haven) &&
      navigator.connected(self, haven)
    );
  });
  const apart = distance(self, enemy);
  const [dx, dy] = apart === 0 ? [1, 0] : [(self.x - enemy.x) / apart, (self.y - enemy.y) / apart];
  const ahead = { x: Math.round(self.x + dx * FLIGHT_TILES), y: Math.round(self.y + dy * FLIGHT_TILES) };
  const reachable = (x: number, y: number): boolean => navigator.connected(self, { x, y });
  const { x, y } = nearest(self, havens) ?? nearestTile(map, ahead, reachable, FLIGHT_TILES) ?? self;
  return { x, y };
}
