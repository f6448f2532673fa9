// Keeps count of a realm's trade, hour by hour.

import { listingFor } from '../../src/features/market/index.ts';
import type { Listing } from '../../src/features/market/protocol.ts';
import type { Scenario } from '../../src/game/test-support.ts';
import { ticks } from '../../src/kernel/time.ts';
import { moneyIn } from '../../src/sim/engine/money.ts';

const SAMPLES_PER_HOUR = 6;

export interface Hour {
  /** Among bots, by item. */
  traded: Record<string, { count: number; zen: number }>;
  traders: string[];
  trades: number;
  /** By item: the pieces, and who gathered them. */
  gathered: Record<string, { count: number; by: string[] }>;
  /** The mean of its samples. */
  money: number;
  /** At its end. */
  flows: Record<string, number>;
  troubles: string[];
}

export function listingIn(realm: Scenario, item: string): Listing | undefined {
  return listingFor(realm.engine.world.coordinator.realm, item);
}

/** Trades with one of `outsiders` are not counted. */
export function watchHour(realm: Scenario, outsiders: readonly string[] = []): Hour {
  const hour: Hour = { traded: {}, traders: [], trades: 0, gathered: {}, money: 0, flows: {}, troubles: [] };
  const traders = new Set<string>();
  for (let sample = 0; sample < SAMPLES_PER_HOUR; sample++) {
    // Staging takes ticks too, so each sample ends by the clock.
    const length = ticks(3600 / SAMPLES_PER_HOUR);
    do realm.step();
    while (realm.engine.tick % length !== 0);
    const { zen, flows } = moneyIn(realm.engine.world);
    hour.money += zen / SAMPLES_PER_HOUR;
    hour.flows = flows;
    for (const event of realm.log.splice(0)) {
      if (event.type === 'BOT_STUCK' || event.type === 'BOT_FAULT') hour.troubles.push(JSON.stringify(event));
      if (event.type === 'GATHERED') {
        const { count, by } = hour.gathered[event.item] ?? { count: 0, by: [] };
        hour.gathered[event.item] = { count: count + event.count, by: [...new Set([...by, event.actor])] };
      }
      if (event.type !== 'MARKET_TRADE' || outsiders.includes(event.seller) || outsiders.includes(event.buyer))
        continue;
      const { count, zen: paid } = hour.traded[event.item] ?? { count: 0, zen: 0 };
      hour.traded[event.item] = { count: count + event.count, zen: paid + event.count * event.price };
      hour.trades++;
      traders.add(event.buyer).add(event.seller);
    }
  }
  hour.troubles.push(...realm.engine.violations());
  return { ...hour, traders: [...traders] };
}

export function tradedIn(hours: readonly Hour[]): Map<string, { count: number; zen: number }> {
  const sums = new Map<string, { count: number; zen: number }>();
  for (const [item, { count, zen }] of hours.flatMap(({ traded }) => Object.entries(traded))) {
    const sum = sums.get(item) ?? { count: 0, zen: 0 };
    sums.set(item, { count: sum.count + count, zen: sum.zen + zen });
  }
  return sums;
}

/** By the pieces traded. */
export function commonest(hours: readonly Hour[], many: number): string[] {
  return [...tradedIn(hours)]
    .sort((a, b) => b[1].count - a[1].count)
    .slice(0, many)
    .map(([item]) => item);
}

export function priceIn(hours: readonly Hour[], item: string): number {
  const { count, zen } = tradedIn(hours).get(item) ?? { count: 0, zen: 0 };
  return zen / count;
}

export function mostGathered(hours: readonly Hour[]): string {
  const sums = new Map<string, number>();
  for (const [item, { count }] of hours.flatMap(({ gathered }) => Object.entries(gathered)))
    sums.set(item, (sums.get(item) ?? 0) + count);
  return [...sums].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}
