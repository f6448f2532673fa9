import { expect, it } from 'vitest';
import { loadPack } from '../../content/pack/load-pack.ts';
import { ticks } from '../../kernel/time.ts';
import { Belongings, FIRST_BAG_SLOT } from './belongings.ts';

it('does not take a request that may be on its way for one about what has just come into the slot', () => {
  const content = loadPack();
  const belongings = new Belongings(content, content.mu);
  const jewels = { item: 'jewel-of-guardian', count: 2 };
  belongings.update({ bag: [{ item: 'bread', count: 1 }], gear: {} }, 0);
  belongings.update({ bag: [jewels], gear: {} }, 1);
  expect(belongings.at(FIRST_BAG_SLOT)).toEqual(jewels);
  expect([2, 1 + ticks(2)].map((tick) => belongings.shownAt(FIRST_BAG_SLOT, tick))).toEqual([undefined, jewels]);
});
