// How a bot answers an invitation.

import type { Intent } from '../../../content/schema/bots.ts';
import { clamp } from '../../../kernel/geometry.ts';
import { ask } from '../../../kernel/hooks.ts';
import { between, chance } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { acquaintanceIn, DISLIKE } from '../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { feelingFor, grudgeAgainst, isSettled } from '../../../sim/bots/pilot/bot.ts';
import { speak, wordsOfGrudge } from '../../../sim/bots/pilot/social/speech.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import type { DeclineReason } from '../protocol.ts';

/** Messages to and from the realm take this long, which its answer allows for. */
const POSTAGE = 2;

export function noticeInvitation(
  { pilot, context, settings }: Bot,
  { from, name, alive }: { from: number; name: string; alive: boolean },
): number {
  const [least, most] = settings.party.answerAfterSeconds;
  const answerAt = context.tick + between(pilot.random, ticks(least), ticks(most) - POSTAGE - 1);
  pilot.invitation = { from, name, alive, answerAt };
  return answerAt;
}

export function answerOffer(
  bot: Bot,
  offer: 'party' | 'duel',
  inviter: number,
  to: string,
  reason: DeclineReason | null,
): void {
  bot.context.send(reason ? { type: 'decline', offer, reason } : { type: 'accept', offer });
  if (reason && !bot.peer(inviter)) speak(bot, { ...wordsOfDecline(bot, inviter, reason), channel: 'whisper', to });
}

export function wordsOfDecline({ pilot }: Bot, inviter: number, reason: DeclineReason): Pick<Line, 'key' | 'values'> {
  return reason === 'grudge'
    ? wordsOfGrudge(acquaintanceIn(pilot.memory, inviter))
    : { key: `answer.decline.${reason}`, values: {} };
}

const EXCUSES: Partial<Record<Intent, DeclineReason>> = { rest: 'resting', profession: 'working', economy: 'working' };

export function reasonToDecline(bot: Bot, inviter: number, wasAlive: boolean): DeclineReason | null {
  const { pilot, context } = bot;
  if (grudgeAgainst(bot, inviter)) return 'grudge';
  if (context.isInside) return 'inside';
  if (pilot.orders.expects !== NOBODY) return pilot.orders.expects === inviter ? null : 'unwilling';
  if (!wasAlive || (context.see(inviter)?.life ?? 'alive') !== 'alive') return 'dead';
  if (context.isSparring() && ask(bot.hooks.opponentOf, bot) === inviter) return 'hostile';
  const { intent } = pilot.orders;
  const { other, opinion, ...byIntent } = bot.settings.party.adjustment;
  const adjustments: Partial<Record<Intent, number>> = byIntent;
  const odds = pilot.personality.sociability + (adjustments[intent] ?? other) + opinion * feelingFor(bot, inviter);
  if (chance(pilot.random, clamp(odds, 0, 1))) return null;
  return feelingFor(bot, inviter) <= DISLIKE ? 'grudge' : (EXCUSES[intent] ?? 'unwilling');
}

/** Answers it if the time has come. Returns the tick at which to look again, or NEVER. */
export function answerInvitation(bot: Bot): number {
  const { pilot, context } = bot;
  const { invitation } = pilot;
  if (!invitation || context.tick < invitation.answerAt) return invitation?.answerAt ?? NEVER;
  if (!isSettled(bot)) return context.tick + ticks(0.5);
  pilot.invitation = null;
  answerOffer(bot, 'party', invitation.from, invitation.name, reasonToDecline(bot, invitation.from, invitation.alive));
  return NEVER;
}
