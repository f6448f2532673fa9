import type { Npc } from '../../../content/schema/creatures.ts';
import { remember } from '../../../kernel/bounded.ts';
import { within } from '../../../kernel/geometry.ts';
import { ask, notify } from '../../../kernel/hooks.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { changeBag, countIn, hasRoomFor, isLuxury } from '../../../rules/bag.ts';
import { refreshStats } from '../../../rules/condition.ts';
import { mintItems, mintZen } from '../../../rules/ledger.ts';
import { isMispriced, isOneTooMany, repairPrice, sellingPrice, stockOf } from '../../../rules/prices.ts';
import { SERVICE_RANGE } from '../../../rules/ranges.ts';
import { type Rule, unableToWork } from '../commands/check.ts';
import type { Charge } from '../hooks.ts';
import { tell, type Zone } from '../zone.ts';

/** So many kinds of item can be bought back. */
const SALES_KEPT = 12;

/** The vendor, if it will serve this customer now. */
function counterOf(zone: Zone, customer: Character, id: number): Npc | Refusal {
  const vendor = zone.fixtures.townsperson(id);
  if (!vendor?.npc.vendor) return 'no-vendor';
  return unableToWork(zone, customer) ?? (within(customer, vendor, SERVICE_RANGE) ? vendor.npc : 'too-far');
}

export const buy: Rule<'buy'> = (zone, actor, command) => {
  const { vendor, item: id, count } = command;
  const npc = counterOf(zone, actor, vendor);
  if (typeof npc === 'string') return npc;
  const item = stockOf(zone.content, npc, actor).find((ware) => ware.id === id);
  if (!item) return zone.content.items.has(id) ? 'not-sold' : 'unknown-item';
  if (isOneTooMany(actor.bag, item, count)) return 'one-is-enough';
  const zen = item.price * count;
  // On each piece, so that five cost five times what one is shown at.
  const tax = taxFor(zone, actor, 'shop', item.price) * count;
  if (isMispriced(command, zen + tax)) return 'price-changed';
  if (actor.zen < zen + tax) return 'no-zen';
  if (!hasRoomFor(actor.bag, [id])) return 'bags-full';
  return () => {
    mintZen(zone.state.ledger, actor, -zen, isLuxury(item) ? 'luxuries' : 'vendor-purchases');
    notify(zone.hooks.collectTax, zone, actor, 'shop', tax);
    mintItems(zone.state.ledger, actor, id, count);
    tell(zone, actor, { type: 'BOUGHT', actor: actor.name, item: id, count, zen, tax });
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
    mintZen(zone.state.ledger, actor, zen, 'vendor-sales');
    const sale = { item: id, count: count + countIn(actor.sold, id) };
    actor.sold = actor.sold.filter((earlier) => earlier.item !== id);
    remember(actor.sold, sale, SALES_KEPT);
    tell(zone, actor, { type: 'SOLD', actor: actor.name, item: id, count, zen });
  };
};

/** It undoes a sale, and so is not taxed. */
export const buyBack: Rule<'buy-back'> = (zone, actor, { vendor, item: id, count }) => {
  const npc = counterOf(zone, actor, vendor);
  if (typeof npc === 'string') return npc;
  const { sold = [] } = actor;
  const item = zone.content.items.get(id);
  if (!item) return 'unknown-item';
  if (countIn(sold, id) < count) return 'not-sold-lately';
  const zen = sellingPrice(item) * count;
  if (actor.zen < zen) return 'no-zen';
  if (!hasRoomFor(actor.bag, [id])) return 'bags-full';
  return () => {
    changeBag(sold, id, -count);
    mintZen(zone.state.ledger, actor, -zen, 'vendor-sales');
    mintItems(zone.state.ledger, actor, id, count);
    tell(zone, actor, { type: 'BOUGHT', actor: actor.name, item: id, count, zen, tax: 0 });
  };
};

export const repair: Rule<'repair'> = (zone, actor, command) => {
  const npc = counterOf(zone, actor, command.vendor);
  if (typeof npc === 'string') return npc;
  if (!npc.vendor?.repairs) return 'no-repairs';
  if (actor.wear === 0) return 'no-wear';
  const zen = repairPrice(actor);
  const tax = taxFor(zone, actor, 'repairs', zen);
  if (isMispriced(command, zen + tax)) return 'price-changed';
  if (actor.zen < zen + tax) return 'no-zen';
  return () => {
    mintZen(zone.state.ledger, actor, -zen, 'repairs');
    notify(zone.hooks.collectTax, zone, actor, 'repairs', tax);
    actor.wear = 0;
    refreshStats(zone.content, actor);
    tell(zone, actor, { type: 'REPAIRED', actor: actor.name, zen, tax });
  };
};

export function taxFor(zone: Zone, payer: Readonly<Character>, charge: Charge, price: number): number {
  return ask(zone.hooks.taxOn, zone, payer, charge, price) ?? 0;
}
