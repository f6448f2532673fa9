// The threads that a bot keeps, so that "where?" and "and you?" refer to what was just said.

import type { Meaning } from '../../../content/schema/talk.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { EARSHOT } from '../../../rules/ranges.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { Understanding } from '../protocol.ts';
import type { Conversation, Hearing, Talk } from '../state.ts';

export const THREAD_LASTS = ticks(90);
const MOST_CONVERSATIONS = 6;
const ABOUT_ITSELF: readonly Meaning[] = [
  'ask-name',
  'ask-origin',
  'ask-likes',
  'ask-activity',
  'ask-plan',
  'ask-gear',
  'ask-news',
  'ask-opinion',
];
const TAKE_A_SUBJECT: readonly Meaning[] = [
  'ask-where',
  'ask-price',
  'ask-opinion',
  'order-go',
  'order-lead',
  'sell',
  'buy',
];

const ASKED_AGAIN: readonly Meaning[] = ['ask-where', 'ask-price', 'ask-opinion'];

export function talkOf({ pilot }: Bot): Talk {
  pilot.talk ??= { unanswered: [], conversations: [], favour: null };
  return pilot.talk;
}

export function conversationWith({ pilot, context }: Bot, partner: number): Conversation | undefined {
  return pilot.talk?.conversations.find((each) => each.partner === partner && context.tick < each.until);
}

/** Its own with the speaker, or else one with other bots that the speaker has stood by. */
export function threadFor(bot: Bot, { speaker }: Hearing): Conversation | undefined {
  return (
    conversationWith(bot, speaker.id) ?? (bot.context.contact(speaker.id, EARSHOT) && conversationWith(bot, NOBODY))
  );
}

export function keepConversation(bot: Bot, conversation: Conversation): void {
  const talk = talkOf(bot);
  talk.conversations = [
    ...talk.conversations.filter(({ partner }) => partner !== conversation.partner),
    conversation,
  ].slice(-MOST_CONVERSATIONS);
}

/** With what it leaves unsaid filled in from the thread. */
export function inThread(understanding: Understanding, topic: Understanding | undefined): Understanding {
  const { meaning, item, place, who, amenity, about, language } = understanding;
  const spoken = { language: language ?? topic?.language };
  // "And potions?"
  if (meaning === 'and-you' && (item ?? place ?? who ?? amenity))
    return {
      ...understanding,
      meaning: topic && ASKED_AGAIN.includes(topic.meaning) ? topic.meaning : 'none',
      ...spoken,
    };
  if (meaning === 'and-you')
    return topic && ABOUT_ITSELF.includes(topic.meaning)
      ? { ...topic, ...spoken }
      : { meaning: 'ask-wellbeing', ...spoken };
  if (!topic || !TAKE_A_SUBJECT.includes(meaning) || (item ?? place ?? who ?? amenity ?? about))
    return { ...understanding, ...spoken };
  return { ...understanding, item: topic.item, place: topic.place, who: topic.who, amenity: topic.amenity, ...spoken };
}
