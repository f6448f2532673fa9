import { ask } from '../../../../kernel/hooks.ts';
import { between } from '../../../../kernel/random.ts';
import type { Bot, Concern } from '../bot.ts';
import { idle } from '../errands/building.ts';
import { runErrand } from '../errands/run.ts';
import type { Errand } from '../state.ts';

function nextErrand(bot: Bot): Errand {
  const { intent, hold } = bot.pilot.orders;
  for (const candidate of hold ? [] : bot.rules.activities) {
    const planned = candidate.intent === intent && candidate.plan(bot);
    if (planned) return planned;
  }
  return ask(bot.hooks.waiting, bot) ?? idle(bot);
}

export const activity: Concern = {
  id: 'activity',
  doing: 'thinking what to do next',
  kind: 'routine',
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
