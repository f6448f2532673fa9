import { expect, it } from 'vitest';
import { z } from 'zod';
import { upgrade, versionsOf } from './slices.ts';

const purse = z.strictObject({ gold: z.number(), silver: z.number() });
const letter = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('note') }),
  z.discriminatedUnion('type', [z.strictObject({ type: z.enum(['gift', 'loan']), purse })]),
]);
const town = z.strictObject({
  treasury: purse.nullable(),
  citizens: z.record(z.string(), z.strictObject({ purse: purse.optional() })),
  letters: z.array(letter),
});
const slices = [
  { name: 'town', schema: town, steps: [{ up: ({ chest, ...rest }) => ({ ...rest, treasury: chest }) }] },
  {
    name: 'purse',
    schema: purse,
    steps: [{ up: ({ coins }) => ({ gold: coins }) }, { up: (old) => ({ ...old, silver: 0 }) }],
  },
];
const townWith = (key, held) => ({
  [key]: held,
  citizens: { ann: { purse: held }, bo: {} },
  letters: [{ type: 'note' }, { type: 'loan', purse: held }],
});
const newest = townWith('treasury', { gold: 3, silver: 0 });

it.each([
  [{}, townWith('chest', { coins: 3 })],
  [{ purse: 2 }, townWith('chest', { gold: 3 })],
  [{ town: 2, purse: 1 }, townWith('treasury', { coins: 3 })],
  [versionsOf(slices), newest],
])('takes each slice through the steps after %j, wherever it is held, and leaves the old value', (versions, old) => {
  const before = structuredClone(old);
  expect(upgrade(slices, versions, town, old)).toEqual(newest);
  expect(old).toEqual(before);
});

it('leaves what does not fit for the schema to find', () => {
  const odd = { treasury: null, citizens: [], letters: [{ type: 'bill', purse: 1 }], more: 1 };
  expect(upgrade(slices, { town: 2 }, town, odd)).toEqual(odd);
});
