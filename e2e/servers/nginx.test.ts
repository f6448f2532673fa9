import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Packr } from 'msgpackr';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from '../../scripts/servers.mjs';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { Muster, muster, Program } from '../cli-support.ts';
import { need } from '../server-support.ts';

const NAME = 'play.example.org';
const TOKEN = 'a-token-of-some-length';
const MANUAL = readFileSync(new URL('../../docs/operating.md', import.meta.url), 'utf8');
const EXAMPLE = /```nginx\n(.*?)```/s.exec(MANUAL)[1];

/** Only the ports and the certificate's folder differ from the example. */
async function behindNginx(context, settings, example = EXAMPLE) {
  const [nginx, openssl] = [need(context, 'nginx'), need(context, 'openssl')];
  const [data, folder, port] = [folderWith({ 'settings.yaml': settings }), folderWith({}), await freePort()];
  const realm = new Muster('start', '--port', '0', '--bots', '0', '--data', data);
  const files = ['-keyout', join(folder, 'privkey.pem'), '-out', join(folder, 'fullchain.pem')];
  const names = ['-subj', `/CN=${NAME}`, '-addext', `subjectAltName=DNS:${NAME}`];
  execFileSync(openssl, ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...files, ...names], { stdio: 'ignore' });
  const site = example
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(`/etc/letsencrypt/live/${NAME}`, folder)
    .replace('http://127.0.0.1:7777', await realm.url());
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')} ${site} }`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  execFileSync(nginx, [...args, '-t', '-q']);
  new Program(nginx, args);

  const host = `${NAME}:${port}`;
  const optionsFor = (localAddress, headers = {}) => ({
    ca: readFileSync(join(folder, 'fullchain.pem')),
    servername: NAME,
    localAddress,
    headers: { host, origin: `https://${host}`, 'content-type': 'application/json', ...headers },
  });
  const ask = async (path, headers?, body?) => {
    const options = { ...optionsFor('127.0.0.2', headers), method: body ? 'POST' : 'GET' };
    const sent = request(`https://127.0.0.1:${port}${path}`, options).end(JSON.stringify(body));
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, body: await text(response) };
  };
  /** Gives the type of the first message, or else the reason for closing. */
  const play = (from, headers?) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`wss://127.0.0.1:${port}/play`, optionsFor(from, headers));
      onTestFinished(() => socket.terminate());
      socket.on('message', (bytes) => resolve(new Packr({ useRecords: false }).unpack(bytes).type));
      socket.on('close', (_, reason) => resolve(String(reason))).on('error', reject);
    });
  await expect.poll(() => ask('/healthz'), { timeout: 30_000 }).toMatchObject({ status: 200 });
  return { realm, data, ask, play };
}

it("serves players over TLS with the manual's example, each under their own address", async (context) => {
  const { realm, data, ask, play } = await behindNginx(context, 'limits: { connectionsPerAddress: 1 }');
  expect(await ask('/')).toMatchObject({ status: 200, body: expect.stringContaining('<html') });
  expect([await play('127.0.0.2'), await play('127.0.0.3')]).toEqual(['welcome', 'welcome']);
  expect(await play('127.0.0.2', { 'x-forwarded-for': '192.0.2.1' })).toBe('Too many connections from this address.');
  await expect(play('127.0.0.4', { origin: 'https://other.example.org' })).rejects.toThrow('403');

  await muster('console', 'account create op secret gm', '--data', data);
  const { token } = JSON.parse((await ask('/observatory/api/login', {}, { account: 'op', password: 'secret' })).body);
  await ask('/observatory/api/console', { authorization: `Bearer ${token}` }, { line: 'help' });
  expect((await muster('console', 'audit 1', '--data', data)).stdout).toContain('op (observatory, 127.0.0.2)');

  expect([(await ask('/metrics')).status, (await ask('/metrics', { host: 'localhost' })).status]).toEqual([403, 403]);
  expect((await fetch(`${await realm.url()}/metrics`)).status).toBe(200);
});

it('passes /metrics on to whoever has the token', async (context) => {
  const { ask } = await behindNginx(context, `metricsToken: ${TOKEN}`);
  expect((await ask('/metrics')).status).toBe(401);
  expect((await ask('/metrics', { authorization: `Bearer ${TOKEN}` })).body).toContain('muster_tick');
});

it('keeps /metrics from a proxy that has only proxy_pass', async (context) => {
  const { ask } = await behindNginx(context, '{}', EXAMPLE.replace(/proxy_(set_header|http_version).*/g, ''));
  expect((await ask('/metrics')).status).toBe(403);
});
