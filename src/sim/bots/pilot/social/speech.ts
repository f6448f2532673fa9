import type { LineKey } from '../../../../content/line-keys.ts';
import { notify } from '../../../../kernel/hooks.ts';
import { between, chance } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import type { Channel } from '../../../../protocol/commands.ts';
import type { Acquaintance } from '../../acquaintances.ts';
import type { Bot } from '../bot.ts';
import type { Line } from '../state.ts';

const QUIET_AFTER_TALKING = ticks(25);
const MOST_REMARKS = 4;

export function line(key: LineKey, values: Line['values'] = {}, channel: Channel = 'say'): Line {
  return { key, values, channel, to: null };
}

/** Whether it feels like small talk that an average bot would make with these odds. */
export function feelsLikeTalking({ pilot, context, settings }: Bot, odds: number): boolean {
  if (context.tick < pilot.quietUntil) return false;
  if (!chance(pilot.random, odds * (0.3 + 1.4 * pilot.personality.sociability) * settings.chatter)) return false;
  pilot.quietUntil = context.tick + QUIET_AFTER_TALKING;
  return true;
}

export function smallTalk(bot: Bot, words: Line, odds: number): void {
  if (feelsLikeTalking(bot, odds)) speak(bot, words);
}

/** Small talk after a moment's thought. */
export function remark(bot: Bot, words: Line, odds: number): void {
  if (feelsLikeTalking(bot, odds)) sayShortly(bot, words);
}

export function makeDueRemarks(bot: Bot): void {
  const { pilot, context } = bot;
  for (const due of pilot.remarks) if (due.at <= context.tick) speak(bot, due);
  pilot.remarks = pilot.remarks.filter(({ at }) => at > context.tick);
}

export function sayShortly(bot: Bot, words: Line): void {
  const { pilot, context } = bot;
  if (pilot.remarks.length >= MOST_REMARKS) return;
  const at = context.tick + between(pilot.random, ticks(1), ticks(2.8));
  pilot.remarks.push({ at, ...words });
  bot.wake(at);
}

export function speak(bot: Bot, words: Line): void {
  notify(bot.hooks.speak, bot, words);
}

const GRUDGES = ['insulted', 'killed', 'greed', 'deserted', 'broke-promise', 'hearsay'] as const;

/** What it tells someone whom it refuses for what they have done. */
export function wordsOfGrudge(known: Acquaintance | undefined): Pick<Line, 'key' | 'values'> {
  const deed = GRUDGES.find((grudge) => grudge === known?.deed) ?? 'other';
  return { key: `answer.no.grudge.${deed}`, values: known?.about ? { friend: known.about } : {} };
}
