import { z } from 'zod';
import type { Character } from '../protocol/bodies.ts';
import type { AnyOf, ZenCauses } from '../protocol/extensions.ts';
import type { Goods } from '../protocol/goods.ts';
import { changeBag } from './bag.ts';

/** Why Zen enters or leaves the world. */
export type ZenCause =
  | 'loot'
  | 'vendor-sales'
  | 'vendor-purchases'
  | 'luxuries'
  | 'repairs'
  | 'new-characters'
  | 'deleted-characters'
  | 'plug-ins'
  | 'other'
  | AnyOf<ZenCauses>;

/** The Zen and items that one owner has brought into the world, less those it has taken out. */
export const ledgerSchema = z.strictObject({
  zen: z.number(),
  items: z.record(z.string(), z.number()),
  /** Its Zen by cause, since it has kept causes. */
  flows: z.record(z.string(), z.number()),
});
export type Ledger = z.output<typeof ledgerSchema>;

export function emptyLedger(): Ledger {
  return { zen: 0, items: {}, flows: {} };
}

export function recordItems(ledger: Ledger, item: string, count: number): void {
  const total = (Object.hasOwn(ledger.items, item) ? (ledger.items[item] ?? 0) : 0) + count;
  ledger.items[item] = total;
}

/** Records Zen as made, or with a negative amount as destroyed. */
export function recordZen(ledger: Ledger, amount: number, cause: ZenCause): void {
  if (amount === 0) return;
  ledger.zen += amount;
  ledger.flows[cause] = (ledger.flows[cause] ?? 0) + amount;
}

/** Makes Zen in a purse, or with a negative amount destroys it. */
export function mintZen(ledger: Ledger, character: Character, amount: number, cause: ZenCause): void {
  character.zen += amount;
  recordZen(ledger, amount, cause);
}

/** Makes items in a bag, or with a negative count destroys them. */
export function mintItems(ledger: Ledger, character: Character, item: string, count: number): void {
  changeBag(character.bag, item, count);
  recordItems(ledger, item, count);
}

/** Adds all that a character owns. */
export function recordBelongings(
  ledger: Ledger,
  character: Character,
  sign: 1 | -1 = 1,
  cause: ZenCause = 'other',
): void {
  recordGoods(ledger, { zen: character.zen, items: character.bag }, sign, cause);
  for (const item of Object.values(character.gear)) recordItems(ledger, item, sign);
}

export function addLedger(ledger: Ledger, other: Ledger): void {
  ledger.zen += other.zen;
  for (const [cause, zen] of Object.entries(other.flows)) ledger.flows[cause] = (ledger.flows[cause] ?? 0) + zen;
  for (const [item, count] of Object.entries(other.items)) recordItems(ledger, item, count);
}

/** Records goods as made, or with −1 as destroyed. */
export function recordGoods(ledger: Ledger, { zen, items }: Goods, sign: 1 | -1, cause: ZenCause = 'other'): void {
  recordZen(ledger, sign * zen, cause);
  for (const { item, count } of items) recordItems(ledger, item, sign * count);
}
