import { ticks } from '../../../kernel/time.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';

const DUES_EVERY = ticks(1200);
/** What an officer has drawn and not spent, or fetched from the treasury, goes to the bank above this. */
const OFFICERS_PURSE = 200_000;
const LARGEST_STACK = 999;

/** Gives its guild a share of its purse, and the marks and jewels that it has come by. */
export function payDues({ context, self, pilot, settings }: Bot): void {
  const { siege } = context.content;
  if (pilot.orders.duty?.funds) return;
  pilot.duesAt = context.tick + DUES_EVERY;
  const share = Math.floor(self.zen * settings.guilds.dues);
  const zen = self.badge?.rank === 'member' ? share : Math.max(share, self.zen - OFFICERS_PURSE);
  const items = self.bag
    .filter(({ item }) => item === siege?.jewel || item === siege?.registration.mark)
    .map(({ item, count }) => ({ item, count: Math.min(count, LARGEST_STACK) }));
  context.send({ type: 'guild-deposit', zen, items });
}
