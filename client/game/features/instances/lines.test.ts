import { expect, test } from 'vitest';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { dungeonLine } from './lines.ts';

const read = (reader: string, ...events: GameEvent[]) =>
  events.flatMap((event) => dungeonLine(event, reader, { maps: new Map() })?.text ?? []);

test('a party in the queue is told when it must make room', () => {
  const waiting = { type: 'QUEUE_WAITING', actor: 'Bo', missing: { tank: 1, healer: 0, damage: 2 } } as const;
  expect(read('Ann', { ...waiting, full: false }, { ...waiting, full: true })).toEqual([
    'Still missing: 1 tank and 2 damage dealers. Your party has no room for that. Someone must leave.',
  ]);
});
