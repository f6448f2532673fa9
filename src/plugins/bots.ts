// A plug-in's activities and concerns. An exception in one resets that bot, as in the built-in ones.

import { messageOf } from '../kernel/errors.ts';
import { ticks } from '../kernel/time.ts';
import type { Bot, Concern } from '../sim/bots/pilot/bot.ts';
import { concernOf } from '../sim/bots/pilot/bot.ts';
import { runErrand } from '../sim/bots/pilot/errands/run.ts';
import type { IntentActivity } from '../sim/bots/pilot/rules.ts';
import type { Feature } from '../sim/feature.ts';
import type { BotMind } from './api.ts';
import type { BoundPlugin } from './bound-plugin.ts';
import { originOf } from './fault-origin.ts';
import { errandOf } from './plans.ts';
import { mindOf } from './zone-context.ts';

declare module '../sim/extensions.ts' {
  interface Concerns {
    plugins: `${string}:${number}`;
  }
}

function think<T>(bound: BoundPlugin, bot: Bot, work: (mind: BotMind) => T): T {
  const binding = bot.context.look((zone) => bound.inZone(zone));
  try {
    return binding.caller.run(() => work(mindOf(bot, binding)));
  } catch (cause) {
    const at = originOf(cause);
    throw new Error(`${bound.plugin.name}: ${messageOf(cause)}${at ? ` (${at})` : ''}`, { cause });
  }
}

export function activitiesOf(bound: BoundPlugin): IntentActivity[] {
  return (bound.plugin.activities ?? []).map((activity) => ({
    intent: activity.intent,
    plan: (bot) => think(bound, bot, (mind) => errandOf(bot.context.content, activity.plan(mind))),
  }));
}

export function concernsOf(bound: BoundPlugin): Feature['concerns'] {
  const { name, concerns = [] } = bound.plugin;
  return concerns.map((own, index) => {
    const id = `${name}:${index}` as const;
    const concern: Concern = {
      id,
      doing: `seeing to ${name}`,
      reason(bot) {
        // A plan that has begun is finished.
        const begun = bot.pilot.errand && concernOf(bot.pilot) === id ? bot.pilot.switches.at(-1)?.reason : undefined;
        const reason = begun ?? think(bound, bot, (mind) => own.reason(mind));
        return reason ? String(reason) : null;
      },
      act(bot) {
        const { pilot } = bot;
        pilot.errand ??= think(bound, bot, (mind) => errandOf(bot.context.content, own.plan(mind)));
        const progress = pilot.errand ? runErrand(bot, pilot.errand) : 'failed';
        if (typeof progress === 'number') return progress;
        pilot.errand = null;
        return ticks(progress === 'done' ? 0.5 : 3);
      },
    };
    return { before: own.before ?? 'travel', concern };
  });
}
