import type { Tax } from '../../../../../src/features/siege/protocol/castle.ts';
import type { SiegeView } from '../../../../../src/features/siege/protocol/views.ts';
import { taxOn } from '../../../../../src/features/siege/rules/sides.ts';
import type { FeatureRules } from '../../../feature.ts';
import { SIEGE_TEXT } from '../text/text.ts';

/** What the viewer pays of a tax: a percentage, or the hunting ground's fee. */
function rateFor(siege: SiegeView | null, tax: Tax): number {
  return siege?.owner && !siege.exempt ? siege.taxes[tax] : 0;
}

export function withTax(siege: SiegeView | null, tax: Exclude<Tax, 'hunt'>, price: number): number {
  return price + taxOn(price, rateFor(siege, tax));
}

/** For the sign on the way to the hunting ground. */
export function huntTollOf(siege: SiegeView | null): string {
  if (!siege || (siege.owner && siege.exempt)) return '';
  if (!siege.owner || !siege.huntOpen) return SIEGE_TEXT.castle.huntClosed;
  return siege.taxes.hunt > 0 ? SIEGE_TEXT.castle.huntFee(siege.taxes.hunt) : '';
}

export const vendorTax: FeatureRules['tax'] = (world, tax) => {
  const siege = world.board('siege');
  const percent = rateFor(siege, tax);
  if (!siege?.owner || percent === 0) return null;
  const { taxed, taxes } = SIEGE_TEXT.castle;
  return { addTo: (price) => withTax(siege, tax, price), note: taxed(taxes[tax], percent, siege.owner) };
};

export const huntToll: FeatureRules['toll'] = (world, map) => {
  if (map !== world.siegeRules?.huntingGround) return null;
  const siege = world.board('siege');
  return { zen: rateFor(siege, 'hunt'), note: huntTollOf(siege) };
};
