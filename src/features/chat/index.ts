// Speech, on every channel. The features that make groups of people say who hears theirs.
import type { Feature } from '../../sim/feature.ts';
import { answerWhisper, chatSharedSchema, sayLine } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { CHAT_REFUSALS, chatCommandSchema, chatMessageSchema } from './protocol.ts';
import { relay } from './realm.ts';
import { CHAT_ENTRIES } from './typed.ts';
import { speakOut } from './zone.ts';

export { muse, sayAs } from './bot.ts';

export const chat: Feature = {
  name: 'chat',
  version: 1,
  dependsOn: ['friends'],
  state: { zoneBots: { schema: chatSharedSchema, initial: () => ({ turnsTaken: {} }) } },
  schemas: { commands: chatCommandSchema, messages: chatMessageSchema },
  typed: CHAT_ENTRIES,
  refusals: CHAT_REFUSALS,
  commands: { chat: speakOut },
  requests: { chat: relay },
  on: { speak: sayLine },
  messages: {
    character: {
      whispered(zone, { id }, { by, name, stock }) {
        if (!stock) zone.notices.push({ type: 'whispered', to: id, from: by, name });
      },
    },
  },
  notices: { whispered: (bot, { name }) => answerWhisper(bot, name) },
  chaos: CHAOS,
};
