import { isOuting } from '../../../content/schema/bots.ts';
import { capitalsFor } from '../../../sim/bots/planner/destinations.ts';
import type { PlannerHooks, ReportHandlers } from '../../../sim/bots/planner/rules.ts';
import { partyOf } from '../../parties/index.ts';
import { addPreparations, appealOfInstance } from './days.ts';
import { considerMeeting } from './recruiting.ts';
import { decideWithGroup } from './review.ts';
import { drawWishes } from './wishes.ts';

export const PLANNER_HOOKS: Partial<PlannerHooks> = {
  appealOf(map, intent, { level }) {
    if (isOuting(intent)) return appealOfInstance(map, intent, level);
    return intent === 'groupformation' ? Number(map.kind === 'capital') : undefined;
  },
  bookedHours: drawWishes,
  dayDrawn: ({ content, settings }, blocks, { faction }, random) =>
    addPreparations(random, blocks, capitalsFor(content, faction), settings.groups.preparationChance),
  decide: decideWithGroup,
  followersOf({ realm }, { id }) {
    const party = partyOf(realm, id);
    return party?.leader === id ? party.members.filter((other) => other !== id) : [];
  },
  concerned: ({ realm }) => realm.parties.takeConcerned(),
};

export const REPORTS: ReportHandlers = {
  met: (planner, bot, { others }) => considerMeeting(planner, bot, others),
  route(planner, bot, { route }) {
    bot.route = route;
    planner.reviewAll(planner.followersOf(bot));
  },
};
