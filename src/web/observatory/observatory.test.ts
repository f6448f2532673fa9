import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import { startRealm } from '../../server/start-realm.ts';
import { PASSWORD, TestClient } from '../test-support.ts';
import { REPORTERS } from './reporters.ts';

const PROFESSIONS = '- { id: idler, name: Idler, description: Idles., icon: bread }';

async function open(data = folderWith({}), pack = folderWith({ ...TINY_PACK, 'professions.yaml': PROFESSIONS })) {
  const realm = await startRealm({ data, pack, bots: 0, port: 0 });
  onTestFinished(() => realm.stop());
  const call = async (path, { token, body, headers } = {}) => {
    const response = await fetch(`${realm.url}/observatory/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };
  const run = async (line) => {
    const reply = await realm.console(line);
    return reply.ok ? reply.result : reply.error;
  };
  const tick = async () => (await (await fetch(`${realm.url}/healthz`)).json()).tick;
  return { realm, data, call, run, tick };
}

const noticeTo = (client, error) => client.find('reply', (reply) => reply.request === null && reply.error === error);

describe('the observatory', () => {
  it("makes the operator's account with a link that works once, and is stored nowhere", async () => {
    const { realm, data, call } = await open();
    const secret = new URL(realm.setupUrl).hash.replace('#setup=', '');
    const setUp = (account, changes) => call('setup', { body: { account, password: PASSWORD, secret, ...changes } });
    expect(await setUp('eve', { secret: 'a guess' })).toMatchObject({ status: 403, body: { error: 'bad-link' } });
    expect(await setUp('op', { password: 'x' })).toMatchObject({ status: 400, body: { error: 'short-password' } });

    const both = await Promise.all([setUp('op'), setUp('other')]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 403]);
    const { token } = both.find(({ status }) => status === 200).body;
    expect((await call('pulse', { token })).status).toBe(200);
    expect((await setUp('late')).status).toBe(403);
    const files = readdirSync(data, { withFileTypes: true }).filter((entry) => entry.isFile());
    for (const { name } of files) expect(readFileSync(join(data, name)).includes(secret)).toBe(false);

    await realm.stop();
    expect((await open(data)).realm.setupUrl).toBeNull();
  });

  it('gives nothing to nobody, to a player, to another site, or to a game master who is one no more', async () => {
    const { realm, data, call, run } = await open();
    await run(`account create op "${PASSWORD}" gm`);
    const ann = await TestClient.join(realm.url, 'Ann', 'north', 'monk');
    const logIn = (account, password = PASSWORD) => call('login', { body: { account, password } });
    const { token } = (await logIn('op')).body;
    const statuses = async (options) => {
      const answers = await Promise.all([
        ...Object.keys(REPORTERS).map((name) => call(name, options)),
        call('console', { ...options, body: { line: 'inspect Ann' } }),
      ]);
      for (const { status, body } of answers) {
        if (status !== 200) expect(Object.keys(body).filter((key) => key !== 'error')).toEqual(['message']);
      }
      return [...new Set(answers.map(({ status }) => status))];
    };

    expect(await statuses({ token })).toEqual([200]);
    expect(await statuses({})).toEqual([401]);
    expect(await statuses({ token: 'made-up' })).toEqual([401]);
    expect(await statuses({ token: (await ann.find('account')).token })).toEqual([403]);
    expect(await statuses({ token, headers: { origin: 'https://elsewhere.example' } })).toEqual([403]);
    expect(await logIn('ann')).toMatchObject({ status: 403, body: { error: 'not-a-game-master' } });
    expect((await logIn('op', 'wrong')).status).toBe(401);
    expect((await call('history?span=year', { token })).status).toBe(400);
    const secret = new URL(realm.setupUrl).hash.replace('#setup=', '');
    expect((await call('setup', { body: { account: 'eve', password: PASSWORD, secret } })).status).toBe(403);

    expect([await run('ban op'), await run('ban op 1h')]).toEqual(['last-game-master', 'last-game-master']);
    await run(`account create deputy "${PASSWORD}" gm`);
    expect(await Promise.all([run('ban op'), run('ban deputy')])).toMatchObject([{ kind: 'ban' }, 'last-game-master']);
    expect(await statuses({ token })).toEqual([403]);
    await run('unban op');
    const database = new Sqlite(join(data, 'realm.db'));
    onTestFinished(() => void database.close());
    database.exec('update accounts set game_master = 0');
    expect(await statuses({ token })).toEqual([403]);
    database.exec("update accounts set game_master = 1 where name = 'op'");
    await call('logout', { token, body: {} });
    expect(await statuses({ token })).toEqual([401]);
  });
});

describe("a game master's lines", () => {
  it('kick, mute and ban an account, tell its player, and outlast a restart', async () => {
    const { realm, data, run } = await open();
    const ann = await TestClient.join(realm.url, 'Ann', 'north', 'monk');
    const { token, characters } = ann.all('account').at(-1);
    const enter = { type: 'enter', character: characters[0].id };
    await run('kick Ann');
    await noticeTo(ann, 'kicked');
    expect(await run('inspect Ann')).toMatchObject({ online: false });
    expect(await ann.ask(enter)).toMatchObject({ ok: true });

    await run('mute Ann 1h');
    expect((await noticeTo(ann, 'muted')).message).toMatch(/^A game master has muted this account until .* UTC\.$/);
    const chat = { type: 'command', command: { type: 'chat', channel: 'world', to: null, say: 'Hello' } };
    expect(await ann.ask(chat)).toMatchObject({ error: 'muted' });
    await run('ban Ann');
    await noticeTo(ann, 'banned');
    expect(await run('inspect Ann')).toMatchObject({ online: false });
    expect(await ann.ask(enter)).toMatchObject({ error: 'banned' });
    expect([await run('ban Nobody'), await run('mute Ann 0s')]).toEqual(['unknown-account', 'out-of-range']);

    await realm.stop();
    const later = await open(data);
    const again = await TestClient.connect(later.realm.url);
    expect(await again.ask({ type: 'resume', token })).toMatchObject({ error: 'banned' });
    expect(await again.ask({ type: 'login', account: 'ann', password: PASSWORD })).toMatchObject({ error: 'banned' });
    expect([await later.run('unban account=ANN'), await later.run('unban ann')]).toEqual([{}, 'not-banned']);
    await again.ask({ type: 'resume', token });
    await again.ask(enter);
    await again.next('frame');
    expect(await again.type('Hello')).toMatchObject({ error: 'muted' });
    await later.run('mute Ann 0.01s');
    await again.next('frame');
    await again.next('frame');
    expect(await again.type('Hello')).toMatchObject({ ok: true });
  });

  it('pause a realm, which still answers lines and logins, and stops when told to', async () => {
    const { realm, run, tick } = await open();
    const rests = async () => {
      const before = await tick();
      await new Promise((resolve) => setTimeout(resolve, 60));
      return (await tick()) === before;
    };
    expect([await run('speed 0'), await run('speed 20')]).toEqual(['out-of-range', { speed: 20 }]);
    await expect.poll(rests).toBe(false);
    await run('pause');
    await expect.poll(rests).toBe(true);

    const ann = await TestClient.join(realm.url, 'Ann', 'north', 'monk');
    await noticeTo(ann, 'paused');
    expect(await run('bots 2')).toEqual({ bots: 2 });
    await expect.poll(rests).toBe(true);
    const pausedAt = await tick();
    expect(await ann.type('/sit')).toMatchObject({ error: 'paused' });
    expect(await tick()).toBe(pausedAt);

    await run('resume');
    expect(await ann.type('/sit')).toMatchObject({ ok: true });
    await run('pause');
    await realm.stop();
    expect(await ann.find('left')).toMatchObject({ reason: 'shutdown' });
  });
});

it('shows how bots took public lines, and the commonest that none understood, but no private ones', async () => {
  const { realm, call, run } = await open(folderWith({}), 'default');
  for (const line of ['account create op secret gm', 'spawn human Ann', 'spawn bot Bo intent=rest']) await run(line);
  for (const line of [
    '/whisper Bo secret squirrel',
    '/whisper Bo how much is ale',
    '/say Purple monkey!',
    '/say purple monkey',
    '/say Bo, how much is bread?',
  ])
    await run(`as Ann ${line}`);
  const { token } = (await call('login', { body: { account: 'op', password: 'secret' } })).body;
  await expect
    .poll(async () => (await call('talk', { token })).body.answers, { timeout: 20_000 })
    .toMatchObject([
      {
        event: {
          actor: 'Bo',
          meaning: 'ask-price',
          slots: { item: 'bread' },
          reason: expect.stringContaining('prices'),
        },
      },
    ]);
  expect((await call('talk', { token })).body.missed).toEqual([{ text: 'Purple monkey!', count: 2 }]);
  expect(JSON.stringify((await call('events', { token })).body)).not.toMatch(/squirrel|ale/i);
  expect((await realm.console('understand "wts 20 copper ore 5k each"')).result).toEqual({
    meaning: 'sell',
    item: 'ore-1',
    count: 20,
    price: 5000,
  });
});
