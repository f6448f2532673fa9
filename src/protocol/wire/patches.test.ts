import fc from 'fast-check';
import { expect, it } from 'vitest';
import { patchBetween, patched } from './patches.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 'a'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('x', 'y'), tie('value'), { noNullPrototype: true }),
  ),
}));

it('turns any value into any other, through JSON, and leaves the first as it was', () => {
  const property = fc.property(value, value, (before, now) => {
    const [patch, text] = [patchBetween(before, now), JSON.stringify(before)];
    expect(patch === undefined ? before : patched(before, JSON.parse(JSON.stringify(patch)))).toEqual(now);
    expect(JSON.stringify(before)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('names only what has changed', () => {
  const party = (health) => ({ id: 1, members: [{ name: 'Ann' }, { name: 'Bo', health }] });
  expect(patchBetween(party(5), party(4))).toEqual({ members: { 1: { health: 4 } } });
  expect(patchBetween(party(5), party(5))).toBeUndefined();
});
