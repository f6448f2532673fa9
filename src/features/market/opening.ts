// A new realm's bots have been at work before it began. They have their supplies and ingredients, and have put some
// of what they gather and make on offer.
import { between, chance, createRandom } from '../../kernel/random.ts';
import { hasRoomFor } from '../../rules/bag.ts';
import { itemAlone } from '../../rules/goods.ts';
import { mintItems, recordGoods } from '../../rules/ledger.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import { NET_SHARE } from './bot/beliefs.ts';
import { boundsOf, hasMarket } from './bot/common-knowledge.ts';
import { staplesOf } from './bot/staples.ts';
import { BATCH, STOCKS } from './bot/stock.ts';
import { placeOrder } from './realm/orders.ts';

const ODDS = 0.5;

export function openMarket(realm: Realm): void {
  const { content, state } = realm;
  if (!hasMarket(content)) return;
  for (const member of state.members) {
    const random = createRandom(realm.seed, `stock ${member.summary.id}`);
    const { materials, recipes, supplies } = staplesOf(content, member.summary);
    const ingredients = recipes.flatMap(({ needs }) => Object.entries(needs));
    const stocks = [
      ...supplies.map(({ id, kind }) => ({ item: id, usual: STOCKS[kind] ?? 0 })),
      ...ingredients.map(([item, count]) => ({
        item,
        usual: boundsOf(content, item).isSoldByVendors ? 0 : BATCH * count,
      })),
    ];
    for (const { item, usual } of stocks) {
      const count = between(random, usual >> 1, usual + (usual >> 1));
      if (member.stored && count > 0 && hasRoomFor(member.stored.bag, [item]))
        mintItems(state.ledger, member.stored, item, count);
    }
    const lots = [
      ...materials.slice(-1).map((item) => ({ item, count: between(random, 10, 30) })),
      ...recipes.map(({ makes }) => ({ item: makes, count: between(random, 2, 6) })),
    ];
    for (const { item, count } of lots.filter(() => chance(random, ODDS))) {
      const { guess, floor } = boundsOf(content, item);
      const price = Math.ceil(Math.max((guess * between(random, 100, 115)) / 100, (floor + 1) / NET_SHARE));
      recordGoods(state.ledger, itemAlone(item, count), 1);
      placeOrder(realm, member, { side: 'sell', item, count, price });
    }
  }
}
