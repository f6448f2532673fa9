import { expect, test } from 'vitest';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { linesOf } from './event-lines.ts';

const read = (reader: string, ...events: GameEvent[]) =>
  linesOf({ items: new Map() }, events, reader).map(({ text }) => text);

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

test('the inviter learns why an invitation was declined', () => {
  const declined: GameEvent = { type: 'INVITE_DECLINED', actor: 'Bo', target: 'Ann', reason: 'resting' };
  expect(read('Ann', declined)).toEqual(['Bo declines your invitation: they are resting.']);
  expect(read('Bo', declined)).toEqual(["You decline Ann's invitation."]);
});

test("a duel's end reads differently to the winner, the loser and a bystander", () => {
  const ended: GameEvent = { type: 'DUEL_ENDED', actor: 'Ann', target: 'Bo', winner: 'Ann' };
  expect(['Ann', 'Bo', 'Cy'].flatMap((reader) => read(reader, ended))).toEqual([
    'You win the duel with Bo!',
    'You lose the duel with Ann.',
    'Ann defeats Bo in a duel.',
  ]);
});
