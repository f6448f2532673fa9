// Items that the pack lacks leave the world and its ledgers for a shelf, and go back to their owners if they return.
import { SLOTS } from '../../../content/schema/items.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Goods, Stack } from '../../../protocol/goods.ts';
import { refreshStats } from '../../../rules/condition.ts';
import { recordItems } from '../../../rules/ledger.ts';
import type { Shelved } from '../../realm/state.ts';
import { parcelIn } from '../holdings/holdings.ts';
import type { Mail } from '../mail.ts';
import type { Reconciliation } from './changes.ts';

type Owner = Pick<Shelved, 'holder' | 'id'>;

function shelve({ snapshot: { realm }, changes }: Reconciliation, owner: Owner, { item, count }: Stack): void {
  realm.shelved ??= [];
  realm.shelved.push({ ...owner, item, count });
  changes.note(`The item "${item}" is gone. Pieces set aside until it is back`, count);
}

/** Returns the stacks that stay. */
export function sift(reconciliation: Reconciliation, owner: Owner, stacks: Stack[]): Stack[] {
  const lost = stacks.filter(({ item }) => !reconciliation.content.items.has(item));
  for (const stack of lost) {
    shelve(reconciliation, owner, stack);
    recordItems(reconciliation.snapshot.realm.ledger, stack.item, -stack.count);
  }
  return lost.length > 0 ? stacks.filter((stack) => !lost.includes(stack)) : stacks;
}

export function siftGoods(reconciliation: Reconciliation, id: number, goods: Goods): void {
  goods.items = sift(reconciliation, { holder: 'character', id }, goods.items);
}

export function namesLost({ content }: Reconciliation, goods: Goods | null | undefined): boolean {
  return goods?.items.some(({ item }) => !content.items.has(item)) ?? false;
}

function siftCharacter(reconciliation: Reconciliation, character: Character): void {
  const owner: Owner = { holder: 'character', id: character.id };
  character.bag = sift(reconciliation, owner, character.bag);
  character.sold = character.sold.filter(({ item }) => reconciliation.content.items.has(item));
  for (const slot of SLOTS) {
    const item = character.gear[slot];
    if (item === undefined || sift(reconciliation, owner, [{ item, count: 1 }]).length > 0) continue;
    delete character.gear[slot];
    refreshStats(reconciliation.content, character);
  }
}

function siftMessage(reconciliation: Reconciliation, message: Mail): Mail {
  const parcel = parcelIn(message);
  if (!parcel || !namesLost(reconciliation, parcel.goods)) return message;
  const { to, goods } = parcel;
  siftGoods(reconciliation, to, goods);
  return message.type === 'request'
    ? { type: 'parcel', who: to, goods, refusal: 'unknown-item', ticket: message.ticket }
    : message;
}

/** What lies on a corpse is not yet on any ledger. */
function siftCorpses(reconciliation: Reconciliation): void {
  const isKnown = (item: string): boolean => reconciliation.content.items.has(item);
  for (const monster of reconciliation.snapshot.zones.flatMap(({ zone }) => zone.monsters)) {
    if (monster.spoils.every(({ items }) => items.every(isKnown))) continue;
    for (const spoils of monster.spoils) {
      for (const item of spoils.items)
        if (!isKnown(item)) shelve(reconciliation, { holder: 'character', id: spoils.owner }, { item, count: 1 });
      spoils.items = spoils.items.filter(isKnown);
    }
    monster.spoils = monster.spoils.filter(({ zen, items }) => zen > 0 || items.length > 0);
  }
}

/** Takes what is back in the pack off the shelf. `deliver` says whether its owner is still there to get it. */
export function giveBack(
  { content, snapshot: { realm }, changes }: Reconciliation,
  holder: string,
  deliver: (id: number, stack: Stack) => boolean,
): void {
  const back = realm.shelved?.filter((each) => each.holder === holder && content.items.has(each.item)) ?? [];
  if (back.length === 0) return;
  realm.shelved = realm.shelved?.filter((each) => !back.includes(each));
  for (const { id, item, count } of back) {
    const isDelivered = deliver(id, { item, count });
    if (isDelivered) recordItems(realm.ledger, item, count);
    changes.note(
      `The item "${item}" is back. Pieces ${isDelivered ? 'returned to their owners' : 'whose owners are gone'}`,
      count,
    );
  }
}

export function reconcileItems(reconciliation: Reconciliation): void {
  const { snapshot, characters } = reconciliation;
  const { members, undelivered } = snapshot.realm;
  // As a parcel, which waits for room in the bag.
  giveBack(reconciliation, 'character', (to, stack) => {
    const isThere = members.some(({ summary }) => summary.id === to);
    if (isThere) undelivered.push({ to, goods: { zen: 0, items: [stack] } });
    return isThere;
  });
  for (const character of characters) siftCharacter(reconciliation, character);
  for (const { to, goods } of snapshot.realm.undelivered) siftGoods(reconciliation, to, goods);
  snapshot.mail = snapshot.mail.map((message) => siftMessage(reconciliation, message));
  siftCorpses(reconciliation);
}
