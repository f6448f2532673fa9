// Speech, on every channel. The features that make groups of people say who hears theirs.

import { withNewFields } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { sayAs, sayLine } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { CHAT_REFUSALS, chatCommandSchema, chatMessageSchema } from './protocol.ts';
import { relay } from './realm.ts';
import { CHAT_ENTRIES } from './typed.ts';
import { chatPlannerSchema, chatSharedSchema } from './variants.ts';
import { speakOut } from './zone.ts';

export { muse, sayAs } from './bot.ts';
export { refusalForText } from './legibility.ts';
export { freshVariants, nextVariant } from './variants.ts';

export const chat: Feature = {
  name: 'chat',
  version: 2,
  migrations: [
    {
      change: 'Bots remember which lines were said where.',
      zoneBots: withNewFields({ said: {} }),
      planner: withNewFields({ broadcasts: {} }),
    },
  ],
  dependsOn: ['friends'],
  state: {
    zoneBots: { schema: chatSharedSchema, initial: () => ({ turnsTaken: {}, said: {} }) },
    planner: { schema: chatPlannerSchema, initial: () => ({ broadcasts: {} }) },
  },
  schemas: { commands: chatCommandSchema, messages: chatMessageSchema },
  typed: CHAT_ENTRIES,
  refusals: CHAT_REFUSALS,
  commands: { chat: speakOut },
  requests: { chat: relay },
  on: { speak: sayLine },
  messages: {
    planner: { broadcast: (planner, bot, { key, values, channel }) => sayAs(planner, bot, key, values, channel) },
  },
  chaos: CHAOS,
};
