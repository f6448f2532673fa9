import { z } from 'zod';
import { LINE_KEYS } from '../../content/line-keys.ts';
import { keyOf } from '../../kernel/schemas.ts';
import { stockLineSchema } from '../../protocol/commands.ts';
import { command, MAX_CHAT_LENGTH, nameField } from '../../protocol/fields.ts';

/**
 * `say` is heard nearby, `zone` on the map, `faction` and `trade` by one's faction everywhere, `world` by all,
 * `sucheNachGruppe` by one's faction in capitals, and `side` by one's side in the siege.
 */
export const CHANNELS = [
  'say',
  'party',
  'guild',
  'alliance',
  'side',
  'zone',
  'faction',
  'trade',
  'world',
  'sucheNachGruppe',
  'whisper',
] as const;

export const speechSchema = z.union([z.string().max(MAX_CHAT_LENGTH), stockLineSchema]);

export const chatCommandSchema = z.discriminatedUnion('type', [
  command('chat', 'Says something in a channel.', {
    channel: z.enum(CHANNELS),
    to: nameField.nullable().describe('The name that a whisper goes to.'),
    say: speechSchema,
  }),
]);

/** A pilot leaves a line for a whole faction to its planner, which knows what the faction has lately heard. */
export const chatMessageSchema = z.strictObject({
  type: z.literal('broadcast'),
  bot: z.number(),
  channel: z.enum(['faction', 'trade']),
  key: keyOf(LINE_KEYS),
  values: z.record(z.string(), z.string()),
});

export const CHAT_REFUSALS = {
  'unknown-line': 'There is no such line.',
  'too-many-marks': 'That line piles too many accents on one letter.',
  'not-in-capital': 'That channel is heard only in capitals.',
  'empty-message': 'There is nothing to say.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    chat: z.output<typeof chatCommandSchema>;
  }
  interface Messages {
    chat: z.output<typeof chatMessageSchema>;
  }
  interface Refusals {
    chat: keyof typeof CHAT_REFUSALS;
  }
  interface Channels {
    chat: (typeof CHANNELS)[number];
  }
}
