// A person puts common goods on the market, and comes back after an hour.
import type { Scenario } from '../../src/game/test-support.ts';
import { listingIn } from './watch.ts';

export const SELLER = 'Seller';
const LOT = 3;

function seller(realm: Scenario): number {
  return realm.engine.find(SELLER)?.id ?? realm.human(SELLER, { level: 85, at: 'dawn-capital/market' });
}

/** At this many times the going price. */
export function offer(realm: Scenario, items: readonly string[], factor: number): void {
  const who = seller(realm);
  for (const item of items) {
    const price = Math.round(factor * (listingIn(realm, item)?.going ?? Number.NaN));
    realm.give(who, item, LOT);
    const outcome = realm.as(who, { type: 'market-sell', item, count: LOT, price });
    if (outcome !== 'ok') throw new Error(`The offer of ${item} was refused: ${outcome}.`);
  }
}

/** Gives the items that have not sold in full, and throws them away. */
export function withdrawOffers(realm: Scenario): string[] {
  const who = seller(realm);
  const unsold = realm.engine.inspect(who)?.orders ?? [];
  for (const { id } of unsold) realm.as(who, { type: 'market-cancel', order: id });
  for (const stack of structuredClone(realm.body(who).bag)) realm.as(who, { type: 'discard', ...stack });
  return unsold.map(({ item }) => item);
}
