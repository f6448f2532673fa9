import { expect, it } from 'vitest';
import { INTENTS } from '../../content/schema/bots.ts';
import { Tally } from './tally.ts';

it('counts groups by why they ended, and outings by how far they got', () => {
  const tally = new Tally();
  for (const type of ['PARTY_FORMED', 'PARTY_FORMED', 'GROUP_WIPED']) tally.count({ type, map: 'undertow' });
  tally.count({ type: 'PARTY_ENDED', reason: 'plan' });
  tally.count({ type: 'OUTING_ENDED', intent: 'raid', entered: false, cleared: false, carried: false });
  tally.count({ type: 'OUTING_ENDED', intent: 'instance', entered: true, cleared: false, carried: true });
  tally.count({ type: 'WISH_DROPPED', intent: 'instance' });
  expect(tally.result().groups).toEqual({
    formed: 2,
    clears: 0,
    endedBy: { plan: 1 },
    instances: { wanted: 2, planned: 1, entered: 1, cleared: 0, carried: 1 },
    raids: { wanted: 1, planned: 1, entered: 0, cleared: 0, carried: 0 },
    wipes: 1,
    byMap: { undertow: { bossKills: 0, clears: 0, wipes: 1 } },
  });
});

it("counts each stuck bot once, and an operator's move as no trip", () => {
  const tally = new Tally();
  for (const actor of ['Ann', 'Bo', 'Ann']) tally.count({ type: 'BOT_STUCK', actor });
  for (const by of ['portal', 'operator', 'ferry']) tally.count({ type: 'MAP_CHANGED', by });
  for (const type of ['KILL', 'KILL', 'DEATH', 'BOT_FAULT']) tally.count({ type });
  const none = Object.fromEntries(INTENTS.map((intent) => [intent, 0]));
  tally.sample({ ...none, rest: 2 });
  tally.sample({ ...none, rest: 1, pvp: 1 });
  expect(tally.result().activity).toEqual({
    shareByIntent: { ...none, rest: 0.75, pvp: 0.25 },
    kills: 2,
    deaths: 1,
    levelUps: 0,
    questsCompleted: 0,
    trips: 2,
    stuckBots: 2,
    botFaults: 1,
  });
});
