import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { need, startedInFolder } from '../../e2e/server-support.ts';
import { startPostgres } from '../../scripts/servers.mjs';
import { loadPack } from '../content/pack/load-pack.ts';
import { folderWith } from '../content/pack/test-support.ts';
import { defaultSettings } from '../content/settings.ts';
import { SiegeScenario } from '../features/siege/test-support.ts';
import { Engine } from '../game/engine.ts';
import { Scenario } from '../game/test-support.ts';
import { DEFAULT_CLOCK } from '../sim/engine/api.ts';
import { Fenced } from './backend.ts';
import { DataFolder, FolderInUse } from './data-folder.ts';
import { hasTable, openDatabase } from './database.ts';
import { PostgresBackend } from './postgres/postgres-backend.ts';
import { SqliteBackend } from './sqlite/sqlite-backend.ts';
import { AccountStore } from './stores/account-store.ts';
import { AuditStore } from './stores/audit-store.ts';
import { appendToJournal, readJournal } from './stores/journal-store.ts';
import { OPEN_REPORTS_PER_ACCOUNT, ReportStore } from './stores/report-store.ts';
import { SanctionStore } from './stores/sanction-store.ts';
import { saveSnapshot as save, storedSnapshots, unpackSnapshot } from './stores/snapshots.ts';

const appendEntries = (journal, entries) => appendToJournal(journal, { entries });
const entriesIn = async (journal) => (await readJournal(journal)).entries;
const options = { content: loadPack(), settings: defaultSettings() };
const ann = { name: 'ann', password_hash: 'hash', game_master: 0, created_at: '2027-01-01' };

function advance(engine, ticks) {
  for (let tick = 0; tick < ticks; tick++) engine.step();
  return engine;
}

function realmOf(bots) {
  return advance(Engine.create(options, { seed: 3, clock: DEFAULT_CLOCK, bots, catalog: options.content.catalog }), 50);
}

async function openSqlite(file = join(folderWith({}), 'realm.db')) {
  const database = await openDatabase(file);
  onTestFinished(() => database.destroy());
  return { database, file };
}

let postgres = null;
let databases = 0;
afterAll(() => postgres?.stop());

/** A database of its own, on a server that the file's tests share. */
async function newBackend(context) {
  need(context, 'initdb');
  postgres ??= await startedInFolder(startPostgres);
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  await admin.query(`create database test${++databases}`).finally(() => admin.end());
  const url = postgres.url.replace(/postgres$/, `test${databases}`);
  return (holdsLease = null, realm = 'main') =>
    new PostgresBackend({ url, settings: {} }, realm, { holdsLease, onRetry() {} });
}

async function storesOf(backend) {
  const stores = await backend.open(async () => undefined);
  onTestFinished(() => Promise.all([stores.database.destroy(), stores.journal.destroy()]));
  return stores;
}

const DIALECTS = [
  ['SQLite', () => storesOf(new SqliteBackend(new DataFolder(folderWith({}))))],
  ['PostgreSQL', async (context) => storesOf((await newBackend(context))())],
];

const saveSnapshot = (database, engine) =>
  save(database, engine.beginCapture().finish(engine.coordinatorSnapshot()), {
    next_entry: 0,
    trace: 0,
    build: '',
    settings: '{}',
    run: null,
  });
const loadSnapshot = async (database) => (await unpackSnapshot((await storedSnapshots(database)).at(-1))).snapshot;
const storedHash = async (database) => Engine.restore(options, await loadSnapshot(database)).hash();

