import { expect, test } from 'vitest';
import type { Quester } from '../../../../src/features/quests/rules.ts';
import { PACK } from '../../../../src/game/test-support.ts';
import { leastLevelOf, outlookOf } from './outlook.ts';

const quester = (level: number, ...completedQuests: string[]): Quester => ({
  faction: 'dawn',
  level,
  quests: [],
  completedQuests,
});
const nextFor = (who: Quester, map: string): string | undefined => outlookOf(PACK, who, map).next?.id;

test('a newcomer is led to the nearest first quest, and then keeps to the story of its map', () => {
  expect(nextFor(quester(1), 'dawn-capital')).toBe('oath-number-one');
  expect(nextFor(quester(1), 'larkmead')).toBe('dew-left-lying');
  expect(nextFor(quester(2, 'oath-number-one'), 'dawn-capital')).toBe('dew-left-lying');
  expect(nextFor(quester(30, 'oath-number-one', 'dew-left-lying'), 'larkmead')).toBe('boars-in-veils');
});

test('a veteran is led to a story of its own level, and can still find the others', () => {
  const { next, open } = outlookOf(PACK, quester(85), 'dawn-capital');
  expect(next?.giverAt.map).toBe('starfall-coast');
  expect(open.map(({ id }) => id)).toContain('dew-left-lying');
});

test.each([...PACK.factions.values()])('whoever follows it in $name is led through every quest', ({ id, capital }) => {
  const who = { faction: id, level: 1, quests: [], completedQuests: [] as string[] };
  for (let map = capital; ; ) {
    const { next, later } = outlookOf(PACK, who, map);
    if (later) {
      expect(leastLevelOf(later)).toBeGreaterThan(who.level);
      who.level = leastLevelOf(later);
    } else if (next) {
      who.completedQuests.push(next.id);
      map = next.receiverAt.map;
    } else break;
  }
  const all = [...PACK.quests.values()].filter(({ faction }) => (faction ?? id) === id);
  expect(who.completedQuests.toSorted()).toEqual(all.map((quest) => quest.id).toSorted());
});
