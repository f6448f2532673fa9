import { INTENTS, type Intent } from '../../../../content/schema/bots.ts';
import { between } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import type { Move, Plugin } from '../../../../plugins/api.ts';
import { planSchema } from '../../../../plugins/schema.ts';
import { adventure } from '../../../../features/pastimes/adventure.ts';
import { economy } from '../../../../features/pastimes/economy.ts';
import { leisure } from '../../../../features/pastimes/leisure.ts';
import { groupformation, waitOutside } from '../../../../features/groups/pilot/preparing.ts';
import type { Activity } from '../errands/building.ts';
import { profession } from '../../../../features/crafting/bot.ts';
import { pvp } from '../../../../features/pastimes/pvp.ts';
import { rest } from '../../../../features/pastimes/rest.ts';
import { social } from '../../../../features/pastimes/social.ts';
import { training } from '../../../../features/pastimes/training.ts';
import type { Bot, Concern } from '../bot.ts';
import { runErrand } from '../errands/run.ts';
import { siege } from '../../../../features/siege/pilot/peacetime.ts';
import type { Errand, Step } from '../state.ts';
import { errand, fightFor, perform, walkTo } from '../errands/steps.ts';

const BUILT_IN: Record<Intent, Activity> = {
  rest,
  leisure,
  social,
  adventure,
  profession,
  economy,
  training,
  pvp,
  groupformation,
  instance: waitOutside,
  raid: waitOutside,
  siege,
};

const LONGEST_FIGHT_SECONDS = 60;

function stepOf(move: Move): Step {
  if ('walk' in move) return walkTo({ x: Math.round(move.walk.x), y: Math.round(move.walk.y) }, move.within);
  if ('send' in move) return perform(move.send);
  if ('fight' in move) return fightFor(move.fight, LONGEST_FIGHT_SECONDS);
  return { type: 'wait', ticks: Math.max(1, ticks(move.waitSeconds)) };
}

/** The plug-ins' first, and the built-in ones last. */
export function activitiesOf(plugins: readonly Plugin[]): Bot['activities'] {
  const added = plugins.flatMap(({ activities = [] }) => activities);
  const plannedAsErrands = added.map(({ intent, plan }) => ({
    intent,
    plan(bot: Bot): Errand | null {
      const planned = planSchema.parse(plan({ self: bot.self, dice: bot.dice, seat: bot.context }));
      return planned && errand(planned.doing, ...planned.moves.map(stepOf));
    },
  }));
  return [...plannedAsErrands, ...INTENTS.map((intent) => ({ intent, plan: BUILT_IN[intent] }))];
}

function nextErrand(bot: Bot): Errand {
  const { intent, hold } = bot.pilot.orders;
  for (const candidate of hold ? [] : bot.activities) {
    const planned = candidate.intent === intent && candidate.plan(bot);
    if (planned) return planned;
  }
  return waitOutside(bot);
}

export const activity: Concern = {
  id: 'activity',
  reason: ({ pilot }) => pilot.orders.reason,
  act(bot) {
    const { pilot } = bot;
    pilot.errand ??= nextErrand(bot);
    const progress = runErrand(bot, pilot.errand);
    if (typeof progress === 'number') return progress;
    pilot.errand = null;
    return progress === 'done' ? between(pilot.random, 2, 8) : between(pilot.random, 15, 40);
  },
};
