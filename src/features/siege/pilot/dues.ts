import { ticks } from '../../../kernel/time.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { savingsOf } from '../../../sim/bots/pilot/goods/luxuries.ts';

const DUES_EVERY = ticks(1200);
const LARGEST_STACK = 999;

/**
 * Gives its guild the marks and jewels that it has come by, and while the bank is low a share of its purse.
 * An officer adds what it has drawn and not spent, or fetched from the treasury.
 */
export function payDues(bot: Bot): void {
  const { context, self, pilot, settings } = bot;
  const { siege } = context.content;
  if (pilot.orders.duty?.funds) return;
  pilot.duesAt = context.tick + DUES_EVERY;
  const share = Math.floor(self.zen * settings.guilds.dues);
  const due = self.badge?.rank === 'member' ? share : Math.max(share, self.zen - savingsOf(bot));
  const zen = pilot.orders.guildLacks.includes('zen') ? due : 0;
  const items = self.bag
    .filter(({ item }) => item === siege?.jewel || item === siege?.registration.mark)
    .map(({ item, count }) => ({ item, count: Math.min(count, LARGEST_STACK) }));
  context.send({ type: 'guild-deposit', zen, items });
}
