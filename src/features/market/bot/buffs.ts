import type { Intent } from '../../../content/schema/bots.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { countIn } from '../../../rules/bag.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { staplesOf } from './staples.ts';

const FIGHTING: readonly Intent[] = ['adventure', 'instance', 'raid', 'pvp', 'siege'];
const LOOKS_AGAIN = ticks(300);

/** As a fight begins. It does not replace those that a death has cost it, until they would have run out. */
export function useBuffs({ context, self, pilot }: Bot): number {
  const { tick, content } = context;
  if (tick >= self.fightingUntil || tick < pilot.trader.buffsAt || !FIGHTING.includes(pilot.orders.intent))
    return NEVER;
  let wait = LOOKS_AGAIN;
  for (const item of staplesOf(content, self).supplies) {
    if (item.kind !== 'buff' || countIn(self.bag, item.id) === 0) continue;
    const isUsed = !context.send({ type: 'use', item: item.id });
    if (isUsed) wait = Math.max(wait, ticks(content.auras.get(item.aura)?.seconds ?? 0));
  }
  pilot.trader.buffsAt = tick + wait;
  return NEVER;
}
