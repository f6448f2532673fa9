// How a bot takes what others do to it: gestures, help, invitations and challenges.

import type { Intent } from '../../../../content/schema/bots.ts';
import { clamp, YARDS_PER_TILE } from '../../../../kernel/geometry.ts';
import { between, chance, pick } from '../../../../kernel/random.ts';
import { NEVER, ticks } from '../../../../kernel/time.ts';
import { NOBODY } from '../../../../protocol/bodies.ts';
import { type Emote, FRIENDLY_EMOTES, HOSTILE_EMOTES } from '../../../../protocol/commands.ts';
import type { DeclineReason } from '../../../../features/parties/protocol.ts';
import type { SeenCharacter } from '../../../zone/views/bot-context.ts';
import { FRIENDSHIP } from '../../acquaintances.ts';
import { type Bot, feelingFor, isSettled, rememberDeed } from '../bot.ts';
import { line, speak } from './speech.ts';
import type { Encounter, Line, Meeting } from '../state.ts';

const MOST_NOTICES = 8;
const MOST_MEETINGS = 24;
/** It stays turned to the other for this long after its gesture. */
const GESTURE_LASTS = ticks(2);
/** Messages to and from the realm take this long, which its answer allows for. */
const POSTAGE = 2;
const HOPELESS_LEVEL_GAP = 10;
const WARM: Emote[] = ['wave', 'bow'];
const COLD: Emote[] = ['rude', 'threaten'];

export function noticeTiles({ settings }: Bot): number {
  return settings.encounters.noticeYards / YARDS_PER_TILE;
}

function isAmong(emotes: readonly Emote[], emote: Emote): boolean {
  return emotes.includes(emote);
}

/** Queues an emote that was aimed at it. What does not fit is dropped. */
export function noticeEmote(bot: Bot, from: number, emote: Emote): boolean {
  const { notices } = bot.pilot.manners;
  const hostile = isAmong(HOSTILE_EMOTES, emote);
  if (notices.length >= MOST_NOTICES || !(hostile || isAmong(FRIENDLY_EMOTES, emote))) return false;
  if (!bot.context.contact(from, noticeTiles(bot))) return false;
  notices.push({ from, hostile, at: bot.context.tick });
  return true;
}

export function lastMeeting({ pilot }: Bot, id: number, kind: Meeting['kind']): Meeting | undefined {
  return pilot.manners.meetings.find((meeting) => meeting.id === id && meeting.kind === kind);
}

export function metWithin(bot: Bot, id: number, kind: Meeting['kind'], seconds: number): boolean {
  const meeting = lastMeeting(bot, id, kind);
  return meeting !== undefined && bot.context.tick - meeting.began < ticks(seconds);
}

export function noteMeeting({ pilot }: Bot, meeting: Meeting): void {
  const others = pilot.manners.meetings.filter(({ id, kind }) => id !== meeting.id || kind !== meeting.kind);
  pilot.manners.meetings = [...others.slice(1 - MOST_MEETINGS), meeting];
}

export function encounterWith(partner: number, emote: Emote, gestureAt: number, words: Line | null): Encounter {
  return { partner, emote, gestureAt, line: words, until: gestureAt + GESTURE_LASTS };
}

/** Turns the first notice that its cooldowns allow into an encounter, and drops the rest. */
export function readNotices(bot: Bot): void {
  const { pilot, context, self } = bot;
  const { answerAfterSeconds, answerEverySeconds, samePartnerEverySeconds } = bot.settings.encounters;
  for (const { from, hostile, at } of pilot.manners.notices.splice(0)) {
    const other = context.see(from);
    if (other?.kind !== 'character') continue;
    if (hostile && !metWithin(bot, from, 'insult', samePartnerEverySeconds)) {
      noteMeeting(bot, { id: from, kind: 'insult', began: at, gestured: at });
      rememberDeed(bot, other, 'insulted');
    }
    const waits = [
      { last: pilot.manners.meetings.findLast(({ kind }) => kind === 'answer'), gap: ticks(answerEverySeconds) },
      { last: lastMeeting(bot, from, 'answer'), gap: ticks(samePartnerEverySeconds) },
    ].flatMap(({ last, gap }) => (last ? { began: last.began + gap, gestured: last.gestured + gap } : []));
    if (context.tick < self.fightingUntil || self.ride || self.flying || waits.some(({ began }) => at < began)) continue;
    const delay = between(pilot.random, ticks(answerAfterSeconds[0]) + 1, ticks(answerAfterSeconds[1]) - 1);
    const gestured = Math.max(at + delay, ...waits.map((wait) => wait.gestured));
    const cold = hostile || other.faction !== self.faction;
    noteMeeting(bot, { id: from, kind: 'answer', began: at, gestured });
    pilot.manners.encounter = encounterWith(
      from,
      pick(pilot.random, cold ? COLD : WARM) ?? 'wave',
      gestured,
      wordsFor(bot, other, cold),
    );
  }
}

