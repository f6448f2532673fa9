// Ways about a castle that lead through posterns and portals.
import type { Point } from '../../../kernel/geometry.ts';
import { unbarred } from '../../../nav/barriers.ts';
import { navigatorOf } from '../../../nav/navigator.ts';
import { firstPassage } from '../../../nav/passages.ts';
import type { Whereabouts } from '../../../nav/travel-graph.ts';
import type { Fitting } from '../../../sim/zone/views/bot-context.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';

/** The passage to take next, for a goal that it cannot walk to. */
export function passageToward({ context, self }: Bot, goal: Point): Fitting | undefined {
  const { castle, navigator } = context;
  if (!castle || self.life !== 'alive' || self.flying || navigator.connected(self, goal)) return undefined;
  const open = context.fixtures.fittings.filter(
    (fitting) => fitting.kind.behaviour === 'passage' && castle.mayPass(fitting),
  );
  return firstPassage(navigator, self, goal, open);
}

export function canGetTo(bot: Bot, goal: Point): boolean {
  return bot.context.navigator.connected(bot.self, goal) || passageToward(bot, goal) !== undefined;
}

/** The travel graph knows no passages, so a trip from a room without a door is planned from the map's entry. */
export function startOfTrip({ context, self }: Bot): Whereabouts {
  const { map, castle } = context;
  return castle && !navigatorOf(unbarred(map)).connected(self, map.entry) ? { map: map.id, ...map.entry } : self;
}
