import type { LineKey } from '../../content/line-keys.ts';
import { LANGUAGES } from '../../content/schema/common.ts';
import { between, chance } from '../../kernel/random.ts';
import { ticks } from '../../kernel/time.ts';
import type { Channel } from '../../protocol/commands.ts';
import { type Bot, concernOf } from './bot.ts';
import type { ConcernId, Line } from './state.ts';

const QUIET_AFTER_TALKING = ticks(25);
const MOST_REMARKS = 4;

const BUSY_ANSWERS: Partial<Record<ConcernId, LineKey>> = {
  dead: 'answer.dead',
  riding: 'answer.travel',
  travel: 'answer.travel',
  flee: 'answer.fight',
  defend: 'answer.fight',
};

export function line(key: LineKey, values: Line['values'] = {}, channel: Channel = 'say'): Line {
  return { key, values, channel, to: null };
}

/** Whether it feels like small talk that an average bot would make with these odds. */
function feelsLikeTalking({ pilot, seat, settings }: Bot, odds: number): boolean {
  if (seat.tick < pilot.quietUntil) return false;
  if (!chance(pilot.random, odds * (0.3 + 1.4 * pilot.personality.sociability) * settings.chatter)) return false;
  pilot.quietUntil = seat.tick + QUIET_AFTER_TALKING;
  return true;
}

export function smallTalk(bot: Bot, words: Line, odds: number): void {
  if (feelsLikeTalking(bot, odds)) speak(bot, words);
}

/** Small talk after a moment's thought. */
export function remark(bot: Bot, words: Line, odds: number): void {
  if (feelsLikeTalking(bot, odds)) sayShortly(bot, words);
}

/** It does not read the whisper: it says what it is doing. */
export function answerWhisper(bot: Bot, from: string): void {
  const { pilot, seat } = bot;
  if (pilot.remarks.some(({ to }) => to === from)) return;
  const key = BUSY_ANSWERS[concernOf(pilot) ?? 'activity'] ?? `answer.${pilot.orders.intent}`;
  sayShortly(bot, { key, values: { place: seat.map.name }, channel: 'whisper', to: from });
}

export function makeDueRemarks(bot: Bot): void {
  const { pilot, seat } = bot;
  for (const due of pilot.remarks) if (due.at <= seat.tick) speak(bot, due);
  pilot.remarks = pilot.remarks.filter(({ at }) => at > seat.tick);
}

function sayShortly({ pilot, seat }: Bot, words: Line): void {
  if (pilot.remarks.length >= MOST_REMARKS) return;
  pilot.remarks.push({ at: seat.tick + between(pilot.random, ticks(1), ticks(2.8)), ...words });
}

function speak({ pilot, seat }: Bot, { key, values, channel, to }: Line): void {
  const variants = Math.min(...LANGUAGES.map((language) => seat.content.lines[language][key]?.length ?? 0));
  const { language } = pilot.personality;
  const say = { key, variant: between(pilot.random, 0, variants - 1), values, ...(language && { language }) };
  seat.send({ type: 'chat', channel, to, say });
}
