import fc from 'fast-check';
import { expect, it } from 'vitest';
import { remember } from './bounded.ts';

it('keeps the newest entries, in order', () => {
  const property = fc.property(fc.array(fc.nat()), fc.integer({ min: 1, max: 6 }), (entries, limit) => {
    const list = [];
    for (const entry of entries) remember(list, entry, limit);
    expect(list).toEqual(entries.slice(-limit));
  });
  fc.assert(property, { seed: 1 });
});
