// How a bot on its own spends an hour of each everyday intent.
import type { Feature } from '../../sim/feature.ts';
import { adventure } from './adventure.ts';
import { economy } from './economy.ts';
import { leisure } from './leisure.ts';
import { pvp } from './pvp.ts';
import { rest } from './rest.ts';
import { social } from './social.ts';
import { training } from './training.ts';

export const pastimes: Feature = {
  name: 'pastimes',
  version: 1,
  dependsOn: ['chat', 'crafting', 'flight', 'talk', 'duels'],
  intents: [
    { intent: 'rest', plan: rest },
    { intent: 'leisure', plan: leisure },
    { intent: 'social', plan: social },
    { intent: 'adventure', plan: adventure },
    { intent: 'economy', plan: economy },
    { intent: 'training', plan: training },
    { intent: 'pvp', plan: pvp },
  ],
};
