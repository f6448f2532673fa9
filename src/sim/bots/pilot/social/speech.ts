import type { LineKey } from '../../../../content/line-keys.ts';
import { between, chance } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import type { Channel } from '../../../../protocol/commands.ts';
import { isSmallTalk, variantsOf } from '../../../../rules/speech.ts';
import { type Bot, concernOf } from '../bot.ts';
import type { ConcernId, Line } from '../state.ts';

const QUIET_AFTER_TALKING = ticks(25);
const MOST_REMARKS = 4;

const BUSY_ANSWERS: Partial<Record<ConcernId, LineKey>> = {
  dead: 'answer.dead',
  riding: 'answer.travel',
  flying: 'answer.travel',
  travel: 'answer.travel',
  follow: 'answer.party',
  tend: 'answer.fight',
  assist: 'answer.fight',
  duel: 'answer.fight',
  flee: 'answer.fight',
  defend: 'answer.fight',
  battle: 'answer.siege',
};

export function line(key: LineKey, values: Line['values'] = {}, channel: Channel = 'say'): Line {
  return { key, values, channel, to: null };
}

/** Whether it feels like small talk that an average bot would make with these odds. */
function feelsLikeTalking({ pilot, context, settings }: Bot, odds: number): boolean {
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

/** It does not read the whisper: it says what it is doing. */
export function answerWhisper(bot: Bot, from: string): void {
  const { pilot, context } = bot;
  if (pilot.remarks.some(({ to }) => to === from)) return;
  const key = BUSY_ANSWERS[concernOf(pilot) ?? 'activity'] ?? `answer.${pilot.orders.intent}`;
  const name = context.party?.members.find(({ id }) => id === context.party?.leader)?.name ?? '';
  sayShortly(bot, { key, values: { place: context.map.name, name }, channel: 'whisper', to: from });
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

export function speak(bot: Bot, { key, values, channel, to }: Line): void {
  const { pilot, context } = bot;
  // Among bots alone, nothing but a farewell is worth saying in party chat.
  const botsAlone = pilot.orders.source === 'leader' || context.party?.leader === pilot.id;
  if (channel === 'party' && botsAlone && !key.startsWith('farewell.')) return;
  const variants = variantsOf(context.content.lines, key);
  // A party hears only its own members, so they need not take turns with the whole map.
  const variant =
    isSmallTalk({ key }) && channel !== 'party' ? takeTurn(bot, key, variants) : nextVariant(bot, key, variants);
  if (variant === null) return;
  const { language } = pilot.personality;
  context.send({ type: 'chat', channel, to, say: { key, variant, values, ...(language && { language }) } });
}

/** What must be said is said, but never as it was last said on this map. */
function nextVariant({ shared: { turnsTaken }, pilot }: Bot, key: LineKey, variants: number): number {
  const variant = ((turnsTaken[key] ?? between(pilot.random, 0, variants)) + 1) % variants;
  turnsTaken[key] = variant;
  return variant;
}

/**
 * Time is cut into turns, and each turn has one variant, which one bot on the map may say. So a line comes round again
 * only after all the others, and never sooner than the setting allows. Null if this turn is taken.
 */
function takeTurn({ context, settings, shared: { turnsTaken } }: Bot, key: LineKey, variants: number): number | null {
  const repeatAfter = ticks(settings.repeatAfterSeconds);
  const turn = Math.floor(context.tick / Math.ceil(repeatAfter / Math.max(1, variants - 1)));
  const last = turnsTaken[key];
  if (last !== undefined && turn - last < (variants > 1 ? 1 : 2)) return null;
  turnsTaken[key] = turn;
  return turn % variants;
}
