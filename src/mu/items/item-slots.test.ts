import { expect, it } from 'vitest';
import { loadPack } from '../../content/pack/load-pack.ts';
import { ticks } from '../../kernel/time.ts';
import { ORIGINAL } from '../wire/dialect.ts';
import { FIRST_BAG_SLOT, ItemSlots } from './item-slots.ts';

it('does not take a request that may be on its way for one about what has just come into the slot', () => {
  const content = loadPack();
  const itemSlots = new ItemSlots(content, content.mu, ORIGINAL);
  const jewels = { item: 'jewel-of-guardian', count: 2 };
  itemSlots.update({ bag: [{ item: 'bread', count: 1 }], gear: {} }, 0);
  itemSlots.update({ bag: [jewels], gear: {} }, 1);
  expect(itemSlots.at(FIRST_BAG_SLOT)).toEqual(jewels);
  expect([2, 1 + ticks(2)].map((tick) => itemSlots.shownAt(FIRST_BAG_SLOT, tick))).toEqual([undefined, jewels]);
});
