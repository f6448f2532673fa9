import type { Npc } from '../../content/schema/creatures.ts';
import { within } from '../../kernel/geometry.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { countIn, hasRoomFor } from '../../rules/bag.ts';
import { refreshStats } from '../../rules/condition.ts';
import { mintItems, mintZen } from '../../rules/ledger.ts';
import { repairPrice, sellingPrice, stockOf } from '../../rules/prices.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import { levyOn } from '../../rules/siege.ts';
import { payTax } from '../castle/taxes.ts';
import { type Rule, unableToWork } from '../verdict.ts';
import { tell, type Zone } from '../zone.ts';

/** The vendor, if it will serve this customer now. */
function counterOf(zone: Zone, customer: Character, id: number): Npc | Refusal {
  const vendor = zone.fixtures.townsperson(id);
  if (!vendor?.npc.vendor) return 'no-vendor';
  return unableToWork(zone, customer) ?? (within(customer, vendor, SERVICE_RANGE) ? vendor.npc : 'too-far');
}

export const buy: Rule<'buy'> = (zone, actor, { vendor, item: id, count }) => {
  const npc = counterOf(zone, actor, vendor);
  if (typeof npc === 'string') return npc;
  const item = stockOf(zone.content, npc, actor).find((ware) => ware.id === id);
  if (!item) return zone.content.items.has(id) ? 'not-sold' : 'unknown-item';
  const zen = item.price * count;
  const tax = levyOn(zone.state.decree, actor, 'shop', zen);
  if (actor.zen < zen + tax) return 'no-zen';
  if (!hasRoomFor(actor.bag, [id])) return 'bags-full';
  return () => {
    mintZen(zone.state.ledger, actor, -zen);
    payTax(zone, actor, tax);
    mintItems(zone.state.ledger, actor, id, count);
    tell(zone, actor, { type: 'BOUGHT', actor: actor.name, item: id, count, zen });
  };
};

export const sell: Rule<'sell'> = (zone, actor, { vendor, item: id, count }) => {
  const npc = counterOf(zone, actor, vendor);
  if (typeof npc === 'string') return npc;
  const item = zone.content.items.get(id);
  if (!item) return 'unknown-item';
  if (countIn(actor.bag, id) < count) return 'not-carried';
  const zen = sellingPrice(item) * count;
  return () => {
    mintItems(zone.state.ledger, actor, id, -count);
    mintZen(zone.state.ledger, actor, zen);
    tell(zone, actor, { type: 'SOLD', actor: actor.name, item: id, count, zen });
  };
};

export const repair: Rule<'repair'> = (zone, actor, { vendor }) => {
  const npc = counterOf(zone, actor, vendor);
  if (typeof npc === 'string') return npc;
  if (!npc.vendor?.repairs) return 'no-repairs';
  if (actor.wear === 0) return 'no-wear';
  const zen = repairPrice(actor);
  const tax = levyOn(zone.state.decree, actor, 'repairs', zen);
  if (actor.zen < zen + tax) return 'no-zen';
  return () => {
    mintZen(zone.state.ledger, actor, -zen);
    payTax(zone, actor, tax);
    actor.wear = 0;
    refreshStats(zone.content, actor);
    tell(zone, actor, { type: 'REPAIRED', actor: actor.name, zen });
  };
};
