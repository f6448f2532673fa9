import { expect, test } from 'vitest';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { duelLine } from './lines.ts';

const read = (reader: string, ...events: GameEvent[]) => events.flatMap((event) => duelLine(event, reader)?.text ?? []);

test("a duel's end reads differently to the winner, the loser and a bystander", () => {
  const ended: GameEvent = { type: 'DUEL_ENDED', actor: 'Ann', target: 'Bo', winner: 'Ann' };
  expect(['Ann', 'Bo', 'Cy'].flatMap((reader) => read(reader, ended))).toEqual([
    'You win the duel with Bo!',
    'You lose the duel with Ann.',
    'Ann defeats Bo in a duel.',
  ]);
});
