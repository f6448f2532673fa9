import type { Intent } from '../../../content/schema/bots.ts';
import { between } from '../../../kernel/random.ts';
import { adventure } from '../activities/adventure.ts';
import { economy } from '../activities/economy.ts';
import { leisure } from '../activities/leisure.ts';
import { groupformation, waitOutside } from '../activities/mustering.ts';
import type { Activity } from '../activities/pastimes.ts';
import { profession } from '../activities/profession.ts';
import { pvp } from '../activities/pvp.ts';
import { rest } from '../activities/rest.ts';
import { social } from '../activities/social.ts';
import { training } from '../activities/training.ts';
import type { Concern } from '../bot.ts';
import { runErrand } from '../errands.ts';
import { siege } from '../siege/peacetime.ts';

const ACTIVITIES: Record<Intent, Activity> = {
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

export const activity: Concern = {
  id: 'activity',
  reason: ({ pilot }) => pilot.orders.reason,
  act(bot) {
    const { pilot } = bot;
    pilot.errand ??= (pilot.orders.hold ? waitOutside : ACTIVITIES[pilot.orders.intent])(bot);
    const progress = runErrand(bot, pilot.errand);
    if (typeof progress === 'number') return progress;
    pilot.errand = null;
    return progress === 'done' ? between(pilot.random, 2, 8) : between(pilot.random, 15, 40);
  },
};
