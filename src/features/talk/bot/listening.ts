// How a bot takes a person's line: whether it is keen to answer, and when it does.

import type { Meaning } from '../../../content/schema/talk.ts';
import { distance } from '../../../kernel/geometry.ts';
import { ask } from '../../../kernel/hooks.ts';
import { between } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { DISLIKE } from '../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../../sim/bots/pilot/bot.ts';
import type { NoticeHandlers } from '../../../sim/bots/pilot/rules.ts';
import { STANDING_ORDERS } from '../planner/orders.ts';
import type { Address, Conversation, Hearing } from '../state.ts';
import { isOrder } from '../understanding/order-rule.ts';
import { isBusy } from './attention.ts';
import { inThread, THREAD_LASTS, talkOf, threadFor } from './conversations.ts';
import { respond } from './respond.ts';

const HUSH_LASTS = ticks(120);
/** A person may say a burst of twenty lines. */
const MOST_UNANSWERED = 24;
/** A stranger who says only this has spoken to somebody else. */
const NEED_A_THREAD: readonly Meaning[] = [
  'none',
  'yes',
  'no',
  'offer',
  'and-you',
  'ask-repeat',
  'ask-why',
  'thank',
  'apologise',
  'laugh',
];

function isKeen(bot: Bot, hearing: Hearing, thread: Conversation | undefined): boolean {
  const { context, self, settings } = bot;
  const { speaker, understanding, channel } = hearing;
  const { meaning, item, place, who, amenity } = understanding;
  const isOwnThread = thread?.partner === speaker.id;
  const given = ask(bot.hooks.hasReplyTo, bot, hearing);
  if (given !== undefined) return given || (isOwnThread && channel === 'say');
  if (isOwnThread) return meaning !== 'none' || (channel === 'say' && thread.topic.meaning !== 'none');
  if (speaker.faction !== self.faction || feelingFor(bot, speaker.id) <= DISLIKE) return false;
  const isTeammate = context.team?.members.some(({ id }) => id === speaker.id) ?? false;
  if (NEED_A_THREAD.includes(meaning))
    return (
      meaning !== 'none' && (thread !== undefined || (isTeammate && (meaning === 'thank' || meaning === 'ask-why')))
    );
  const hasSubject = (item ?? place ?? who ?? amenity) !== undefined;
  if (isOrder(meaning)) return meaning === 'order-go' && hasSubject && !isBusy(bot);
  if (meaning === 'ask-where' || meaning === 'ask-price') return hasSubject;
  if (meaning === 'invite' || meaning === 'ask-help')
    return (isTeammate || !isBusy(bot)) && (meaning === 'ask-help' || !isTeammate);
  return settings.chatter > 0 || meaning.startsWith('ask-');
}

function bid(bot: Bot, enquiry: number, heard: Hearing): void {
  const { context, self, pilot } = bot;
  const thread = threadFor(bot, heard);
  const hearing = { ...heard, understanding: inThread(heard.understanding, thread?.topic) };
  if (!isKeen(bot, hearing, thread)) return;
  const { speaker, at } = hearing;
  const nearness = at.map === self.map ? 2 / (1 + distance(self, at) / 4) : -1;
  const isSelected = context.see(speaker.id)?.target === self.id;
  const recency = thread ? 1 + thread.until / (1 + context.tick + THREAD_LASTS) : 0;
  const eagerness =
    nearness + feelingFor(bot, speaker.id) + pilot.personality.sociability / 2 + recency - (isBusy(bot) ? 1 : 0);
  const isInThread = thread?.partner === speaker.id;
  // Of two that have been talking to the speaker, the later one answers.
  bot.tellPlanner({
    type: 'bid',
    bot: self.id,
    enquiry,
    eagerness: isInThread ? thread.until : eagerness + (isSelected ? 3 : 0),
    isInThread,
  });
}

function takeAddress(bot: Bot, address: Address): void {
  const { context, pilot } = bot;
  const { unanswered } = talkOf(bot);
  if (unanswered.length >= MOST_UNANSWERED) return;
  const { meaning } = address.hearing.understanding;
  const order = STANDING_ORDERS[meaning];
  // It answers the words, and so need not answer the party's new order as well.
  if (order && address.isForAll && pilot.belonging) pilot.belonging.order = order;
  const delay =
    address.isLate || address.question !== null
      ? 1
      : between(pilot.random, ticks(1), ticks(isOrder(meaning) ? 1.4 : 2.8));
  const answerAt = Math.max(context.tick + delay, unanswered.at(-1)?.answerAt ?? 0);
  unanswered.push({ ...address, answerAt, showsTyping: address.speaks && !address.isLate });
  // What it was about to say to other bots can wait for ever.
  pilot.remarks = pilot.remarks.filter(({ key }) => !key.startsWith('chat.'));
  bot.wake(context.tick + 1);
}

export const TALK_NOTICES: NoticeHandlers = {
  canvassed: (bot, { enquiry, hearing }) => bid(bot, enquiry, hearing),
  addressed: (bot, { address }) => takeAddress(bot, address),
  hushed({ pilot, context }) {
    pilot.quietUntil = Math.max(pilot.quietUntil, context.tick + HUSH_LASTS);
  },
};

/** Gives the tick at which to think again, or NEVER. */
export function answerWhatIsDue(bot: Bot): number {
  const { pilot, context } = bot;
  const { talk } = pilot;
  if (!talk) return NEVER;
  for (const waiting of talk.unanswered.filter(({ showsTyping }) => showsTyping)) {
    waiting.showsTyping = false;
    context.send({ type: 'typing', target: waiting.hearing.speaker.id });
  }
  const due = talk.unanswered.filter(({ answerAt }) => answerAt <= context.tick);
  talk.unanswered = talk.unanswered.slice(due.length);
  for (const address of due) respond(bot, address);
  talk.conversations = talk.conversations.filter(({ until }) => context.tick < until);
  if (talk.unanswered.length + talk.conversations.length === 0 && !talk.favour) pilot.talk = null;
  return talk.unanswered[0]?.answerAt ?? NEVER;
}
