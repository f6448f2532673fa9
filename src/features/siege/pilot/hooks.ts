import { NEVER, ticks } from '../../../kernel/time.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import type { PilotHooks } from '../../../sim/bots/pilot/rules.ts';
import { sideSeenBy } from '../zone/castle-context.ts';
import { payDues } from './dues.ts';
import { escapeFromCastle, passageToward, startOfTrip } from './passages.ts';

export const PILOT_HOOKS: Partial<PilotHooks> = {
  glancing(bot) {
    if (bot.self.badge && bot.context.tick >= bot.pilot.duesAt) payDues(bot);
    return NEVER;
  },
  holdsFunds: ({ pilot }) => Boolean(pilot.orders.duty?.funds),
  fightsForSide: ({ context }) => sideSeenBy(context) !== null,
  lyingDead({ context, pilot }) {
    if (!sideSeenBy(context)) return undefined;
    pilot.headway.goal = NO_GOAL;
    if (!context.send({ type: 'release' })) pilot.deaths = [context.tick];
    return ticks(1);
  },
  following({ context, pilot }, leader) {
    const side = sideSeenBy(context, leader);
    if (side && !sideSeenBy(context) && pilot.orders.source !== 'leader') context.send({ type: 'siege-enlist', side });
  },
  detour(bot, goal) {
    const passage = passageToward(bot, goal);
    return passage && { via: passage, command: { type: 'operate', target: passage.id } };
  },
  escape: escapeFromCastle,
  startOfTrip,
};
