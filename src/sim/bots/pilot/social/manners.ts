// How a bot takes what others do to it: gestures and help.

import { YARDS_PER_TILE } from '../../../../kernel/geometry.ts';
import { between, chance, pick } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { type Emote, FRIENDLY_EMOTES, HOSTILE_EMOTES } from '../../../../protocol/commands.ts';
import type { SeenCharacter } from '../../../zone/views/bot-context.ts';
import { LIKING } from '../../acquaintances.ts';
import { type Bot, feelingFor, rememberDeed } from '../bot.ts';
import type { Encounter, Line, Meeting } from '../state.ts';
import { line } from './speech.ts';

const MOST_NOTICES = 8;
const MOST_MEETINGS = 24;
/** It stays turned to the other for this long after its gesture. */
const GESTURE_LASTS = ticks(2);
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
    if (context.tick < self.fightingUntil || self.ride || self.flying || waits.some(({ began }) => at < began))
      continue;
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
  if (!cold && feelingFor(bot, other.id) >= LIKING) return line('answer.friend', { name: other.name });
  const talks = chance(pilot.random, (0.25 + 0.6 * pilot.personality.sociability) * settings.chatter);
  return talks ? line(cold ? 'answer.insult' : 'answer.greeting') : null;
}
