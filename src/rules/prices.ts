import { type Codex, entryOf } from '../content/content.ts';
import type { Npc } from '../content/schema/creatures.ts';
import type { Item } from '../content/schema/items.ts';
import type { Stack } from '../protocol/goods.ts';
import { countIn } from './bag.ts';
import { commonGearFor, type Wearer } from './gear.ts';

/** What a vendor pays for one. */
export function sellingPrice(item: Item): number {
  return Math.floor(item.price / 4);
}

/** Whether a command names a price, and that is not what it costs. */
export function isMispriced({ price }: { price?: number }, cost: number): boolean {
  return price !== undefined && price !== cost;
}

/** A second licence or mount of a kind is of no use, so vendors sell none. */
export function isOneTooMany(bag: readonly Stack[], item: Item, count: number): boolean {
  return (item.kind === 'licence' || item.kind === 'mount') && countIn(bag, item.id) + count > 1;
}

export function repairPrice(customer: { level: number; wear: number }): number {
  return Math.ceil(customer.wear * customer.level * 0.4);
}

/** What this NPC offers to this customer. */
export function stockOf(codex: Codex, npc: Npc, customer: Wearer): Item[] {
  if (!npc.vendor) return [];
  const wares = npc.vendor.sells.map((id) => entryOf(codex.items, id));
  return npc.vendor.outfits ? [...wares, ...commonGearFor(codex, customer)] : wares;
}
