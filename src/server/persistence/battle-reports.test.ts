import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { createRealm } from '../headless/headless-realm.ts';
import { loadSetup } from '../setup.ts';
import { visit } from './test-support.ts';

async function fight({ engine, tick, spawn }) {
  const stage = (staging) => tick({ type: 'siege', staging });
  if (!engine.find('Ann')) {
    await spawn('Ann', { faction: 'dawn', class: 'knight', place: 'castle' });
    await tick({ type: 'guild', staging: { type: 'create', guild: 'Rams', master: engine.find('Ann').id } });
  }
  await tick({ type: 'login', who: engine.find('Ann').id });
  await stage({ type: 'state', state: 'Ready' });
  await stage({ type: 'side', guild: 'Rams', side: 'Attack1' });
  await stage({ type: 'state', state: 'Start' });
  for (let left = 15; left > 0; left--) await tick();
  await stage({ type: 'state', state: 'Idle1' });
  for (let left = 3; left > 0; left--) await tick();
}

it('a report and its playback are stored exactly once, wherever saves and crashes fall', async () => {
  const plans = fc.array(fc.array(fc.constantFrom('battle', 'battle', 'save'), { maxLength: 3 }), {
    minLength: 3,
    maxLength: 3,
  });
  const property = fc.asyncProperty(plans, async (runs) => {
    const [setup, reports] = [await loadSetup({ data: folderWith({}) }), []];
    const stored = ({ engine, realmStore }) =>
      Promise.all([...reports, null].map((_, before) => engine.battle(realmStore.history.battles, before)));
    for (const steps of runs) {
      await visit(setup, async (there) => {
        await there.realmStore.begin(there.engine);
        expect(await stored(there)).toEqual([...reports, null]);
        for (const step of steps) {
          if (step === 'save') await there.autosave();
          else {
            await fight(there);
            reports.unshift(await there.engine.battle(there.realmStore.history.battles, 0));
          }
          expect(await stored(there)).toEqual([...reports, null]);
        }
      });
    }
    expect(reports).toMatchObject(
      reports.map((_, index) => ({ number: reports.length - index, scoreboard: [{ name: 'Ann' }], frames: [{}, {}] })),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 1, examples: [[[['battle'], ['battle', 'save', 'battle'], []]]] });
});

it('a script reads reports across a restart, and holds a side to a plan', async () => {
  const realm = await createRealm({ bots: 0 });
  const run = async (...lines) => {
    let reply = null;
    for (const line of lines) reply = await realm.console(line);
    return reply.result ?? reply.error;
  };
  expect(await run('spawn human Ann at=castle', 'guild create Rams Ann', 'siege report')).toBe('no-report');
  for (const plan of ['feint', 'split'])
    await run(
      'siege state Ready',
      'siege side Rams Attack1',
      `siege plan attack1 ${plan}`,
      'siege state Start',
      'wait 3s',
      'siege state Idle1',
      'wait 1s',
    );
  expect(await run('restart', 'siege report')).toMatchObject({
    number: 2,
    endedAt: expect.stringMatching(/^2027-/),
    plans: [{ plan: 'split' }],
  });
  expect(await run('siege report 1')).toMatchObject({
    number: 1,
    scoreboard: [{ name: 'Ann' }],
    plans: [{ plan: 'feint' }],
  });
  expect([await run('siege report 2'), await run('siege report -1'), await run('siege plan Defense rush')]).toEqual([
    'no-report',
    'out-of-range',
    'bad-line',
  ]);
  await realm.close();
});
