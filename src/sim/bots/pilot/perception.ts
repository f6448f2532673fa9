// Turns what has happened in a tick into notes in pilots' minds. Acting on them waits until they next think.

import { between } from '../../../kernel/random.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import type { Announcement, Cue } from '../../../protocol/events.ts';
import { REFUSALS } from '../../../protocol/refusals.ts';
import type { Notice } from '../../zone/views/bot-context.ts';
import { type Bot, concernOf, rememberDeed } from './bot.ts';
import { encounterWith, metWithin, noteMeeting, noticeEmote, noticeInvitation } from './social/manners.ts';
import { noticeParty } from '../../../features/parties/bot/membership.ts';
import { answerWhisper, line, remark, sayShortly } from './social/speech.ts';
import { beShutOut } from '../../../features/travel/bot/trips.ts';

const FLINCH = 3;
const CONVERSATION_TILES = 3;

export function takeNotice(bot: Bot, notice: Notice): void {
  const { pilot, context, settings } = bot;
  switch (notice.type) {
    case 'emote':
      if (noticeEmote(bot, notice.from, notice.emote)) bot.wake(context.tick + 1);
      break;
    case 'helped': {
      const helper = context.see(notice.from);
      const again = settings.encounters.samePartnerEverySeconds;
      if (
        helper?.kind !== 'character' ||
        helper.faction !== bot.self.faction ||
        metWithin(bot, helper.id, 'help', again)
      )
        break;
      noteMeeting(bot, { id: helper.id, kind: 'help', began: context.tick, gestured: context.tick });
      rememberDeed(bot, helper, 'helped');
      pilot.manners.owes ||= helper.id;
      break;
    }
    case 'whispered':
      answerWhisper(bot, notice.name);
      break;
    case 'slain':
      rememberDeed(bot, { id: notice.from, name: notice.name }, 'killed');
      break;
    case 'invited':
      bot.wake(noticeInvitation(bot, notice));
      break;
    case 'duel-over': {
      const name = context.nameOf(context.see(notice.from) ?? bot.self);
      const talks = settings.chatter > 0 && !bot.peer(notice.from);
      const words = talks ? line(notice.won ? 'answer.duel-won' : 'answer.duel-lost', { name }) : null;
      pilot.manners.encounter = encounterWith(notice.from, 'bow', context.tick + between(pilot.random, 10, 20), words);
      bot.wake(context.tick + 1);
      break;
    }
    case 'party':
      noticeParty(bot);
      bot.wake(context.tick + 1);
      break;
    case 'barred':
      pilot.errand = null;
      beShutOut(bot, REFUSALS[notice.refusal]);
      break;
    case 'bartered':
      rememberDeed(bot, { id: notice.from, name: notice.name }, 'traded');
      pilot.unsorted = true;
      sayShortly(bot, line('answer.barter.done', { name: notice.name }));
      break;
    case 'barter':
    case 'ordered':
      bot.wake(context.tick + between(pilot.random, 3, 15));
      break;
    case 'moved':
      // From there, any goal is a new one.
      pilot.headway.goal = NO_GOAL;
      bot.wake(context.tick + 1);
      break;
    case 'duel':
      bot.wake(context.tick + 1);
      break;
    case 'marked':
      // The idle are slow to look at their feet.
      pilot.heedsMarksAt =
        context.tick + between(pilot.random, 3, 12 + Math.round(18 * (1 - pilot.personality.diligence)));
      bot.wake(pilot.heedsMarksAt);
      break;
  }
}

/** For a cue about the bot itself. */
export function feel(bot: Bot, cue: Cue): void {
  const concern = concernOf(bot.pilot);
  if (cue.type === 'damage' && concern !== 'defend' && concern !== 'battle') bot.wake(bot.context.tick + FLINCH);
  if (cue.type === 'level-up') remark(bot, line('talk.level-up', { level: String(bot.self.level) }), 0.6);
}

export function opensConversation({ event }: Announcement): boolean {
  return event.type === 'CHAT' && (event.line?.key === 'talk.square' || event.line?.key === 'talk.tavern');
}

/** Has a neighbour reply to the bot's small talk. */
export function inviteReply(speaker: Bot): void {
  const neighbours = speaker.context.charactersNear(CONVERSATION_TILES).flatMap(({ id }) => speaker.peer(id) ?? []);
  const listener = neighbours.find(({ pilot }) => pilot.orders.intent === 'social');
  if (listener) remark(listener, line('talk.reply'), 0.6);
}
