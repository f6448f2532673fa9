import { expect, it } from 'vitest';
import { alike, shaped } from './shapes.ts';

it('gives records the same keys in the same order, and changes no value', () => {
  const records = [
    { id: '__proto__', level: 1.5, needs: { ore: 2 } },
    { boss: null, id: '12' },
  ];
  const copies = alike(records);
  expect(copies).toEqual(records);
  expect(copies.map(Object.keys)).toEqual(Array(2).fill(['id', 'level', 'needs', 'boss']));
  expect(JSON.parse(JSON.stringify(copies))).toStrictEqual(records);
});

it('copies only the record itself', () => {
  const record = { bag: [] };
  const copy = shaped(record);
  expect([copy === record, copy.bag === record.bag]).toEqual([false, true]);
});
