// Ways about a castle that lead through posterns and portals.
import type { Point } from '../../../kernel/geometry.ts';
import { unbarred } from '../../../nav/barriers.ts';
import { navigatorOf } from '../../../nav/navigator.ts';
import { firstPassage } from '../../../nav/passages.ts';
import type { Whereabouts } from '../../../nav/travel-graph.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { concernOf } from '../../../sim/bots/pilot/bot.ts';
import { errand, perform } from '../../../sim/bots/pilot/errands/steps.ts';
import { canGetTo } from '../../../sim/bots/pilot/errands/walking.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';
import { castleSeenBy, sideSeenBy } from '../zone/castle-context.ts';
import type { Fitting } from '../zone/fittings.ts';

/** The passage to take next, for a goal that it cannot walk to. */
export function passageToward({ context, self }: Bot, goal: Point): Fitting | undefined {
  const castle = castleSeenBy(context);
  const { navigator } = context;
  if (!castle || self.life !== 'alive' || self.flying || navigator.connected(self, goal)) return undefined;
  const open = castle.fittings.filter((fitting) => fitting.kind.behaviour === 'passage' && castle.mayPass(fitting));
  return firstPassage(navigator, self, goal, open);
}

/** The travel graph knows no passages, so a trip from a room without a door is planned from the map's entry. */
export function startOfTrip({ context, self }: Bot): Whereabouts | undefined {
  const castle = castleSeenBy(context);
  const { map } = context;
  return castle && !navigatorOf(unbarred(map)).connected(self, map.entry) ? { map: map.id, ...map.entry } : undefined;
}

/** Gates may close behind someone who has no right to the posterns, and a battle may stand in the way out. */
export function escapeFromCastle(bot: Bot): Errand | undefined {
  const { context, pilot } = bot;
  if (!castleSeenBy(context) || context.check({ type: 'home' })) return undefined;
  const isShutIn = pilot.trip.failures > 0 && !canGetTo(bot, context.map.entry);
  const fellOnTheWay =
    concernOf(pilot) === 'travel' &&
    sideSeenBy(context) !== null &&
    pilot.deaths.some((tick) => tick >= pilot.trip.since);
  if (!isShutIn && !fellOnTheWay) return undefined;
  return errand(`going home, as ${isShutIn ? 'it is shut in' : 'the battle bars its way'}`, perform({ type: 'home' }));
}
