// Says a bot's answer, in its voice and in the language of the question.

import type { Meaning } from '../../../content/schema/talk.ts';
import { plainCopy } from '../../../kernel/plain-copy.ts';
import { chance } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import type { StockLine } from '../../../protocol/commands.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { nextVariant } from '../../chat/index.ts';
import { slotsOf } from '../protocol.ts';
import type { Address, Hearing, Reply } from '../state.ts';
import { isOrder } from '../understanding/order-rule.ts';
import { replyFor } from './answers/reply-for.ts';
import { isBusy } from './attention.ts';
import { inThread, keepConversation, THREAD_LASTS, threadFor } from './conversations.ts';
import { factsOf } from './facts.ts';
import { channelFor, lineFor } from './speaking.ts';
import { voiceOf } from './voice.ts';

const ATTENDS_FOR = ticks(20);
const ASIDES: readonly Meaning[] = ['ask-repeat', 'ask-why', 'thank', 'laugh', 'praise'];
const VOICED_ODDS = 0.5;

function voiceFor(bot: Bot, { key, isHabit, frame: given }: Reply, { channel }: Hearing): StockLine['voice'] {
  if (given) return { key: given, variant: nextVariant(bot, given) };
  if (!key.startsWith('answer.tell.') || isHabit) return undefined;
  const voice = voiceOf(bot.pilot.personality);
  const isHurried = isBusy(bot) && channel !== 'party' && bot.self.life === 'alive';
  const isVoiced = /^answer\.tell\.(where|advice|price|siege)/.test(key) && chance(bot.pilot.random, VOICED_ODDS);
  const frame = isHurried ? 'voice.busy' : isVoiced && voice !== 'terse' ? (`voice.${voice}` as const) : undefined;
  return frame && { key: frame, variant: nextVariant(bot, frame) };
}

export function respond(bot: Bot, address: Address): void {
  const { context, self } = bot;
  const thread = threadFor(bot, address.hearing);
  const understanding = plainCopy(inThread(address.hearing.understanding, thread?.topic));
  const hearing = { ...address.hearing, understanding };
  const { speaker, text, channel } = hearing;
  const { meaning, language } = understanding;
  if (address.question !== null) {
    bot.report({
      type: 'MODEL_ASKED',
      actor: self.name,
      target: speaker.name,
      question: address.question,
      text,
      facts: factsOf(bot, hearing),
    });
    return;
  }
  const repeated = meaning === 'ask-repeat' ? thread?.last : undefined;
  const answer = address.prepared ?? replyFor(bot, hearing, address, thread);
  if (!address.speaks) return;
  const {
    reason,
    because,
    landmark,
    isHabit,
    subject = meaning === 'ask-siege' ? { place: context.content.siege?.map } : undefined,
  }: Reply = answer;
  const line =
    repeated ??
    plainCopy({ ...lineFor(bot, speaker, answer, language, isHabit), voice: voiceFor(bot, answer, hearing) });
  const where = channelFor(bot, hearing);
  context.send({ type: 'chat', ...where, say: structuredClone(line) });
  if (landmark)
    context.send({
      type: 'chat',
      ...where,
      say: lineFor(bot, speaker, { key: 'answer.lead.offer', values: {} }, language),
    });
  bot.report({
    type: 'UNDERSTOOD',
    actor: self.name,
    target: speaker.name,
    channel,
    text,
    meaning,
    slots: slotsOf(understanding),
    reason: repeated ? 'it was asked to repeat itself' : reason,
  });
  // A thank-you or a "why?" leaves the subject and the open question as they were.
  const isAside = thread !== undefined && ASIDES.includes(meaning);
  keepConversation(bot, {
    partner: speaker.id,
    until: context.tick + (meaning === 'farewell' ? 0 : THREAD_LASTS),
    attendsUntil: context.tick + (meaning === 'insult' || isOrder(meaning) ? 0 : ATTENDS_FOR),
    topic: plainCopy(
      isAside ? { ...thread.topic, language } : subject ? { meaning, ...subject, language } : understanding,
    ),
    last: line,
    because: because ?? (isAside ? structuredClone(thread.because) : null),
    landmark: landmark ?? (isAside || meaning === 'ask-price' ? structuredClone(thread?.landmark ?? null) : null),
  });
}
