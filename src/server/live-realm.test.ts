import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { LiveRealm } from './live-realm.ts';
import { openEngine } from './open-engine.ts';
import { loadSetup } from './setup.ts';
import { Vault } from './vault.ts';

it('stops without saving when a tick throws, and leaves nobody waiting', async () => {
  const setup = loadSetup({});
  const vault = await Vault.open(setup);
  onTestFinished(() => vault.close());
  const { engine } = await openEngine(setup, vault, { fallback: { bots: 0 } });
  const realm = new LiveRealm(engine, setup, vault, pino({ enabled: false }));
  const faulted = new Promise((resolve) => realm.begin(resolve));
  await expect.poll(() => vault.load(setup), { timeout: 20_000 }).not.toBeNull();
  expect(await realm.console('spawn human Ann')).toMatchObject({ ok: true });

  engine.submit({ type: 'create', sheet: null, bot: null });
  expect(await realm.console('kill Ann')).toMatchObject({ ok: false, error: 'stopped' });
  await faulted;
  await expect(realm.end()).rejects.toThrow('the last save stands');
  expect((await vault.load(setup)).find('Ann')).toBeNull();
});
