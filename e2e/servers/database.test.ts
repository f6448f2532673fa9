import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { createRealm } from '../../dist/index.js';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { TINY_PACK } from '../../src/content/pack/tiny-test-support.ts';
import { PASSWORD, TestClient } from '../../src/web/test-support.ts';
import { Muster, muster, Program } from '../cli-support.ts';
import { query } from '../headless-support.ts';
import { relayTo } from '../relay-support.ts';
import { natsFor, need, postgresFor } from '../server-support.ts';

async function hashOf(options) {
  const realm = await createRealm(options);
  const hash = realm.hash();
  await realm.close();
  return hash;
}

it('moves a realm from SQLite to PostgreSQL and back, with its accounts', async (context) => {
  const { url } = await postgresFor(context);
  const [home, middle, back] = [folderWith({}), folderWith({}), folderWith({})];
  const [there, hither] = [join(middle, 'there.bak'), join(middle, 'hither.bak')];
  const realm = await createRealm({ data: home, bots: 50 });
  await realm.console('account create ann secret');
  realm.step(300);
  await realm.save();
  await realm.close();

  expect(await muster('backup', there, '--data', home)).toMatchObject({ status: 0 });
  expect(await muster('restore', there, '--data', middle, '--database', url)).toMatchObject({ status: 0 });
  expect(await hashOf({ database: url })).toBe(realm.hash());
  const running = new Muster('start', '--data', middle, '--database', url, '--port', '0');
  await running.url();
  expect(await muster('console', 'spawn human Bo zen=77', '--data', middle)).toMatchObject({ status: 0 });
  expect(await muster('restore', there, '--data', back, '--database', url)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another process is running'),
  });
  expect(await muster('backup', hither, '--data', middle, '--database', url)).toMatchObject({ status: 0 });
  expect(await muster('restore', hither, '--data', back)).toMatchObject({ status: 0 });
  const returned = await createRealm({ data: back });
  expect(returned.inspect('Bo')).toMatchObject({ zen: 77 });
  expect(await returned.console('account create ann other')).toMatchObject({ error: 'account-taken' });
  await returned.close();

  // Another Ann must not come into this one's characters.
  const stranger = await createRealm({ data: folderWith({}), bots: 0, database: url, realm: 'second' });
  await stranger.console('account create cy secret');
  await stranger.close();
  const again = await createRealm({ data: home });
  await again.console('account create cy different');
  await again.close();
  await muster('backup', there, '--data', home);
  expect(await muster('restore', there, '--data', back, '--database', url, '--realm', 'third')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/other accounts with these names.*: cy/),
  });
});

it('leaves no stale realm to be run after a move, and lifts no ban in a restore', async (context) => {
  const { url } = await postgresFor(context);
  const [data, file] = [folderWith({}), join(folderWith({}), 'realm.bak')];
  const realm = await createRealm({ data, bots: 0 });
  await realm.console('account create ann secret');
  await realm.save();
  await realm.close();
  await muster('backup', file, '--data', data);
  const database = url.replace('@', ':hush@');
  await muster('restore', file, '--data', data, '--database', database);
  const refusal = /was last used for the realm "main" in postgres.*Add its --database/;
  await expect(createRealm({ data })).rejects.toThrow(refusal);
  expect((await muster('backup', file, '--data', data)).stderr).toMatch(refusal);
  expect(readFileSync(join(data, 'in-postgresql.txt'), 'utf8')).not.toContain('hush');

  const moved = await createRealm({ data, database });
  expect(await moved.console('ban ann')).toMatchObject({ ok: true });
  await moved.save();
  await moved.close();
  expect((await muster('restore', file, '--data', data, '--database', database)).stdout).toContain('stay as they were');
  await muster('backup', file, '--data', data, '--database', database);
  await muster('restore', file, '--data', data);
  await hashOf({ data });
  expect(query(data, "select account from sanctions where kind = 'ban'")).toBe('ann');
});

it('backs a realm in PostgreSQL up before a change, also without a data folder', async (context) => {
  const [{ url }, cwd] = [await postgresFor(context), folderWith({})];
  const call = [resolve('dist/muster.js'), 'simulate', '--for', '1s', '--bots', '3', '--database', url];
  for (const pack of [folderWith(TINY_PACK), 'default'])
    expect((await new Program(process.execPath, [...call, '--pack', pack], cwd).ended).status).toBe(0);
  expect(readdirSync(join(cwd, 'muster-main/backups'))).toEqual([expect.stringMatching(/^before-pack-change/)]);
});

it('names the nodes that have other settings', async (context) => {
  const [nats, postgres] = [await natsFor(context), await postgresFor(context)];
  const flags = ['--bots', '0', '--nats', nats.url, '--database', postgres.url];
  await new Muster('node', '--name', 'east', ...flags).prints(/is ready/);
  const west = new Muster('node', '--data', folderWith({ 'settings.yaml': 'language: de' }), ...flags);
  await west.prints(/"nodes":\["east"\].*other settings/, 'stderr');
});

