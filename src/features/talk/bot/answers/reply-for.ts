// Which answer each meaning gets.

import type { Meaning } from '../../../../content/schema/talk.ts';
import { ask } from '../../../../kernel/hooks.ts';
import { DISLIKE } from '../../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../../sim/bots/pilot/bot.ts';
import { feelingFor, grudgeAgainst } from '../../../../sim/bots/pilot/bot.ts';
import { wordsOfGrudge } from '../../../../sim/bots/pilot/social/speech.ts';
import { reply } from '../../reply.ts';
import type { Address, Conversation, Hearing, Reply } from '../../state.ts';
import { isOrder } from '../../understanding/order-rule.ts';
import { beginLeading, dropFavour } from '../favours.ts';
import { voiceOf } from '../voice.ts';
import { agreeToJoin, obey } from './party.ts';
import { SELF_ANSWERS } from './self.ts';
import { SOCIAL_ANSWERS } from './social.ts';
import { WORLD_ANSWERS } from './world.ts';

type Answerer = (bot: Bot, hearing: Hearing, thread: Conversation | undefined) => Reply;

const ANSWERERS: Partial<Record<Meaning, Answerer>> = {
  ...SOCIAL_ANSWERS,
  ...SELF_ANSWERS,
  ...WORLD_ANSWERS,
  invite: agreeToJoin,
  'ask-help': agreeToJoin,
  yes: (bot, hearing, thread) =>
    thread?.landmark ? beginLeading(bot, hearing, thread.landmark) : reply('answer.yes.plain', 'it had asked nothing'),
  no: (bot, { speaker }) => {
    dropFavour(bot, speaker.id);
    return reply('answer.no.plain', 'the speaker has said no');
  },
  'ask-siege': () => reply('answer.tell.siege.none', 'the realm has no siege'),
  'ask-repeat': () => reply('answer.tell.nothing-said', 'it had said nothing to the speaker'),
};

/** Someone of the other faction, or whom it dislikes, gets only these answered. */
const FOR_ANYONE_AT_ALL: readonly Meaning[] = [
  'insult',
  'apologise',
  'ask-bot',
  'ask-name',
  'ask-repeat',
  'ask-why',
  'ask-opinion',
  'ask-duel',
  'farewell',
  'none',
];

export function replyFor(bot: Bot, hearing: Hearing, address: Address, thread: Conversation | undefined): Reply {
  const {
    speaker,
    understanding: { meaning },
  } = hearing;
  const isTeammate = bot.context.team?.members.some(({ id }) => id === speaker.id);
  if (!FOR_ANYONE_AT_ALL.includes(meaning) && !isTeammate) {
    if (speaker.faction !== bot.self.faction) return reply('answer.no.enemy', 'the speaker is of the other faction');
    const grudge = grudgeAgainst(bot, speaker.id);
    if (grudge) return { ...wordsOfGrudge(grudge), reason: 'it has a grudge against the speaker' };
    if (feelingFor(bot, speaker.id) <= DISLIKE) return reply('answer.no.dislike', 'it dislikes the speaker');
  }
  return (
    ask(bot.hooks.replyTo, bot, hearing) ??
    (isOrder(meaning) ? obey(bot, hearing, address, thread) : ANSWERERS[meaning]?.(bot, hearing, thread)) ??
    reply(`answer.puzzled.${voiceOf(bot.pilot.personality)}`, 'no rule fits the line')
  );
}
