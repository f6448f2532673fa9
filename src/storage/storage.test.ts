import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { folderWith } from '../content/pack/test-support.ts';
import { defaultSettings } from '../content/settings.ts';
import { DEFAULT_CLOCK } from '../engine/api.ts';
import { Engine } from '../engine/engine.ts';
import { Rehearsal } from '../engine/test-support.ts';
import { SiegeRehearsal } from '../zone/castle/test-support.ts';
import { AccountStore } from './account-store.ts';
import { DataFolder, FolderInUse } from './data-folder.ts';
import { openDatabase } from './database.ts';
import { saveSnapshot as save, storedSnapshots, unpackSnapshot } from './snapshots.ts';

const options = { content: loadPack(), settings: defaultSettings() };
const ann = { name: 'ann', password_hash: 'hash', game_master: 0, created_at: '2027-01-01' };

function advance(engine, ticks) {
  for (let tick = 0; tick < ticks; tick++) engine.step();
  return engine;
}

function realmOf(bots) {
  return advance(Engine.create(options, { seed: 3, clock: DEFAULT_CLOCK, bots, catalog: options.content.catalog }), 50);
}

async function open(file = join(folderWith({}), 'realm.db')) {
  const database = await openDatabase(file);
  onTestFinished(() => database.destroy());
  return { database, file };
}

const saveSnapshot = (database, engine) =>
  save(
    database,
    engine.beginCapture().finish(engine.officeSnapshot()),
    { next_entry: 0, trace: 0, build: '', settings: '{}' },
    false,
  );
const loadSnapshot = async (database) => unpackSnapshot((await storedSnapshots(database)).at(-1));
const storedHash = async (database) => Engine.restore(options, await loadSnapshot(database)).hash();

describe('saving', () => {
  it('keeps the realm as it was when asked, though it steps on', async () => {
    const { database, file } = await open();
    expect(await storedSnapshots(database)).toEqual([]);
    const engine = realmOf(300);
    const hash = engine.hash();
    const { id, name, map, x, y, zen } = engine.inspect(engine.residents().at(-1).id);
    const plan = structuredClone(engine.dayPlan(id));
    const saving = saveSnapshot(database, engine);
    advance(engine, 50);
    await saving;
    await database.destroy();

    expect(await storedHash((await open(file)).database)).toBe(hash);
    const reader = new Sqlite(file, { readonly: true });
    onTestFinished(() => void reader.close());
    expect(reader.prepare('select count(*) from characters where bot').pluck().get()).toBe(300);
    expect(reader.prepare('select * from characters where id = ?').get(id)).toMatchObject({ name, map, x, y, zen });
    const { date, blocks } = reader.prepare('select * from day_plans where character = ?').get(id);
    expect({ date, blocks: JSON.parse(blocks) }).toEqual(plan);
  });

  it('keeps the newest two, and the day plans of today and yesterday', async () => {
    const { database } = await open();
    const play = new Rehearsal({ bots: 2 });
    for (let day = 0; day < 3; day++) {
      play.send({ type: 'clock', clock: DEFAULT_CLOCK + day * 86_400_000 });
      play.wait(1);
      await saveSnapshot(database, play.engine);
    }
    expect((await storedSnapshots(database)).map(({ serial }) => serial)).toEqual([2, 3]);
    const plans = await database.selectFrom('day_plans').select('date').orderBy('date').execute();
    expect(plans.map(({ date }) => date.slice(-2))).toEqual(['05', '05', '06', '06']);
  });

  it('lists parties and their members', async () => {
    const { database } = await open();
    const play = new Rehearsal();
    play.party(play.human('Ann'), play.friend('Bo'));
    await saveSnapshot(database, play.engine);
    expect(await database.selectFrom('parties').selectAll().execute()).toEqual([
      { id: 1, leader: 1, bot_order: 'follow' },
    ]);
    expect(
      await database.selectFrom('party_members').select('character').where('party', '=', 1).execute(),
    ).toHaveLength(2);
  });

  it('lists guilds, the siege and its structures', async () => {
    const { database } = await open();
    const play = new SiegeRehearsal();
    play.type(play.lord({ zen: 70 }), '/guild deposit 70');
    play.damage('statue', 2, 1);
    await saveSnapshot(database, play.engine);
    const rows = (table) => database.selectFrom(table).selectAll().execute();
    expect(await rows('guilds')).toMatchObject([{ name: 'Keep', zen: 70, side: 'Defense', marks: null }]);
    expect(await rows('guild_members')).toEqual([{ character: 1, guild: 1, rank: 'master' }]);
    expect(await rows('siege')).toMatchObject([{ state: 'Ready', owner: 1 }]);
    expect(await rows('structures')).toContainEqual(
      expect.objectContaining({ kind: 'statue', number: 2, health: 1_499_999 }),
    );
  });

  it('leaves the earlier save whole when the disk is full, and works again afterwards', async () => {
    const { database } = await open();
    const small = realmOf(3);
    const large = realmOf(300);
    await saveSnapshot(database, small);
    await sql`pragma max_page_count = 1`.execute(database);
    await expect(saveSnapshot(database, large)).rejects.toThrow('full');
    expect(await storedHash(database)).toBe(small.hash());
    expect(await database.selectFrom('characters').select('id').execute()).toHaveLength(3);

    await sql`pragma max_page_count = 100000`.execute(database);
    await saveSnapshot(database, large);
    expect(await storedHash(database)).toBe(large.hash());
  });

  it('notices a damaged snapshot', async () => {
    const { database } = await open();
    await saveSnapshot(database, realmOf(3));
    const { state } = await database.selectFrom('snapshot').select('state').executeTakeFirstOrThrow();
    state[state.length >> 1] ^= 1;
    await database.updateTable('snapshot').set({ state }).execute();
    await expect(loadSnapshot(database)).rejects.toThrow('damaged');
  });
});

