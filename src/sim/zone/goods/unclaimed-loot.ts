// Loot that is delivered to its owners, as the corpse that holds it is about to go.
import type { Goods } from '../../../protocol/goods.ts';
import { shift } from '../../../rules/goods.ts';
import { type Ledger, recordGoods } from '../../../rules/ledger.ts';
import type { Monster } from '../state.ts';

export interface Delivery {
  to: number;
  goods: Goods;
}

/** Takes it off the corpses and onto the ledger. Each item goes by itself, so that what fits need not wait for the rest. */
export function takeUnclaimedLoot(
  ledger: Ledger,
  corpses: readonly Monster[],
  isDue: (owner: number) => boolean = () => true,
): Delivery[] {
  const parcels = new Map<string, Delivery>();
  const add = (to: number, goods: Goods): void => {
    const key = `${to} ${goods.items[0]?.item ?? ''}`;
    const held = parcels.get(key)?.goods;
    recordGoods(ledger, goods, 1, 'loot');
    if (held) shift(held, held.items, goods, 1);
    else parcels.set(key, { to, goods });
  };
  for (const { owner, zen, items } of corpses.flatMap(({ spoils }) => spoils.splice(0))) {
    if (!isDue(owner)) continue;
    if (zen > 0) add(owner, { zen, items: [] });
    for (const item of items) add(owner, { zen: 0, items: [{ item, count: 1 }] });
  }
  return [...parcels.values()];
}
