// The castle's tax on sales that the realm itself settles.
import { type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { badgeOf } from '../../guilds/index.ts';
import { levyOn } from '../rules/sides.ts';
import { siegeStatusOf } from './status.ts';

export function shopTaxFor({ state }: Realm, payer: Member, price: number): number {
  if (state.siege.taxes.shop === 0) return 0;
  return levyOn(siegeStatusOf(state), { id: payer.summary.id, badge: badgeOf(state, payer) }, 'shop', price);
}

/** The caller has already kept it back from the payer. */
export function collectShopTax(realm: Realm, { summary }: Member, zen: number): void {
  if (zen === 0) return;
  realm.state.siege.treasury += zen;
  tell(realm, [summary.id], { type: 'TAX_PAID', actor: summary.name, tax: 'shop', zen });
}
