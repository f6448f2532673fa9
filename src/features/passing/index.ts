// What bots do for, and to, those whom they pass.

import { withNewFields } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { inPassing, lookInPassing } from './concern.ts';
import { passingPilotSchema } from './state.ts';

export const passing: Feature = {
  name: 'passing',
  version: 2,
  migrations: [
    { change: 'Bots step in for those whom they pass.', bot: withNewFields({ passing: null, passesAt: 0 }) },
  ],
  dependsOn: ['ties', 'groups', 'guilds', 'politics'],
  state: { bot: { schema: passingPilotSchema, initial: () => ({ passing: null, passesAt: 0 }) } },
  on: {
    glancing: lookInPassing,
    mindCleared(pilot) {
      pilot.passing = null;
    },
  },
  concerns: [{ before: 'follow', concern: inPassing }],
};
