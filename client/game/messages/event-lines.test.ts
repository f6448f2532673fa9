import { expect, test } from 'vitest';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { linesOf } from './event-lines.ts';

const NAMES = { items: new Map(), maps: new Map() };
const read = (reader: string, ...events: GameEvent[]) => linesOf(NAMES, events, reader).map(({ text }) => text);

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

test("another's call for a group can be answered, but not a reply to one or the reader's own", () => {
  const call = (actor: string, key?: string): GameEvent => ({
    type: 'CHAT',
    actor,
    channel: 'sucheNachGruppe',
    text: 'Anyone?',
    ...(key && { line: { key, variant: 0, values: {} } }),
  });
  const lines = linesOf(NAMES, [call('Bo', 'call.tank'), call('Cy'), call('Di', 'call.reply'), call('Ann')], 'Ann');
  expect(lines.filter(({ action }) => action === 'join').map(({ speaker }) => speaker?.name)).toEqual(['Bo', 'Cy']);
});

test('a party in the queue is told when it must make room', () => {
  const waiting = { type: 'QUEUE_WAITING', actor: 'Bo', missing: { tank: 1, healer: 0, damage: 2 } } as const;
  expect(read('Ann', { ...waiting, full: false }, { ...waiting, full: true })).toEqual([
    'Still missing: 1 tank and 2 damage dealers. Your party has no room for that. Someone must leave.',
  ]);
});
