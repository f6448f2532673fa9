// Worker threads load the bundle, so these tests use the build.
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { RealmClient, simulate, startRealm } from '../../dist/index.js';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { muster } from '../cli-support.ts';

const PATIENCE = { timeout: 30_000 };

it('ends in the same state on one thread and on three', async () => {
  const run = (threads) => simulate({ bots: 100, seconds: 60, from: '2027-01-04T19:59:30Z', threads });
  const [{ cost: _, zonesByHost: __, ...one }, three] = [await run(1), await run(3)];
  expect(three).toMatchObject(one);
  expect(Object.keys(three.zonesByHost)).toHaveLength(3);
  await expect(run(0)).rejects.toThrow('threads');
});

it('recovers from a thread that dies, with its players connected and their commands kept', async () => {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  const data = folderWith({ 'settings.yaml': 'autosaveSeconds: 1' });
  const realm = await startRealm({ data, port: 0, bots: 60, threads: 2 }).finally(() => process.off('worker', note));
  onTestFinished(() => realm.stop());
  await realm.console('account create ann secret gm');
  const ann = await RealmClient.connect(realm.url);
  await ann.logIn('ann', 'secret');
  await ann.create({ name: 'Ann', faction: 'dawn', class: 'mage' });
  const hosts = async () => {
    const headers = { authorization: `Bearer ${ann.token}` };
    const { zones } = await (await fetch(`${realm.url}/observatory/api/pulse`, { headers })).json();
    return new Set(zones.map(({ host }) => host));
  };
  await realm.console('speed 5');
  await expect.poll(hosts, PATIENCE).toEqual(new Set(['thread 1', 'thread 2']));

  const give = async () => {
    const reply = await ann.type('.give Ann jewel-of-guardian 1');
    if (reply.ok) return;
    expect(reply.error).toBe('recovering');
    await setTimeout(200);
    await give();
  };
  for (let gift = 0; gift < 10; gift++) {
    // The databases' threads were started before it.
    if (gift === 5) await workers.at(-1).terminate();
    await give();
  }
  await ann.until(() => ann.self.bag.some(({ item, count }) => item === 'jewel-of-guardian' && count === 10), 5);
  await expect.poll(hosts, PATIENCE).toEqual(new Set(['thread 1', 'thread 2']));
  expect(await (await fetch(`${realm.url}/metrics`)).text()).toMatch(
    /muster_phase_seconds_total{phase="zones"} (?!0\n)/,
  );
  await realm.console('save');
  await realm.stop();
  expect(await muster('replay', '--data', data)).toMatchObject({ stderr: '', status: 0 });
});
