import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import { DAY_MS } from '../../kernel/time.ts';
import { AUDIT_ENTRIES_KEPT } from '../../storage/stores/audit-store.ts';
import { PASSWORD, TestClient } from '../../web/test-support.ts';
import { askRealm } from '../console-socket/ask-realm.ts';
import { startRealm } from '../start-realm.ts';
import { GUESSES_FROM_ONE } from './guess-throttle.ts';

async function open(settings = '{}', data = folderWith({})) {
  const config = join(folderWith({ 'settings.yaml': settings }), 'settings.yaml');
  const realm = await startRealm({ data, config, pack: folderWith(TINY_PACK), bots: 0, port: 0 });
  onTestFinished(() => realm.stop());
  await realm.console('speed 5');
  const connect = (address = '192.0.2.1') => TestClient.connect(realm.url, { 'x-forwarded-for': address });
  const attempt = async (message, address?) => (await (await connect(address)).ask(message)).error ?? 'ok';
  const post = async (path, body, token = '') => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const options = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await fetch(`${realm.url}/observatory/api/${path}`, options)).json();
  };
  const sql = (query) => {
    const database = new Sqlite(join(data, 'realm.db'));
    const statement = database.prepare(query);
    const rows = statement.reader ? statement.pluck().all() : statement.run();
    database.close();
    return rows;
  };
  return { realm, data, connect, attempt, post, sql };
}

const login = (account, password) => ({ type: 'login', account, password });
const tokenOf = (client) => client.all('account').at(-1).token;
const noticesOf = (client) => client.all('reply').flatMap(({ request, error }) => (request === null && error) || []);

describe('passwords', () => {
  it("are changed by their owner or the operator, which ends the account's other logins", async () => {
    const { realm, connect, attempt } = await open();
    const playing = await TestClient.join(realm.url, 'Ann', 'north', 'monk');
    const stolen = tokenOf(playing);
    const ann = await connect();
    const change = async (password, replacement) => (await ann.ask({ type: 'password', password, replacement })).error;
    expect(await change(PASSWORD, 'second one')).toBe('not-logged-in');
    await ann.ask({ type: 'resume', token: stolen });
    expect(await change('a guess', 'second one')).toBe('wrong-password');
    expect(await change(PASSWORD, 'short')).toBe('short-password');
    expect(await playing.type('still here')).toMatchObject({ ok: true });

    expect(await change(PASSWORD, 'second one')).toBeUndefined();
    await playing.closed;
    expect([noticesOf(playing), noticesOf(ann)]).toEqual([['password-changed'], []]);
    expect((await realm.console('inspect Ann')).result.online).toBe(false);
    expect(await attempt({ type: 'resume', token: stolen })).toBe('bad-token');
    expect(await attempt({ type: 'resume', token: tokenOf(ann) })).toBe('ok');

    expect(await realm.console('account password ANN third')).toMatchObject({ line: 'account password ANN ********' });
    await ann.closed;
    expect(await attempt({ type: 'resume', token: tokenOf(ann) })).toBe('bad-token');
    const attempts = [attempt(login('ann', 'second one')), attempt(login('ann', 'third'))];
    expect(await Promise.all(attempts)).toEqual(['wrong-password', 'ok']);
  });

  it('cannot be guessed for long, and the guesser does not lock the owner out', async () => {
    const { realm, attempt } = await open();
    await realm.console('account create ann right');
    const guesses = Array.from({ length: GUESSES_FROM_ONE.burst }, (_, n) => attempt(login('Ann', `guess ${n}`)));
    expect(new Set(await Promise.all(guesses))).toEqual(new Set(['wrong-password']));
    expect(await attempt(login('ann', 'right'))).toBe('too-many-guesses');
    expect(await attempt(login('ann', 'right'), '192.0.2.2')).toBe('ok');
  });

  it('cost as much for an unknown account, and are refused while too many wait', async () => {
    const { realm, connect } = await open('limits: { passwordsWaiting: 1 }');
    await realm.console('account create ann right');
    const [one, other] = [await connect(), await connect()];
    const costOf = async (account) => {
      const before = process.cpuUsage();
      const { error, message } = await one.ask(login(account, 'wrong'));
      return { answer: [error, message], micros: process.cpuUsage(before).user };
    };
    const [known, unknown] = [await costOf('ann'), await costOf('nobody')];
    expect(unknown.answer).toEqual(known.answer);
    expect(unknown.micros).toBeGreaterThan(known.micros / 3);

    const replies = await Promise.all([one, other].map((client) => client.ask(login('ann', 'right'))));
    expect(replies.map(({ error }) => error ?? 'ok').sort()).toEqual(['ok', 'too-busy']);
  });
});

