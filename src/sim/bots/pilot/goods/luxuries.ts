// What a bot has left beyond its savings, when all that it needs is bought, goes on luxuries.

import type { Item } from '../../../../content/schema/items.ts';
import { power } from '../../../../kernel/arithmetic.ts';
import { askAny } from '../../../../kernel/hooks.ts';
import { isLuxury } from '../../../../rules/bag.ts';
import type { Bot } from '../bot.ts';

export function savingsOf({ self, settings }: Bot): number {
  return settings.savingsPerLevelSquared * power(self.level, 2);
}

/** The dearest of these that leaves its savings whole. */
export function luxuryFrom(bot: Bot, stock: readonly Item[]): Item | undefined {
  const { context, self } = bot;
  const spare = self.zen - savingsOf(bot);
  if (spare <= 0 || askAny(bot.hooks.holdsFunds, bot)) return undefined;
  return stock
    .filter((item) => isLuxury(item) && item.level <= self.level && context.fullPrice('shop', item.price) <= spare)
    .sort((a, b) => b.price - a.price)[0];
}

/** So rich that it breaks off work to spend. */
export function isFlush(bot: Bot): boolean {
  return bot.self.zen > 2 * savingsOf(bot);
}
