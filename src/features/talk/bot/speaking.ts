// How a bot's words reach the person whom they are for.

import type { Language } from '../../../content/schema/common.ts';
import type { Channel, StockLine } from '../../../protocol/commands.ts';
import { EARSHOT } from '../../../rules/ranges.ts';
import { variantsOf } from '../../../rules/speech.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import { nextVariant } from '../../chat/index.ts';
import type { Hearing, Words } from '../state.ts';
import { conversationWith } from './conversations.ts';

/** Where the speaker is sure to read it. */
export function channelFor(
  { context }: Bot,
  { channel, speaker }: { channel: Channel; speaker: { id: number; name: string } },
): Pick<Line, 'channel' | 'to'> {
  const isNear = channel === 'say' && context.charactersNear(EARSHOT - 2).some(({ id }) => id === speaker.id);
  const isShared =
    channel === 'guild' || (channel === 'party' && context.team?.members.some(({ id }) => id === speaker.id));
  return isNear || isShared ? { channel, to: null } : { channel: 'whisper', to: speaker.name };
}

export function lineFor(
  bot: Bot,
  person: Pick<Hearing['speaker'], 'id' | 'name'>,
  { key, values }: Words,
  language: Language | undefined,
  isHabit = false,
): StockLine {
  const variant = isHabit ? bot.self.id % variantsOf(bot.context.content.lines, key) : nextVariant(bot, key);
  return { key, variant, values, ...(language && { language, asker: person.name }) };
}

/** A further word to someone whom it has been talking to. */
export function sayTo(bot: Bot, person: Pick<Hearing['speaker'], 'id' | 'name'>, words: Words): void {
  const say = lineFor(
    bot,
    person,
    words,
    conversationWith(bot, person.id)?.topic.language ?? bot.pilot.talk?.favour?.language ?? undefined,
  );
  bot.context.send({ type: 'chat', ...channelFor(bot, { channel: 'say', speaker: person }), say });
}
