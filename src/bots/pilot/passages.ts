// Ways about a castle that lead through posterns and portals.
import { distance, type Point } from '../../kernel/geometry.ts';
import { unbarred } from '../../nav/barriers.ts';
import { navigatorOf } from '../../nav/navigator.ts';
import type { Whereabouts } from '../../nav/travel-graph.ts';
import type { Fitting } from '../../zone/seat.ts';
import type { Bot } from './bot.ts';

/** The first of the passages on the shortest way, as the crow flies between them, to a goal that it cannot walk to. */
export function passageToward({ seat, self }: Bot, goal: Point): Fitting | undefined {
  const { castle, navigator } = seat;
  if (!castle || self.life !== 'alive' || self.flying || navigator.connected(self, goal)) return undefined;
  const unused = new Set(
    seat.fixtures.fittings.filter((fitting) => fitting.kind.behaviour === 'passage' && castle.mayPass(fitting)),
  );
  const ways: { first: Fitting | undefined; last: Fitting | undefined; at: Point; tiles: number }[] = [
    { first: undefined, last: undefined, at: self, tiles: 0 },
  ];
  let best: { first: Fitting | undefined; tiles: number } | undefined;
  for (let way = ways.pop(); way; way = ways.sort((a, b) => b.tiles - a.tiles).pop()) {
    if (way.last && !unused.delete(way.last)) continue;
    const { first, at, tiles } = way;
    if (navigator.connected(at, goal)) {
      if (!best || tiles + distance(at, goal) < best.tiles) best = { first, tiles: tiles + distance(at, goal) };
      continue;
    }
    for (const passage of unused) {
      if (passage.to && navigator.connected(at, passage))
        ways.push({ first: first ?? passage, last: passage, at: passage.to, tiles: tiles + distance(at, passage) });
    }
  }
  return best?.first;
}

export function canGetTo(bot: Bot, goal: Point): boolean {
  return bot.seat.navigator.connected(bot.self, goal) || passageToward(bot, goal) !== undefined;
}

/** The travel graph knows no passages, so a trip from a room without a door is planned from the map's entry. */
export function startOfTrip({ seat, self }: Bot): Whereabouts {
  const { map, castle } = seat;
  return castle && !navigatorOf(unbarred(map)).connected(self, map.entry) ? { map: map.id, ...map.entry } : self;
}
