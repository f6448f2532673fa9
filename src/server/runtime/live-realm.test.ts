import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import { RealmStore } from '../persistence/realm-store.ts';
import { SHEET } from '../persistence/test-support.ts';
import { loadSetup } from '../setup.ts';
import { Lateness } from './lateness.ts';
import { LiveRealm } from './live-realm.ts';
import { openEngine } from './open-engine.ts';
import { startThreadPool } from './start-host-pool.ts';

async function live() {
  const setup = await loadSetup({ data: folderWith({}), pack: folderWith(TINY_PACK) });
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const realmStore = await RealmStore.open(setup, log);
  const { engine } = await openEngine(setup, realmStore, { fallback: { bots: 0 } });
  await realmStore.begin(engine);
  const realm = new LiveRealm(engine, setup, realmStore, await startThreadPool({}, setup), log);
  const faulted = new Promise((resolve) => realm.begin(resolve));
  onTestFinished(() =>
    realm
      .end()
      .catch(() => undefined)
      .finally(() => realmStore.close()),
  );
  return { setup, realmStore, engine, realm, faulted, logged };
}

it('stops when a tick throws, leaves nobody waiting, and comes back as it was before that tick', async () => {
  const { setup, realmStore, realm, faulted } = await live();
  expect(await realm.console('spawn human Ann', 'program')).toMatchObject({ ok: true });
  // A bug that the replay meets as well
  setup.content.factions.has = (id) => {
    if (id === 'cursed') throw new Error('A bug');
    return setup.content.factions.get(id) !== undefined;
  };
  const sheet = { ...SHEET, name: 'Bo', faction: 'cursed', account: null };
  await expect(realm.sessionManager.host.realm.demand({ type: 'create', sheet, bot: null })).rejects.toMatchObject({
    code: 'stopped',
  });
  await faulted;
  await expect(realm.end()).rejects.toThrow('stands as it was before it');
  expect((await realmStore.load(setup)).find('Ann')).toMatchObject({ online: true });
});

it('stands still while its journal cannot be written, says so, and goes on afterwards', async () => {
  const { setup, engine, realm, logged } = await live();
  const journal = new Sqlite(setup.folder.journal);
  onTestFinished(() => void journal.close());
  journal.exec('alter table journal rename to mislaid');
  const pending = realm.console('spawn human Ann', 'program');
  await expect.poll(() => realm.health().ok).toBe(false);
  const { tick } = engine;
  expect(await realm.console('spawn human Bo', 'program')).toMatchObject({ ok: false, error: 'stalled' });
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect([engine.tick, engine.find('Ann')]).toEqual([tick, null]);
  expect(logged).toEqual([expect.stringContaining('The journal cannot be written')]);

  journal.exec('alter table mislaid rename to journal');
  expect(await pending).toMatchObject({ ok: true });
  expect(realm.health().ok).toBe(true);
});

it('stops when told to, also while its journal cannot be written', async () => {
  const { setup, realm, realmStore } = await live();
  await realm.console('spawn human Ann', 'program');
  new Sqlite(setup.folder.journal).exec('alter table journal rename to mislaid').close();
  await expect.poll(() => realm.health().ok, { timeout: 10_000 }).toBe(false);
  await expect(realm.end()).rejects.toThrow('The last save failed');
  expect((await realmStore.load(setup)).find('Ann')).not.toBeNull();
});

it('falls behind and says so when it is held up, and skips no tick', async () => {
  const { engine, realm, logged } = await live();
  const [tick, clock] = [engine.tick, engine.clock];
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1300);
  await expect.poll(() => realm.health().late).toBe(true);
  expect(logged).toEqual([expect.stringContaining('slower than real time')]);
  expect(engine.clock - clock).toBe((engine.tick - tick) * 100);
  expect(await realm.metrics.registry.metrics()).toMatch(/muster_lost_seconds (?!0\n)/);
});

it('tells players of lateness once, and the operator once a minute', () => {
  const lateness = new Lateness();
  expect([0, 59_999, 60_000, 120_000].map((now) => lateness.slip(5, now))).toEqual([
    'everyone',
    'nobody',
    'operator',
    'everyone',
  ]);
  expect([lateness.isLate(179_999), lateness.isLate(180_000), lateness.lostMs]).toEqual([true, false, 20]);
});
