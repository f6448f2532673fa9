// What the player may do with the castle, so that a button can say why not before it is pressed.

import type { GuildView } from '../../../../../src/features/guilds/protocol.ts';
import type { SiegeView, Tax } from '../../../../../src/features/siege/protocol.ts';
import { taxOn } from '../../../../../src/features/siege/rules/sides.ts';
import { SIEGE_TEXT } from '../text/text.ts';
import type { Route } from '../../../world/travel-points.ts';
import { fareOf } from '../../travel/route-finding.ts';

/** Why nothing can be upgraded, repaired or bought, whatever it costs. */
export function barToWorks(
  siege: SiegeView,
  guild: GuildView | null,
): 'not-owner' | 'not-officer' | 'in-battle' | null {
  if (!guild || guild.name !== siege.owner) return 'not-owner';
  if (guild.rank === 'member') return 'not-officer';
  return siege.state === 'Start' ? 'in-battle' : null;
}

export function isLord(siege: SiegeView, guild: GuildView | null): boolean {
  return guild?.name === siege.owner && guild.rank === 'master';
}

/** What the viewer pays of a tax: a percentage, or the hunting ground's fee. */
export function rateFor(siege: SiegeView | null, tax: Tax): number {
  return siege?.owner && !siege.exempt ? siege.taxes[tax] : 0;
}

export function withTax(siege: SiegeView | null, tax: Exclude<Tax, 'hunt'>, price: number): number {
  return price + taxOn(price, rateFor(siege, tax));
}

/** Its fares, and the hunting ground's fee if it leads in there. */
export function costOf(
  { siege, siegeRules }: { siege: { value: SiegeView | null }; siegeRules: { huntingGround: string | null } | null },
  way: Route[],
): number {
  const isTolled = way.some(
    ({ link, destination }) => link.kind === 'portal' && destination.id === siegeRules?.huntingGround,
  );
  return fareOf(way) + (isTolled ? rateFor(siege.value, 'hunt') : 0);
}

/** For the sign on the way to the hunting ground. */
export function huntTollOf(siege: SiegeView | null): string {
  if (!siege || (siege.owner && siege.exempt)) return '';
  if (!siege.owner || !siege.huntOpen) return SIEGE_TEXT.castle.huntClosed;
  return siege.taxes.hunt > 0 ? SIEGE_TEXT.castle.huntFee(siege.taxes.hunt) : '';
}
