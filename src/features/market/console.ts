import { quote } from '../../content/pack/problems.ts';
import { adviceOn } from '../../content/pack/suggestion.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import { Rejection, type Words } from '../../protocol/typed/words.ts';
import type { Action, LineKind } from '../../sim/console-line.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import { SIDES } from './protocol.ts';
import { listingFor } from './realm/listings.ts';

const ORDERS_SHOWN = 200;

export function showBook(realm: Realm, item: string): object {
  const [book, listing] = [realm.books.get(item), listingFor(realm, item)];
  return {
    bid: listing?.bids[0]?.price ?? null,
    ask: listing?.asks[0]?.price ?? null,
    last: listing?.last ?? null,
    going: listing?.going ?? null,
    orders: SIDES.flatMap((side) => book?.[side].first(ORDERS_SHOWN) ?? []).map(
      ({ order: { id, side, count, price }, owner }) => ({ id, owner: owner.summary.name, side, count, price }),
    ),
  };
}

export const MARKET_LINES: readonly LineKind[] = [
  {
    keywords: 'market show',
    usage: 'market show ITEM',
    summary: `Gives an item's best prices, its last and going price, and the best ${ORDERS_SHOWN} orders of each side.`,
    read(words: Words): Action {
      const typed = words.allBut('ITEM', 0);
      return ({ realm: { engine } }) => {
        const { content } = engine;
        const item = idIn(content, 'items', typed);
        if (content.items.has(item)) return showBook(engine.world.coordinator.realm, item);
        throw new Rejection(
          'unknown-item',
          `There is no item ${quote(typed)}${adviceOn(item, [...content.items.keys()])}`,
        );
      };
    },
  },
];
