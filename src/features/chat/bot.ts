// How bots' lines become chat.

import { z } from 'zod';
import type { LineKey } from '../../content/line-keys.ts';
import { isBuiltInIntent } from '../../content/schema/bots.ts';
import { between } from '../../kernel/random.ts';
import { ticks } from '../../kernel/time.ts';
import type { Channel } from '../../protocol/commands.ts';
import { isSmallTalk, variantsOf } from '../../rules/speech.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { concernInHand } from '../../sim/bots/pilot/bot.ts';
import { say } from '../../sim/bots/pilot/errands/steps.ts';
import { line, sayShortly } from '../../sim/bots/pilot/social/speech.ts';
import type { Line, Step } from '../../sim/bots/pilot/state.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';

/** It does not read the whisper: it says what it is doing. */
export function answerWhisper(bot: Bot, from: string): void {
  const { pilot, context } = bot;
  if (pilot.remarks.some(({ to }) => to === from)) return;
  const { intent } = pilot.orders;
  const key = concernInHand(bot)?.excuse ?? `answer.${isBuiltInIntent(intent) ? intent : 'leisure'}`;
  const name = context.team?.members.find(({ id }) => id === context.team?.leader)?.name ?? '';
  sayShortly(bot, { key, values: { place: context.map.name, name }, channel: 'whisper', to: from });
}

export function sayLine(bot: Bot, { key, values, channel, to }: Line): void {
  const { pilot, context } = bot;
  // Among bots alone, nothing but a farewell is worth saying in party chat.
  const botsAlone = pilot.orders.source === 'leader' || context.team?.leader === pilot.id;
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

/** Now and then, a word to its whole faction. */
export function muse({ context }: Bot): Step {
  return say(line('world.musing', { place: context.map.name }, 'faction'), 0.004);
}

/** For a line that a bot's planner decides on. */
export function sayAs(
  planner: Planner,
  bot: BotRecord,
  key: LineKey,
  values: Record<string, string>,
  channel: Channel,
  to: string | null = null,
): void {
  const variant = (bot.id + Math.floor(planner.realm.tick / 10)) % variantsOf(planner.content.lines, key);
  const { language } = bot.personality;
  planner.command(bot, { type: 'chat', channel, to, say: { key, variant, values, ...(language && { language }) } });
}

export const chatSharedSchema = z.strictObject({
  /** For each line, the last turn at it that was taken. */
  turnsTaken: z.record(z.string(), z.number()),
});

declare module '../../sim/extensions.ts' {
  interface SharedFields extends z.output<typeof chatSharedSchema> {}
}
