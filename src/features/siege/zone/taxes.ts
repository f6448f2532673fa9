import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { holdsItems } from '../../../rules/goods.ts';
import type { Rule } from '../../../sim/zone/commands/check.ts';
import { toRealm } from '../../../sim/zone/commands/check.ts';
import { tell, type Zone } from '../../../sim/zone/zone.ts';
import type { Tax } from '../protocol/castle.ts';
import { isOfTheHouse, mayHunt } from '../rules/sides.ts';

/** Takes it from the purse, and sends it to the treasury. */
export function payTax(zone: Zone, payer: Character, tax: Tax, zen: number): void {
  if (zen === 0) return;
  payer.zen -= zen;
  zone.outbox.messages.push({ type: 'tax', goods: { zen, items: [] } });
  tell(zone, payer, { type: 'TAX_PAID', actor: payer.name, tax, zen });
}

/** What it costs this traveller to enter the map, or why it may not. */
export function tollFor(
  { content, state: { siegeStatus } }: Zone,
  traveller: Character,
  map: string,
): number | Refusal {
  if (map !== content.siege?.huntingGround || isOfTheHouse(siegeStatus, traveller)) return 0;
  if (!mayHunt(siegeStatus, traveller)) return 'hunt-closed';
  return traveller.zen < siegeStatus.taxes.hunt ? 'no-zen' : siegeStatus.taxes.hunt;
}

/** Without a mark it is still sent, as the realm may have an earlier reason to refuse. */
export const handInMark: Rule<'siege-mark'> = (zone, actor, command) => {
  const { siege } = zone.content;
  if (!siege) return 'no-siege';
  const goods = { zen: 0, items: [{ item: siege.registration.mark, count: 1 }] };
  return toRealm(actor, command, holdsItems(actor.bag, goods) ? goods : null);
};
