// Speech, on every channel. The features that make groups of people say who hears theirs.
import type { Feature } from '../../sim/feature.ts';
import { chatSharedSchema } from './bot.ts';
import { chatCommandSchema } from './protocol.ts';
import { chatMessageSchema } from './protocol.ts';
import { CHAT_ENTRIES } from './typed.ts';
import { CHAT_REFUSALS } from './protocol.ts';
import { speakOut } from './zone.ts';
import { relay } from './realm.ts';
import { sayLine } from './bot.ts';
import { answerWhisper } from './bot.ts';
import { CHAOS } from './chaos.ts';


export const chat: Feature = {
  name: 'chat',
version: 1, dependsOn: ['friends'],
state: { zoneBots: { schema: chatSharedSchema, initial: () => ({ turnsTaken: {} }) } },
schemas: { commands: chatCommandSchema, messages: chatMessageSchema }, typed: CHAT_ENTRIES, refusals: CHAT_REFUSALS,
commands: { chat: speakOut }, requests: { chat: relay },
on: { speak: sayLine },
messages: { character: { whispered(zone, { id }, { by, name, stock }) {
  if (!stock) zone.notices.push({ type: 'whispered', to: id, from: by, name });
} } },
notices: { whispered: (bot, { name }) => answerWhisper(bot, name) },
chaos: CHAOS,
};