it('ends a login when its player logs out or its time is over, and forgets it', async () => {
  const before = await open();
  const ann = await before.connect();
  await ann.ask({ type: 'register', account: 'ann', password: PASSWORD });
  const token = tokenOf(ann);
  const [sameLogin, otherLogin] = [await before.connect(), await before.connect()];
  await sameLogin.ask({ type: 'resume', token });
  await otherLogin.ask(login('ann', PASSWORD));
  await ann.ask({ type: 'logout' });
  await sameLogin.closed;
  expect([noticesOf(sameLogin), noticesOf(otherLogin)]).toEqual([['signed-out'], []]);
  expect((await ann.ask({ type: 'enter', character: 1 })).error).toBe('not-logged-in');
  expect(await before.attempt({ type: 'resume', token })).toBe('bad-token');
  await before.realm.stop();

  const { attempt, sql } = await open('sessionDays: 2', before.data);
  const resume = { type: 'resume', token: tokenOf(otherLogin) };
  const daysLeft = () =>
    sql('select expires_at from tokens').map((at) => Math.round((Date.parse(at) - Date.now()) / DAY_MS));
  expect([daysLeft(), await attempt(resume)]).toEqual([[2], 'ok']);
  sql("update tokens set expires_at = '2020-01-01T00:00:00.000Z'");
  expect(await attempt(resume)).toBe('bad-token');
  await attempt(login('ann', PASSWORD));
  expect(daysLeft()).toEqual([2]);
});

describe('an open connection', () => {
  async function withGameMaster(settings?) {
    const opened = await open(settings);
    await opened.realm.console('account create op secret gm');
    const { result } = await opened.realm.console('spawn human Boss account=op');
    const [boss, other] = [await opened.connect(), await opened.connect()];
    await other.ask(login('op', 'secret'));
    await boss.ask(login('op', 'secret'));
    await boss.ask({ type: 'enter', character: result.id });
    expect(await boss.type('.help')).toMatchObject({ ok: true });
    return { ...opened, boss, other };
  }

  it("loses the console at the observatory's logout, and ends", async () => {
    const { realm, post, boss, other } = await withGameMaster();
    expect(Object.keys(boss.all('account')[0]).sort()).toEqual([
      'account',
      'characters',
      'gameMaster',
      'token',
      'type',
    ]);
    await post('logout', {}, tokenOf(boss));
    void boss.type('.account create eve secret gm');
    await boss.closed;
    expect([noticesOf(boss), noticesOf(other)]).toEqual([['signed-out'], []]);
    expect((await realm.console('inspect Boss')).result.online).toBe(false);
    expect(await realm.console('account create eve secret')).toMatchObject({ ok: true });
  });

  it('ends when its token expires', async () => {
    const { connect } = await open('sessionDays: 0.00001');
    const ann = await connect();
    await ann.ask({ type: 'register', account: 'ann', password: PASSWORD });
    await ann.closed;
    expect(noticesOf(ann)).toEqual(['bad-token']);
  });

  it('stays while the database cannot be read, but without the console', async () => {
    const { sql, boss } = await withGameMaster();
    sql('alter table tokens rename to away');
    expect((await boss.type('.help')).error).toBe('database-failed');
    await sleep(2500);
    sql('alter table away rename to tokens');
    expect(await boss.type('.help')).toMatchObject({ ok: true });
    sql('delete from tokens');
    await boss.closed;
  });
});

