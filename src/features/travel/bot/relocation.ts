// A bot takes the rest of its hour's intent to another place.

import { findPlace } from '../../../content/content.ts';
import { ticks } from '../../../kernel/time.ts';
import type { StepKind } from '../../../sim/bots/pilot/errands/run.ts';
import type { PlannerHooks, ReportHandlers } from '../../../sim/bots/planner/rules.ts';

export const relocate: StepKind<'relocate'> = {
  patience: () => ticks(2),
  run({ pilot, self, tellPlanner }, { place }, begins) {
    if (begins) tellPlanner({ type: 'relocation', bot: self.id, place });
    return pilot.orders.place === place ? 'done' : 3;
  },
};

export const RELOCATION_REPORTS: ReportHandlers = {
  relocation(planner, bot, { place }) {
    if (!bot.own) return;
    bot.relocation = { intent: bot.own.intent, place, until: bot.own.until };
    planner.review(bot);
  },
};

export const heedRelocation: PlannerHooks['deciding'] = ({ content }, bot, _member, own) => {
  const { relocation } = bot;
  if (!relocation) return;
  const holds =
    relocation.intent === own.intent && relocation.until === own.until && findPlace(content.maps, relocation.place);
  if (holds) own.place = relocation.place;
  else bot.relocation = null;
};
