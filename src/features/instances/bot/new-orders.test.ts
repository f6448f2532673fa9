import { expect, it } from 'vitest';
import { FIVE, Scenario } from '../../../game/test-support.ts';

it.each([
  ['raid', 'starwell', 5],
  ['instance', 'hollow-court', 5],
  ['instance', 'undertow', 0],
])('a party in a dungeon that is sent to the %s %s has %d walk out', (intent, place, leavers) => {
  const play = new Scenario({ settings: { instances: { mode: 'visit' } } });
  const bots = play.company('Bo', FIVE, { level: 85 });
  play.party(...bots);
  play.enter(bots, 'undertow', 3600);
  play.wait(30);
  expect(bots.map((bot) => play.body(bot).map)).toEqual(Array(5).fill('undertow'));
  const sentAt = play.now;
  play.send({ type: 'intent', who: bots[0], intent, place, seconds: 3600 });
  play.wait(40);
  expect(play.events('MAP_CHANGED').filter(({ t, from }) => t > sentAt && from === 'undertow')).toHaveLength(leavers);
});
