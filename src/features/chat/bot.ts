// How bots' lines become chat.

import type { LineKey } from '../../content/line-keys.ts';
import type { Channel } from '../../protocol/commands.ts';
import { isSmallTalk, variantsOf } from '../../rules/speech.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { say } from '../../sim/bots/pilot/errands/steps.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Line, Step } from '../../sim/bots/pilot/state.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import { nextVariant, takeBroadcastVariant, takeFreshVariant } from './variants.ts';

export function sayLine(bot: Bot, { key, values, channel, to }: Line): void {
  const { pilot, context } = bot;
  // Among bots alone, nothing but a farewell is worth saying in party chat.
  const botsAlone = pilot.orders.source === 'leader' || context.team?.leader === pilot.id;
  if (channel === 'party' && botsAlone && !key.startsWith('farewell.')) return;
  // Only the realm knows what the whole faction has heard.
  if (channel === 'faction' || channel === 'trade') {
    bot.tellPlanner({ type: 'broadcast', bot: pilot.id, key, values, channel });
    return;
  }
  // A party hears only its own members, so they need not take turns with the whole map.
  const variant = isSmallTalk({ key }) && channel !== 'party' ? takeFreshVariant(bot, key) : nextVariant(bot, key);
  if (variant === null) return;
  const { language } = pilot.personality;
  context.send({ type: 'chat', channel, to, say: { key, variant, values, ...(language && { language }) } });
}

/** Now and then, a word to its whole faction. */
export function muse({ context }: Bot): Step {
  return say(line('world.musing', { place: context.map.name }, 'faction'), 0.004);
}

/** For a line that a bot's planner decides on. False if it has been heard too often, and is not said. */
export function sayAs(
  planner: Planner,
  bot: BotRecord,
  key: LineKey,
  values: Record<string, string>,
  channel: Channel,
  to: string | null = null,
): boolean {
  const variant =
    isSmallTalk({ key }) && channel !== 'whisper'
      ? takeBroadcastVariant(planner, bot, key)
      : (bot.id + Math.floor(planner.realm.tick / 10)) % variantsOf(planner.content.lines, key);
  if (variant === null) return false;
  const { language } = bot.personality;
  planner.command(bot, { type: 'chat', channel, to, say: { key, variant, values, ...(language && { language }) } });
  return true;
}
