// Zen and items changing hands. Nothing is made or lost, so no ledger is written.
import type { Character } from '../protocol/bodies.ts';
import type { Goods, Stack } from '../protocol/goods.ts';
import { type Outbox, type Parcel, reply } from '../protocol/messages.ts';
import { accepted, refused } from '../protocol/refusals.ts';
import { changeBag, countIn, hasRoomFor } from './bag.ts';

/** With one stack of each item. */
export function goodsOf({ zen, items }: Goods): Goods {
  const stacks: Stack[] = [];
  for (const { item, count } of items) changeBag(stacks, item, count);
  return { zen, items: stacks };
}

export function isNothing({ zen, items }: Goods): boolean {
  return zen === 0 && items.length === 0;
}

export function holdsItems(store: readonly Stack[], { items }: Goods): boolean {
  return items.every(({ item, count }) => countIn(store, item) >= count);
}

export function fitsInto(bag: readonly Stack[], { items }: Goods): boolean {
  return hasRoomFor(
    bag,
    items.map(({ item }) => item),
  );
}

/** Adds the goods to a purse and its store, or with −1 takes them out. */
export function shift(purse: { zen: number }, store: Stack[], { zen, items }: Goods, sign: 1 | -1): void {
  purse.zen += sign * zen;
  for (const { item, count } of items) changeBag(store, item, sign * count);
}

/** For whoever holds the character: a zone, or the realm. */
export function handOver(outbox: Outbox, character: Character, { goods, refusal, ticket }: Parcel): void {
  reply(outbox, ticket, refusal ? refused(refusal) : accepted());
  if (!fitsInto(character.bag, goods)) {
    outbox.messages.push({ type: 'undelivered', to: character.id, goods });
    return;
  }
  shift(character, character.bag, goods, 1);
  if (refusal) return;
  outbox.announcements.push({
    event: { type: 'DELIVERED', actor: character.name, ...goods },
    audience: { kind: 'characters', ids: [character.id] },
  });
}

export function zenAlone(zen: number): Goods {
  return { zen, items: [] };
}

export function itemAlone(item: string, count: number): Goods {
  return { zen: 0, items: count > 0 ? [{ item, count }] : [] };
}
