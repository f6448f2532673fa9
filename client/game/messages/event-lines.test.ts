import { expect, test } from 'vitest';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { linesOf } from './event-lines.ts';

const NAMES = { codex: { items: new Map() }, maps: new Map() };
const read = (reader: string, ...events: GameEvent[]) => linesOf([], NAMES, events, reader).map(({ text }) => text);

test("a party's Zen shares the line of its kill, and other loot has its own", () => {
  expect(
    read(
      'Ann',
      { type: 'SHARED_KILL', actor: 'Ann', target: 'Wolf', experience: 12 },
      { type: 'LEVEL_UP', actor: 'Ann', level: 2 },
      { type: 'LOOT', actor: 'Ann', zen: 3, items: [] },
      { type: 'LOOT', actor: 'Ann', zen: 5, items: [] },
    ),
  ).toEqual(['Your party slays Wolf. You gain 12 experience and 3 Zen.', 'You reach level 2!', 'You loot 5 Zen.']);
});
