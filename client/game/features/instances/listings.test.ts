import { expect, test } from 'vitest';
import { difficultySchema } from '../../../../src/content/schema/instances.ts';
import type { MapHeading } from '../../../../src/protocol/wire/messages.ts';
import { listingsOf, sizesOnOffer } from './listings.ts';

const heading = (id: string, levels: [number, number], ...difficulties: object[]): MapHeading => ({
  id,
  name: id,
  kind: difficulties.length > 0 ? 'dungeon' : 'wild',
  territory: 'neutral',
  levels,
  bosses: [],
  difficulties: difficulties.map((each) => difficultySchema.parse(each)),
});
const MAPS = [
  heading('keep', [21, 30], { players: 10 }, { players: 25, grade: 'heroic' }),
  heading('meadow', [1, 10]),
  heading('mine', [20, 20], { players: 5 }),
  heading('cellar', [5, 19], { players: 5 }),
];
const lockout = { map: 'keep', grade: 'heroic', resets: 0 } as const;
const list = (...levels: number[]) =>
  listingsOf(MAPS, levels, { difficulty: { grade: 'heroic', players: 25 }, lockouts: [lockout] });

test('a group is judged by its lowest level and its size', () => {
  expect(list(40, 20).map(({ map, fit }) => `${map.id} ${fit}`)).toEqual([
    'cellar outgrown',
    'mine suits',
    'keep too-hard',
  ]);
  expect(list(21, 21, 21, 21, 21, 21).map(({ fit }) => fit)).toEqual(['too-small', 'too-small', 'suits']);
});

test('each listing has the nearest difficulty and its own lockouts', () => {
  expect(list(30).map(({ difficulty, lockouts }) => [difficulty.grade, lockouts])).toEqual([
    ['normal', []],
    ['normal', []],
    ['heroic', [lockout]],
  ]);
  expect(sizesOnOffer(MAPS)).toEqual([10, 25]);
});
