import { expect, test } from 'vitest';
import { plainAurasOf, shownAurasOf } from './auras.ts';

const [ME, OTHER, BOSS] = [1, 2, 9];
const codex = {
  auras: new Map([
    ['scald', { kind: 'burn' }],
    ['marked', { kind: 'bane' }],
    ['fury', { kind: 'boon' }],
  ]),
};
const held = (id, source) => ({ id, source, stacks: 1, until: 50 });
const boss = {
  id: BOSS,
  hostile: true,
  auras: ['burn', 'bane', 'burn', 'slow', 'boon'],
  namedAuras: [held('scald', OTHER), held('marked', OTHER), held('scald', ME), held('fury', BOSS)],
};

test("on an enemy, others' burns are left out, and what helps it comes first", () => {
  expect(shownAurasOf(codex, boss, ME)).toMatchObject([held('fury', BOSS), held('scald', ME), held('marked', OTHER)]);
});

test('a kind is named only for an aura that has no name', () => {
  expect(plainAurasOf(codex, boss)).toEqual(['slow']);
  expect(plainAurasOf(codex, { ...boss, auras: [...boss.auras, 'burn'] })).toEqual(['burn', 'slow']);
});
