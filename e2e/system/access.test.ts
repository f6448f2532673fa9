import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { expect, it } from 'vitest';
import { freePort } from '../../scripts/servers.mjs';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { credentials, MuClient, openMuRealm } from '../../src/mu/test-support.ts';
import { C2S, S2C } from '../../src/mu/wire/packets.ts';
import { TestClient } from '../../src/web/test-support.ts';
import { Muster } from '../cli-support.ts';
import { Cluster, PASSWORD, PATIENCE } from '../cluster-support.ts';
import { natsFor, postgresFor } from '../server-support.ts';

const TOKEN = 'a-token-of-some-length';

async function loggedIn(url, account) {
  const client = await TestClient.connect(url);
  expect(await client.ask({ type: 'login', account, password: PASSWORD })).toMatchObject({ ok: true });
  return client;
}

async function whyEnded(client) {
  await client.closed;
  return client.all('reply').findLast(({ request }) => request === null).error;
}

async function post(url, route, body, token = '') {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/observatory/api/${route}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

it('ends connections in another realm of the same database', async (context) => {
  const { url: database } = await postgresFor(context);
  const [one, other] = [await openMuRealm({ database }), await openMuRealm({ database, realm: 'other' })];
  await one.run(`account create op ${PASSWORD} gm`);
  const mu = await MuClient.join(other, 'Ann');
  const [ann, op] = [await loggedIn(other.url, 'ann'), await loggedIn(other.url, 'op')];
  await one.run('account password ann another');
  expect(await whyEnded(ann)).toBe('password-changed');
  await mu.closed;
  expect(mu.notices().at(-1)).toContain('password was changed');
  await post(one.url, 'logout', {}, op.all('account')[0].token);
  expect(await whyEnded(op)).toBe('signed-out');
});

it('tells browsers, the observatory and MU clients why PostgreSQL takes no login', async (context) => {
  const postgres = await postgresFor(context);
  const realm = await openMuRealm({ database: postgres.url });
  await realm.run(`account create op ${PASSWORD} gm`, `account create ann ${PASSWORD}`);
  const browser = await TestClient.connect(realm.url);
  const op = { account: 'op', password: PASSWORD };
  const expectRefusals = async (error) => {
    expect(await browser.ask({ type: 'login', ...op })).toMatchObject({ error });
    expect(await browser.ask({ type: 'register', account: 'bo', password: PASSWORD })).toMatchObject({ error });
    expect(await post(realm.url, 'login', op)).toMatchObject({ status: 503, error });
  };

  const admin = new pg.Client(postgres.url);
  await admin.connect();
  await admin.query(`
    create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
    create trigger no_room before insert or update on muster.accounts execute function no_room()`);
  await expectRefusals('disk-full');
  await admin.query('drop trigger no_room on muster.accounts');
  await admin.end();

  await postgres.stop('SIGINT');
  await expectRefusals('database-unreachable');
  const mu = await MuClient.connect(realm);
  expect(await mu.ask(C2S.LoginLongPassword, credentials('ann', PASSWORD), S2C.LoginResponse)).toEqual({ success: 7 });
  expect(mu.notices()).toEqual([expect.stringContaining('database cannot be reached')]);
  await postgres.start();
  expect(await browser.ask({ type: 'login', ...op })).toMatchObject({ ok: true });
});

it("guards logins and metrics behind a gateway, and says when a realm's NATS is gone", async (context) => {
  const cluster = await Cluster.start(context, ['--bots', '0', '--realm', 'main', '--realm', 'second']);
  await cluster.holder('second');
  await cluster.run(`account create op ${PASSWORD} gm`);
  await cluster.run(`account create ann ${PASSWORD}`);
  const muPort = Number((await cluster.gateways[0].process.prints(/connect to port (\d+)/))[1]);
  const mu = await MuClient.connect({ muPort });
  const logIn = (account) => mu.ask(C2S.LoginLongPassword, credentials(account, PASSWORD), S2C.LoginResponse);
  expect([await logIn('op'), await logIn('ann')]).toEqual([{ success: 5 }, { success: 1 }]);
  const ann = await loggedIn(cluster.url, 'ann');
  await cluster.run('account password ann another', 'second');
  expect(await whyEnded(ann)).toBe('password-changed');
  await mu.closed;

  const config = join(folderWith({ 'settings.yaml': `metricsToken: ${TOKEN}` }), 'settings.yaml');
  const withToken = await new Muster('gateway', '--nats', cluster.nats.url, '--port', '0', '--config', config).url();
  const shows = async (url, path, headers = {}) => {
    const [response] = await once(get(url, { path, headers }), 'response');
    return (await text(response)).includes('muster_connections');
  };
  const forwarded = { 'x-forwarded-for': '192.0.2.1' };
  for (const path of ['/metrics', '/realms/main/metrics']) {
    expect([await shows(cluster.url, path), await shows(cluster.url, path, forwarded)]).toEqual([true, false]);
    expect(await shows(withToken, path)).toBe(false);
    expect(await shows(withToken, path, { ...forwarded, authorization: `Bearer ${TOKEN}` })).toBe(true);
  }
  expect(await shows(withToken, '/observatory/api/../../metrics')).toBe(false);

  await cluster.nats.stop('SIGKILL');
  const cause = async () => (await (await fetch(`${cluster.url}/realms/main/healthz`)).json()).message;
  await expect.poll(cause, PATIENCE).toContain('NATS cannot be reached');
});

it("answers a gateway's health check before NATS is there, and when it has gone", async (context) => {
  const [nats, port] = [await natsFor(context), await freePort()];
  await nats.stop('SIGINT');
  const gateway = new Muster('gateway', '--nats', nats.url, '--port', String(port));
  const url = `http://127.0.0.1:${port}`;
  const health = async () => {
    const response = await fetch(`${url}/healthz`);
    return { status: response.status, ...(await response.json()) };
  };
  const down = { status: 503, ok: false, cause: 'NATS cannot be reached.' };
  await gateway.prints(/cannot be reached/, 'stderr');
  expect(await health()).toEqual(down);
  await expect(TestClient.connect(url)).rejects.toThrow('1013');
  for (let round = 0; round < 2; round++) {
    await nats.start();
    await expect.poll(health, PATIENCE).toEqual({ status: 200, ok: true });
    await nats.stop('SIGKILL');
    await expect.poll(health, PATIENCE).toEqual(down);
  }
  expect(await gateway.stop('SIGTERM')).toMatchObject({ status: 0 });
});
