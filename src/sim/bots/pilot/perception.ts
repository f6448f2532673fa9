// Turns what has happened in a tick into notes in pilots' minds. Acting on them waits until they next think.

import { between } from '../../../kernel/random.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import type { Announcement, Cue } from '../../../protocol/events.ts';
import type { Notice } from '../../zone/views/notices.ts';
import { type Bot, concernInHand, rememberDeed } from './bot.ts';
import type { NoticeHandlers } from './rules.ts';
import { metWithin, noteMeeting, noticeEmote } from './social/manners.ts';
import { line, remark } from './social/speech.ts';

const FLINCH = 3;
const CONVERSATION_TILES = 3;

export const CORE_NOTICES: NoticeHandlers = {
  emote(bot, { from, emote }) {
    if (noticeEmote(bot, from, emote)) bot.wake(bot.context.tick + 1);
  },
  helped(bot, { from }) {
    const { pilot, context, self, settings } = bot;
    const helper = context.see(from);
    if (helper?.kind !== 'character' || helper.faction !== self.faction) return;
    if (metWithin(bot, helper.id, 'help', settings.encounters.samePartnerEverySeconds)) return;
    noteMeeting(bot, { id: helper.id, kind: 'help', began: context.tick, gestured: context.tick });
    rememberDeed(bot, helper, 'helped');
    pilot.manners.owes ||= helper.id;
  },
  moved(bot) {
    // From there, any goal is a new one.
    bot.pilot.headway.goal = NO_GOAL;
    bot.wake(bot.context.tick + 1);
  },
  marked(bot) {
    const { pilot, context } = bot;
    // The idle are slow to look at their feet.
    pilot.heedsMarksAt =
      context.tick + between(pilot.random, 3, 12 + Math.round(18 * (1 - pilot.personality.diligence)));
    bot.wake(pilot.heedsMarksAt);
  },
};

function handle<T extends Notice['type']>(bot: Bot, type: T, notice: Notice & { type: T }): void {
  bot.rules.notices[type]?.(bot, notice);
}

export function takeNotice(bot: Bot, notice: Notice): void {
  handle(bot, notice.type, notice);
}

/** Has it think after a person's usual delay. */
export function reactSoon(bot: Bot): void {
  bot.wake(bot.context.tick + between(bot.pilot.random, 3, 15));
}

/** For a cue about the bot itself. */
export function feel(bot: Bot, cue: Cue): void {
  if (cue.type === 'damage' && !concernInHand(bot)?.expectsBlows) bot.wake(bot.context.tick + FLINCH);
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