it("counts no wrong guess, and keeps the setup link, when the failure is the database's", async () => {
  const { realm, attempt, post, sql } = await open();
  await realm.console('account create ann right');
  const setup = { account: 'op', password: PASSWORD, secret: new URL(realm.setupUrl).hash.replace('#setup=', '') };
  sql('alter table accounts rename to away');
  for (let tries = 0; tries <= GUESSES_FROM_ONE.burst; tries++)
    expect(await attempt(login('ann', 'right'))).toBe('database-failed');
  expect(await post('setup', setup)).toMatchObject({ error: 'database-failed' });
  sql('alter table away rename to accounts');
  expect(await attempt(login('ann', 'right'))).toBe('ok');
  expect(await post('setup', setup)).toMatchObject({ account: 'op' });
});

it('lets only the operator make accounts while registration is closed', async () => {
  const { realm, connect, attempt, post } = await open('registration: closed');
  expect((await (await connect()).find('welcome')).registration).toBe('closed');
  expect(await attempt({ type: 'register', account: 'eve', password: PASSWORD })).toBe('registration-closed');
  const secret = new URL(realm.setupUrl).hash.replace('#setup=', '');
  expect(await post('setup', { account: 'op', password: PASSWORD, secret })).toMatchObject({ account: 'op' });
  expect(await realm.console('account create ann x')).toMatchObject({ ok: true });
});

it('keeps an audit log of every way to the console, within bounds and without passwords', async () => {
  const { realm, data, connect, post, sql } = await open();
  await realm.console('account create op "first secret" gm', 'terminal');
  const { result } = await askRealm(data, 'spawn human Boss account=op');
  const boss = await connect('192.0.2.9');
  await boss.ask(login('op', 'first secret'));
  await boss.ask({ type: 'enter', character: result.id });
  await boss.type('.kill Nobody\n\u001b[2Jforged');
  const refusal = await post('console', { line: 'account password op second secret' }, tokenOf(boss));
  await realm.console('acount password op third-secret');
  sql('update accounts set game_master = 0');
  expect((await boss.type('.kill Boss')).error).toBe('not-a-game-master');

  const { text } = (await realm.console('audit 5')).result;
  expect(text.replace(/^\d{4}-\S+Z /gm, '').split('\n')).toEqual([
    '(owner) (terminal) ok: account create op ******** gm',
    '(owner) (socket) ok: spawn human Boss account=op',
    'op (chat, 192.0.2.9) bad-line: kill Nobody\\u{a}\\u{1b}[2Jforged',
    'op (observatory, 127.0.0.1) bad-line: account password op ********',
    '(owner) (program) bad-line: acount …',
  ]);
  expect(refusal).toEqual({ ok: false, text: expect.not.stringContaining('secret') });

  sql(`insert into audit values (${AUDIT_ENTRIES_KEPT}, '', '', '', null, '', 'ok')`);
  await realm.console('help');
  expect(sql('select min(number) from audit')).toEqual([2]);
  await realm.stop();
  expect(readFileSync(join(data, 'realm.db'), 'latin1')).not.toMatch(/(first|second|third).secret/);
});

it.skipIf(process.platform === 'win32')(
  "keeps the realm's files from other users, also in an open folder",
  async () => {
    const data = folderWith({ 'realm.db': '' });
    chmodSync(data, 0o755);
    chmodSync(join(data, 'realm.db'), 0o666);
    await open('{}', data);
    const names = readdirSync(data);
    expect(names).toEqual(expect.arrayContaining(['realm.db-wal', 'journal.db', 'console.sock']));
    expect(names.filter((name) => statSync(join(data, name)).mode & 0o077)).toEqual(['catalog.yaml']);
  },
);