it('waits for servers that are not there yet, and says so without their passwords', async (context) => {
  const [nats, postgres] = [await natsFor(context), await postgresFor(context)];
  await Promise.all([nats.stop('SIGINT'), postgres.stop('SIGINT')]);
  const node = new Muster(
    'node',
    '--bots',
    '0',
    '--nats',
    nats.url.replace('//', '//ann:hush@'),
    '--database',
    postgres.url.replace('@', ':hush@'),
  );
  await node.prints(/NATS at nats:..127.0.0.1:\d+ cannot be reached. Trying again/, 'stderr');
  await nats.start();
  await node.prints(/PostgreSQL does not answer for the realm/, 'stderr');
  await postgres.start();
  await node.prints(/holds the realm main/);
  expect(await node.stop('SIGTERM')).toMatchObject({ status: 0, stderr: expect.not.stringContaining('hush') });
});

it('takes credentials and TLS for both servers from the settings, and stores none of them', async (context) => {
  const folder = folderWith({
    'settings.yaml':
      'nats: { user: ann, password: hush, tls: { caFile: cert.pem } }\npostgres: { password: hush, tls: { caFile: cert.pem } }',
    'wrong.yaml': 'nats: { user: ann, password: guess, tls: { caFile: cert.pem } }\npostgres: { password: hush }',
  });
  const [cert, key, right, wrong] = ['cert.pem', 'key.pem', 'settings.yaml', 'wrong.yaml'].map((name) =>
    join(folder, name),
  );
  const names = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost'];
  execFileSync(
    need(context, 'openssl'),
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...names],
    { stdio: 'ignore' },
  );
  const nats = await natsFor(context, ['--user', 'ann', '--pass', 'hush', '--tls', '--tlscert', cert, '--tlskey', key]);
  const postgres = await postgresFor(context, (data, owner) => {
    for (const [from, name] of [
      [cert, 'server.crt'],
      [key, 'server.key'],
    ]) {
      copyFileSync(from, join(data, name));
      chmodSync(join(data, name), 0o600);
      if (owner.uid) chownSync(join(data, name), owner.uid, owner.gid);
    }
    appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
    execFileSync(need(context, 'postgres'), ['--single', '-D', data, 'postgres'], {
      input: "alter role muster password 'hush'\n",
      cwd: '/',
      ...owner,
    });
  });

  const node = new Muster('node', '--bots', '0', '--nats', nats.url, '--database', postgres.url, '--config', right);
  await node.prints(/holds the realm main/);
  await expect
    .poll(async () => (await muster('console', 'save', '--nats', nats.url, '--config', right)).status, {
      timeout: 30_000,
    })
    .toBe(0);
  expect(await muster('console', 'save', '--nats', nats.url, '--config', wrong)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('refuses the credentials'),
  });
  const file = join(folder, 'realm.bak');
  expect(await muster('backup', file, '--database', postgres.url, '--config', wrong)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no encryption'),
  });
  expect(await muster('backup', file, '--database', postgres.url, '--config', right)).toMatchObject({ status: 0 });
  expect(readFileSync(file).includes('hush')).toBe(false);
});

it.for([
  ['running', 'before'],
  ['paused', 'after'],
])('a %s realm outlasts a PostgreSQL that hangs, and can be stopped %s it notices', async ([tempo, when], context) => {
  const SOON = { timeout: 5000, interval: 50 };
  const LOGIN = { type: 'login', account: 'Ann', password: PASSWORD };
  const [relay, data] = [await relayTo((await postgresFor(context)).url), folderWith({})];
  const start = () => new Muster('start', '--data', data, '--database', relay.url, '--bots', '0', '--port', '0');
  const run = async (line) => JSON.parse((await muster('console', line, '--json', '--data', data)).stdout);
  const jewels = async () => (await run('inspect Ann')).result.items['jewel-of-guardian'];
  const realm = start();
  const url = await realm.url();
  const ann = await TestClient.join(url, 'Ann');
  const [early, late] = [await TestClient.connect(url), await TestClient.connect(url)];
  const state = async () => {
    const notice = ann.all('reply').findLast(({ request, text }) => request === null && !text?.includes('busy'));
    return { status: (await fetch(`${url}/healthz`)).status, told: notice?.error ?? notice?.text };
  };
  await run('give Ann jewel-of-guardian 5');
  if (tempo === 'paused') await run('pause');

  relay.hang();
  const underWay = tempo === 'running' && ann.type('/discard jewel-of-guardian 1');
  void early.ask(LOGIN);
  await expect
    .poll(async () => ({ ...(await state()), login: early.all('reply')[0]?.error }), SOON)
    .toEqual({ status: 503, told: 'stalled', login: 'database-unreachable' });
  expect(await late.ask(LOGIN)).toMatchObject({ error: 'database-unreachable' });
  expect(await ann.type('/discard jewel-of-guardian 2')).toMatchObject({ ok: false });

  relay.resume();
  await expect.poll(state, SOON).toEqual({ status: 200, told: 'The realm goes on.' });
  expect(await (underWay || run('as Ann /discard jewel-of-guardian 1'))).toMatchObject({ ok: true });
  expect(await late.ask(LOGIN)).toMatchObject({ ok: true });
  expect(await jewels()).toBe(4);

  relay.hang();
  if (when === 'after') await expect.poll(state, SOON).toMatchObject({ status: 503 });
  realm.process.kill('SIGTERM');
  // Docker kills after ten seconds.
  await expect.poll(() => realm.process.exitCode, { timeout: 10_000 }).toBe(1);
  const { stderr } = await realm.ended;
  expect(stderr).toMatch(/does not answer.*The next start recovers from the journal/);
  expect(stderr).not.toMatch(/can be written again.*\n.*Ticks are late/);
  relay.resume();
  await start().url();
  expect(await jewels()).toBe(4);
});