describe.each(DIALECTS)('saving in %s', (_, open) => {
  it('keeps the realm as it was when asked, though it steps on', async (context) => {
    const { database } = await open(context);
    expect(await storedSnapshots(database)).toEqual([]);
    const engine = realmOf(300);
    const hash = engine.hash();
    const { id, name, map, x, y, zen } = engine.inspect(engine.residents().at(-1).id);
    const plan = structuredClone(engine.dayPlan(id));
    const saving = saveSnapshot(database, engine);
    advance(engine, 50);
    await saving;

    expect(await storedHash(database)).toBe(hash);
    const characters = await database.selectFrom('characters').selectAll().where('bot', '=', 1).execute();
    expect(characters).toHaveLength(300);
    expect(characters.find((row) => row.id === id)).toMatchObject({ name, map, x, y, zen });
    const { date, blocks } = await database
      .selectFrom('day_plans')
      .selectAll()
      .where('character', '=', id)
      .executeTakeFirst();
    expect({ date, blocks: JSON.parse(blocks) }).toEqual(plan);
  });

  it('keeps the newest two, and the day plans of today and yesterday', async (context) => {
    const { database } = await open(context);
    const play = new Scenario({ bots: 2 });
    for (let day = 0; day < 3; day++) {
      play.send({ type: 'clock', clock: DEFAULT_CLOCK + day * 86_400_000 });
      play.wait(1);
      await saveSnapshot(database, play.engine);
    }
    expect((await storedSnapshots(database)).map(({ serial }) => serial)).toEqual([2, 3]);
    const plans = await database.selectFrom('day_plans').select('date').orderBy('date').execute();
    expect(plans.map(({ date }) => date.slice(-2))).toEqual(['05', '05', '06', '06']);
  });

  it('lists parties and their members', async (context) => {
    const { database } = await open(context);
    const play = new Scenario();
    play.party(play.human('Ann'), play.friend('Bo'));
    await saveSnapshot(database, play.engine);
    expect(await database.selectFrom('parties').selectAll().execute()).toEqual([
      { id: 1, leader: 1, bot_order: 'follow' },
    ]);
    expect(
      await database.selectFrom('party_members').select('character').where('party', '=', 1).execute(),
    ).toHaveLength(2);
  });

  it('lists guilds, the siege and its structures', async (context) => {
    const { database } = await open(context);
    const play = new SiegeScenario();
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

  it('notices a damaged snapshot', async (context) => {
    const { database } = await open(context);
    await saveSnapshot(database, realmOf(3));
    const { state } = await database.selectFrom('snapshot').select('state').executeTakeFirstOrThrow();
    state[state.length >> 1] ^= 1;
    await database.updateTable('snapshot').set({ state }).execute();
    await expect(loadSnapshot(database)).rejects.toThrow('damaged');
  });
});

describe('a SQLite file', () => {
  it('leaves the earlier save whole when the disk is full, and works again afterwards', async () => {
    const { database } = await openSqlite();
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

  it('refuses a database of a newer version', async () => {
    const { database, file } = await openSqlite();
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

describe.each(DIALECTS)('accounts in %s', (_, open) => {
  it('go to one of two who ask at once, also during a save', async (context) => {
    const { database } = await open(context);
    const store = new AccountStore(database);
    const saving = saveSnapshot(database, realmOf(3));
    expect(await Promise.all([store.add(ann), store.add({ ...ann, game_master: 1 })])).toEqual([true, false]);
    await saving;
    expect(await store.find('ann')).toEqual(ann);
    for (const name of ["ann' or '1", 'ann\0']) expect(await store.find(name)).toBeUndefined();
  });

  it('keep their twenty newest tokens, until they expire', async (context) => {
    const store = new AccountStore((await open(context)).database);
    await store.add(ann);
    for (let day = 10; day <= 30; day++)
      await store.addToken({ hash: `t${day}`, account: 'ann', expires_at: `2027-01-${day}` }, 'hash', '2027-01-01');
    expect(await store.findByToken('t10', '2027-01-01')).toBeUndefined();
    expect(await store.findByToken('t11', '2027-01-01')).toMatchObject(ann);
    expect(await store.findByToken('t11', '2027-01-11')).toBeUndefined();
  });
});

describe.each(DIALECTS)('the other records in %s', (_, open) => {
  it("number reports, hold only so many of one account's open, and close them", async (context) => {
    const reports = new ReportStore((await open(context)).database);
    const lines = [{ at: '', channel: 'whisper', text: "\0'; --" }];
    const add = (account) =>
      reports.add({ reporter: { name: 'Ann', account }, reported: { name: 'Bo', account: 'bo' }, lines });
    const numbers = await Promise.all(Array.from({ length: OPEN_REPORTS_PER_ACCOUNT }, () => add('ann')));
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
    await expect(add('ann')).rejects.toMatchObject({ code: 'too-many-reports' });
    await add('cy');
    await reports.close(2);
    expect(await reports.list('closed')).toMatchObject([{ number: 2, closedAt: expect.any(String) }]);
    expect(await reports.find(await add('ann'))).toMatchObject({ number: numbers.length + 2, lines, closedAt: null });
  });

  it('replace a sanction, number the audit log, and take a journal entry twice as once', async (context) => {
    const { database, journal } = await open(context);
    const sanctions = await SanctionStore.open(database);
    for (const until of ['2999-01-01', null]) await sanctions.impose({ account: 'ann', kind: 'ban', until });
    expect((await SanctionStore.open(database)).inForce()).toEqual([{ account: 'ann', kind: 'ban', until: null }]);

    const audit = new AuditStore(database);
    await Promise.all(
      ['a', 'b'].map((line) => audit.add({ at: '', who: '', via: '', address: null, line, outcome: 'ok' })),
    );
    expect((await audit.latest(5)).map(({ line }) => line)).toEqual(['a', 'b']);

    const entry = { entry: 2 ** 40, tick: 1, last_tick: 10, trace: 2 ** 32 - 1, inputs: '["\\u0000"]' };
    for (let time = 0; time < 2; time++) await appendEntries(journal, [entry]);
    expect(await entriesIn(journal)).toEqual([entry]);
  });
});

describe('a realm in PostgreSQL', () => {
  const entry = (number) => [{ entry: number, tick: number, last_tick: number, trace: 0, inputs: '[]' }];

  it('is refused to a second process, and shares its accounts with other realms alone', async (context) => {
    const backend = await newBackend(context);
    const first = await storesOf(backend());
    await expect(storesOf(backend())).rejects.toThrow('Another process is running the realm "main"');
    const other = await storesOf(backend(null, 'other'));
    await new AccountStore(first.database).add(ann);
    await appendEntries(first.journal, entry(1));
    expect([await new AccountStore(other.database).find('ann'), await entriesIn(other.journal)]).toEqual([ann, []]);
  });

  it('takes no write from a holder that has been replaced, though that one believes in its lease', async (context) => {
    const backend = await newBackend(context);
    const old = await storesOf(backend(() => true));
    await appendEntries(old.journal, entry(1));
    const successor = await storesOf(backend(() => true));
    // Its sessions were ended, which the first try may be the first to notice.
    for (const store of [old.database, old.journal]) await hasTable(store, 'journal').catch(() => undefined);
    await expect(appendEntries(old.journal, entry(2))).rejects.toThrow(Fenced);
    await expect(saveSnapshot(old.database, realmOf(3))).rejects.toThrow(Fenced);
    await expect(new AccountStore(old.database).add(ann)).rejects.toThrow(Fenced);
    expect(await entriesIn(successor.journal)).toEqual(entry(1));
  });

  it('takes no write once the lease has run out', async (context) => {
    let isHeld = true;
    const { journal } = await storesOf((await newBackend(context))(() => isHeld));
    isHeld = false;
    await expect(appendEntries(journal, entry(1))).rejects.toThrow('lost its lease');
  });
});
