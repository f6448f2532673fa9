import { expect, it } from 'vitest';
import { Scenario } from '../../game/test-support.ts';
import { textOf } from './snapshot-text.ts';

it('writes the bots as they were when the save began, though some then give up a raid', () => {
  const play = new Scenario({ bots: 50, clock: Date.parse('2027-01-04T19:49Z') });
  play.wait(470);
  const snapshot = play.engine.coordinatorSnapshot();
  const before = structuredClone(snapshot.planner.bots);
  const pieces = textOf(snapshot, []);
  play.wait(100);
  expect(play.events('WISH_DROPPED').filter(({ t }) => t > 470)).not.toEqual([]);
  expect(JSON.parse([...pieces].join('')).planner.bots).toEqual(before);
});
