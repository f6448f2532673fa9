import { expect, it } from 'vitest';
import { Feed, KEPT_PER_TOPIC } from './feed.ts';
import { History, SAMPLES_KEPT } from './history.ts';
import { RUNS_KEPT, RunLog } from './run-log.ts';

it('keeps chat through a flood of kills, and forgets the oldest of those', () => {
  const feed = new Feed();
  feed.add({ type: 'CHAT', actor: 'Ann', channel: 'say', text: 'Well met' }, 0);
  for (let kill = 0; kill <= KEPT_PER_TOPIC; kill++) feed.add({ type: 'KILL', actor: `<${kill}>` }, 0);
  expect(feed.latest(['chat', 'fights'], 'MET ann')).toMatchObject([{ topic: 'chat' }]);
  expect(feed.latest(['fights'], 'ann')).toEqual([]);
  expect(['<0>', '<1>'].map((name) => feed.latest(['fights'], name).length)).toEqual([0, 1]);
});

it('keeps a bounded history, whose coarse samples do not lose the longest tick', () => {
  const history = new History();
  for (let clock = 0; clock < 30 * SAMPLES_KEPT; clock++) history.add({ clock, meanTick: 1, longestTick: clock % 24 });
  expect([history.over('hour').length, history.over('day').length]).toEqual([SAMPLES_KEPT, SAMPLES_KEPT]);
  expect(history.over('day').at(-1).longestTick).toBe(23);
});

it('ends a run when its copy is empty or gone, and says why', () => {
  const log = new RunLog((name) => (name === 'Bo' ? { name, intent: 'rest', reason: 'its plan' } : null));
  const visit = { zone: 'crypt#1', members: ['Ann', 'Bo'], wipes: 0, cleared: false };
  log.update([visit], 10);
  log.noteParting('Ann', 'idle');
  log.noteParting('Stranger', 'left');
  log.update([{ ...visit, members: ['Bo'], wipes: 2 }], 20);
  expect(log.runs).toMatchObject([{ ended: null }]);
  log.update([{ ...visit, members: [], wipes: 2 }], 30);
  expect(log.runs).toMatchObject([
    { began: 10, ended: 30, wipes: 2, members: ['Ann', 'Bo'], partings: [{ reason: 'idle' }], sequel: { name: 'Bo' } },
  ]);
  for (let copy = 2; copy < 2 * RUNS_KEPT; copy++) log.update([{ ...visit, zone: `crypt#${copy}` }], 40);
  expect(log.runs).toHaveLength(RUNS_KEPT + 1);
});
