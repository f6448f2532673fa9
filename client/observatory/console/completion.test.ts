import { expect, it } from 'vitest';
import { LINE_KINDS } from '../../../src/console/parse.ts';
import { complete } from './completion.ts';

const maps = [{ id: 'town', kind: 'capital', spots: [{ id: 'inn' }] }];
const vocabulary = { maps, items: ['bread'], lines: LINE_KINDS, commands: ['/wave'], names: ['Ann', 'Bo'] };

it.each([
  ['pau', ['pause']],
  ['Clientless adventure p', ['plan', 'prepare']],
  ['clientless groupmanager ', ['preview', 'run', 'status']],
  ['mute a', ['Ann']],
  ['place Ann t', ['town', 'town/inn']],
  ['place Ann near ', ['Ann', 'Bo']],
  ['give Bo ', ['bread']],
  ['as Bo /', ['/wave']],
  ['nonsense ', []],
])('completes "%s"', (line, words) => {
  expect(complete(line, vocabulary).words).toEqual(words);
});
