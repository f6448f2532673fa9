import { type Codex, entryOf } from '../content/content.ts';
import type { Npc } from '../content/schema/creatures.ts';
import type { Item } from '../content/schema/items.ts';
import { commonGearFor, type Wearer } from './gear.ts';

/** What a vendor pays for one. */
export function sellingPrice(item: Item): number {
  return Math.floor(item.price / 4);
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