function wordsFor(bot: Bot, other: SeenCharacter, cold: boolean): Line | null {
  const { pilot, settings } = bot;
  if (settings.chatter === 0) return null;
  if (!cold && feelingFor(bot, other.id) >= FRIENDSHIP) return line('answer.friend', { name: other.name });
  const talks = chance(pilot.random, (0.25 + 0.6 * pilot.personality.sociability) * settings.chatter);
  return talks ? line(cold ? 'answer.insult' : 'answer.greeting') : null;
}

export function noticeInvitation(
  { pilot, context, settings }: Bot,
  { from, name, alive }: { from: number; name: string; alive: boolean },
): number {
  const [least, most] = settings.party.answerAfterSeconds;
  const answerAt = context.tick + between(pilot.random, ticks(least), ticks(most) - POSTAGE - 1);
  pilot.manners.invitation = { from, name, alive, answerAt };
  return answerAt;
}

/** Answers an invitation or a challenge if the time has come. Returns the tick at which to look again, or NEVER. */
export function answerOffers(bot: Bot): number {
  const { pilot, context, self } = bot;
  const { invitation } = pilot.manners;
  const challenge = self.duel?.stage === 'asked' ? self.duel : null;
  const dueAt =
    invitation?.answerAt ?? (challenge ? challenge.since + ticks(bot.settings.party.answerAfterSeconds[0]) : NEVER);
  if (dueAt === NEVER || context.tick < dueAt) return dueAt;
  if (!isSettled(bot)) return context.tick + ticks(0.5);
  if (invitation) {
    pilot.manners.invitation = null;
    reply(bot, 'party', invitation.from, invitation.name, refusalForJoining(bot, invitation.from, invitation.alive));
    return challenge ? context.tick + 1 : NEVER;
  }
  const challenger = challenge && context.see(challenge.opponent);
  if (challenger)
    reply(
      bot,
      'duel',
      challenger.id,
      context.nameOf(challenger),
      challenger.level > self.level + HOPELESS_LEVEL_GAP ? 'outmatched' : null,
    );
  return NEVER;
}

function reply(bot: Bot, offer: 'party' | 'duel', inviter: number, to: string, reason: DeclineReason | null): void {
  bot.context.send(reason ? { type: 'decline', offer, reason } : { type: 'accept', offer });
  if (reason && !bot.peer(inviter)) speak(bot, { key: `answer.decline.${reason}`, values: {}, channel: 'whisper', to });
}

const EXCUSES: Partial<Record<Intent, DeclineReason>> = { rest: 'resting', profession: 'working', economy: 'working' };

function refusalForJoining(bot: Bot, inviter: number, wasAlive: boolean): DeclineReason | null {
  const { pilot, context, self } = bot;
  if (context.isInside) return 'inside';
  if (pilot.orders.expects !== NOBODY) return pilot.orders.expects === inviter ? null : 'unwilling';
  if (!wasAlive || (context.see(inviter)?.life ?? 'alive') !== 'alive') return 'dead';
  if (self.duel?.stage === 'on' && self.duel.opponent === inviter) return 'hostile';
  const { intent } = pilot.orders;
  const { other, opinion, ...byIntent } = bot.settings.party.adjustment;
  const adjustments: Partial<Record<Intent, number>> = byIntent;
  const odds = pilot.personality.sociability + (adjustments[intent] ?? other) + opinion * feelingFor(bot, inviter);
  return chance(pilot.random, clamp(odds, 0, 1)) ? null : (EXCUSES[intent] ?? 'unwilling');
}
