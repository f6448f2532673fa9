// Items that the pack lacks leave the world and its ledgers for a shelf, and go back to their owners if they return.
import { SLOTS } from '../../content/schema/items.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Goods } from '../../protocol/goods.ts';
import type { Stack } from '../../protocol/views.ts';
import { guildById } from '../../realm/guild/guilds.ts';
import type { Shelved } from '../../realm/state.ts';
import { changeBag } from '../../rules/bag.ts';
import { refreshStats } from '../../rules/condition.ts';
import { recordItems } from '../../rules/ledger.ts';
import type { Mail } from '../mail.ts';
import type { Refit } from './changes.ts';

type Owner = Pick<Shelved, 'holder' | 'id'>;

function shelve({ snapshot: { realm }, changes }: Refit, owner: Owner, { item, count }: Stack): void {
  realm.shelved ??= [];
  realm.shelved.push({ ...owner, item, count });
  changes.note(`The item "${item}" is gone. Pieces set aside until it is back`, count);
}

/** Returns the stacks that stay. */
function sift(refit: Refit, owner: Owner, stacks: Stack[]): Stack[] {
  const lost = stacks.filter(({ item }) => !refit.content.items.has(item));
  for (const stack of lost) {
    shelve(refit, owner, stack);
    recordItems(refit.snapshot.realm.ledger, stack.item, -stack.count);
  }
  return lost.length > 0 ? stacks.filter((stack) => !lost.includes(stack)) : stacks;
}

function siftGoods(refit: Refit, id: number, goods: Goods): void {
  goods.items = sift(refit, { holder: 'character', id }, goods.items);
}

function namesLost({ content }: Refit, goods: Goods | null | undefined): boolean {
  return goods?.items.some(({ item }) => !content.items.has(item)) ?? false;
}

function siftCharacter(refit: Refit, character: Character): void {
  const owner: Owner = { holder: 'character', id: character.id };
  character.bag = sift(refit, owner, character.bag);
  if (character.sold) character.sold = character.sold.filter(({ item }) => refit.content.items.has(item));
  for (const slot of SLOTS) {
    const item = character.gear[slot];
    if (item === undefined || sift(refit, owner, [{ item, count: 1 }]).length > 0) continue;
    delete character.gear[slot];
    refreshStats(refit.content, character);
  }
}

function siftMessage(refit: Refit, message: Mail): Mail {
  if (message.type === 'parcel') siftGoods(refit, message.who, message.goods);
  if (message.type === 'undelivered') siftGoods(refit, message.to, message.goods);
  if ((message.type !== 'guild' && message.type !== 'siege') || !message.goods || !namesLost(refit, message.goods))
    return message;
  const { from, goods, ticket } = message;
  siftGoods(refit, from, goods);
  return { type: 'parcel', who: from, goods, refusal: 'unknown-item', ticket };
}

/** What lies on a corpse is not yet on any ledger. */
function siftCorpses(refit: Refit): void {
  const isKnown = (item: string): boolean => refit.content.items.has(item);
  for (const monster of refit.snapshot.sites.flatMap(({ zone }) => zone.monsters)) {
    if (monster.spoils.every(({ items }) => items.every(isKnown))) continue;
    for (const spoils of monster.spoils) {
      for (const item of spoils.items)
        if (!isKnown(item)) shelve(refit, { holder: 'character', id: spoils.owner }, { item, count: 1 });
      spoils.items = spoils.items.filter(isKnown);
    }
    monster.spoils = monster.spoils.filter(({ zen, items }) => zen > 0 || items.length > 0);
  }
}

function endBarters(refit: Refit): void {
  for (const character of refit.characters) {
    if (!namesLost(refit, character.barter?.offer)) continue;
    const partner = refit.characters.find(({ id }) => id === character.barter?.partner);
    for (const side of partner ? [character, partner] : [character]) side.barter = null;
    refit.changes.note('Trades called off');
  }
}

/** A character's come as a parcel, which waits for room in the bag. */
function giveBack({ content, snapshot: { realm }, changes }: Refit): void {
  const back = realm.shelved?.filter(({ item }) => content.items.has(item)) ?? [];
  if (back.length === 0) return;
  realm.shelved = realm.shelved?.filter(({ item }) => !content.items.has(item));
  const living = new Set(realm.members.map(({ summary }) => summary.id));
  for (const { holder, id, item, count } of back) {
    const bank = holder === 'guild' ? guildById(realm, id)?.bank : undefined;
    if (bank) changeBag(bank.items, item, count);
    else if (holder === 'character' && living.has(id))
      realm.undelivered.push({ to: id, goods: { zen: 0, items: [{ item, count }] } });
    else {
      changes.note(`The item "${item}" is back. Pieces whose owners are gone`, count);
      continue;
    }
    recordItems(realm.ledger, item, count);
    changes.note(`The item "${item}" is back. Pieces returned to their owners`, count);
  }
}

export function refitItems(refit: Refit): void {
  const { snapshot, characters } = refit;
  giveBack(refit);
  endBarters(refit);
  for (const character of characters) siftCharacter(refit, character);
  for (const { id, bank } of snapshot.realm.guilds) bank.items = sift(refit, { holder: 'guild', id }, bank.items);
  for (const { to, goods } of snapshot.realm.undelivered) siftGoods(refit, to, goods);
  snapshot.mail = snapshot.mail.map((message) => siftMessage(refit, message));
  siftCorpses(refit);
}