describe('opening', () => {
  it('refuses a database of a newer version', async () => {
    const { database, file } = await open();
    await sql`insert into kysely_migration values ('999-future', '2099-01-01T00:00:00Z')`.execute(database);
    await expect(openDatabase(file)).rejects.toThrow('newer version');
  });

  it('leaves a file that is no database alone', async () => {
    const file = join(folderWith({}), 'realm.db');
    writeFileSync(file, 'Dear diary, '.repeat(100));
    await expect(openDatabase(file)).rejects.toThrow('not a database');
    expect(readFileSync(file, 'utf8')).toBe('Dear diary, '.repeat(100));
  });

  it('gives a folder to one realm at a time, and its console only while that runs', () => {
    const dir = join(folderWith({}), 'new', 'realm');
    const [first, second] = [new DataFolder(dir), new DataFolder(dir)];
    const address = { pipe: 'muster-console', token: 'secret' };
    first.claim();
    first.publishConsole(address);
    expect(() => second.claim()).toThrow(FolderInUse);
    second.release();
    expect(second.findConsole()).toEqual(address);

    first.release();
    first.publishConsole(address);
    expect(second.findConsole()).toBeNull();
    second.claim();
    second.release();
  });
});

describe('accounts', () => {
  it('go to one of two who ask at once, also during a save', async () => {
    const { database } = await open();
    const store = new AccountStore(database);
    const saving = saveSnapshot(database, realmOf(3));
    expect(await Promise.all([store.add(ann), store.add({ ...ann, game_master: 1 })])).toEqual([true, false]);
    await saving;
    expect(await store.find('ann')).toEqual(ann);
    expect(await store.find("ann' or '1")).toBeUndefined();
  });

  it('keep their twenty newest tokens, until they expire', async () => {
    const store = new AccountStore((await open()).database);
    await store.add(ann);
    for (let day = 10; day <= 30; day++)
      await store.addToken({ hash: `t${day}`, account: 'ann', expires_at: `2027-01-${day}` }, 'hash', '2027-01-01');
    expect(await store.findByToken('t10', '2027-01-01')).toBeUndefined();
    expect(await store.findByToken('t11', '2027-01-01')).toEqual(ann);
    expect(await store.findByToken('t11', '2027-01-11')).toBeUndefined();
  });
});
