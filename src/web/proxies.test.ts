import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Registry } from 'prom-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { loadSettingsFile } from '../content/pack/load-settings.ts';
import { folderWith } from '../content/pack/test-support.ts';
import { TINY_PACK } from '../content/pack/tiny-test-support.ts';
import { startRealm } from '../server/start-realm.ts';
import { createHttpServer } from './http.ts';
import { TestClient } from './test-support.ts';

const TOKEN = 'a-token-of-some-length';

async function open(settings = {}) {
  const data = folderWith({});
  const realm = await startRealm({ data, settings, pack: folderWith(TINY_PACK), bots: 0, port: 0 });
  onTestFinished(() => realm.stop());
  const metrics = async (headers = {}) => {
    const [response] = await once(get(`${realm.url}/metrics`, { headers }), 'response');
    expect((await text(response)).includes('muster_tick')).toBe(response.statusCode === 200);
    return response.statusCode;
  };
  return { realm, data, metrics };
}

/** For requests from addresses that this machine does not have. */
async function serverWith(settings) {
  const { connections } = loadSettingsFile(join(folderWith({ 'settings.yaml': settings }), 'settings.yaml'));
  const http = await createHttpServer({
    acceptSocket() {},
    serveObservatory: async (app) => void app.get('/address', async ({ ip }) => ip),
    metrics: new Registry(),
    access: connections,
    clientDir: folderWith({}),
    origins: [],
  });
  onTestFinished(() => http.close());
  const addressOf = async (remoteAddress, forwarded) =>
    (await http.inject({ url: '/address', remoteAddress, headers: { 'x-forwarded-for': forwarded } })).body;
  return { http, addressOf };
}

describe('/metrics', () => {
  it('answers only direct requests from this machine', async () => {
    const { realm, metrics } = await open();
    expect([await metrics(), await metrics({ host: 'localhost:7777' })]).toEqual([200, 200]);
    for (const headers of [
      { 'x-forwarded-for': '127.0.0.1' },
      { 'x-forwarded-proto': 'https' },
      { 'x-real-ip': '192.0.2.1' },
      { forwarded: 'for=192.0.2.1' },
      { via: '1.1 proxy' },
      { host: 'play.example.org' },
      { host: '127.0.0.1.example.org', authorization: 'Bearer undefined' },
    ])
      expect(await metrics(headers), JSON.stringify(headers)).toBe(403);
    const old = connect(Number(new URL(realm.url).port), '127.0.0.1');
    old.write('GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n');
    expect(await text(old)).toMatch(/^HTTP\S+ 403.*metricsToken/s);

    const { http } = await serverWith('trustedProxies: [192.0.2.1]');
    const from = async (remoteAddress) => (await http.inject({ url: '/metrics', remoteAddress })).statusCode;
    expect([await from('192.0.2.1'), await from('::1'), await from('::ffff:127.0.0.1')]).toEqual([403, 200, 200]);
  });

  it('answers only to the token if there is one, which is not stored', async () => {
    const { realm, data, metrics } = await open({ metricsToken: TOKEN });
    expect(await metrics({ authorization: `Bearer ${TOKEN}`, 'x-forwarded-for': '192.0.2.1' })).toBe(200);
    expect([await metrics(), await metrics({ authorization: `Bearer ${TOKEN}x` })]).toEqual([401, 401]);
    await realm.stop();
    expect(readFileSync(join(data, 'realm.db')).includes(TOKEN)).toBe(false);
  });
});

describe('trusted proxies', () => {
  it("give each player their own address's limits, and others are not believed", async () => {
    const secondPlayer = async (settings) => {
      const { realm } = await open({ ...settings, limits: { connectionsPerAddress: 1 } });
      await TestClient.connect(realm.url, { 'x-forwarded-for': '192.0.2.1' });
      return TestClient.connect(realm.url, { 'x-forwarded-for': '192.0.2.2' });
    };
    await secondPlayer({});
    await expect(secondPlayer({ trustedProxies: [] })).rejects.toThrow('1008');
  });

  it('are addresses and ranges, and only what they add themselves counts', async () => {
    const { addressOf } = await serverWith('trustedProxies: [10.0.0.5, 10.1.0.0/16, "2001:db8::/32"]');
    for (const proxy of ['10.0.0.5', '::ffff:10.1.2.3', '2001:db8::7'])
      expect(await addressOf(proxy, '198.51.100.9, 192.0.2.1')).toBe('192.0.2.1');
    for (const stranger of ['10.0.0.6', '127.0.0.1']) expect(await addressOf(stranger, '192.0.2.1')).toBe(stranger);
  });

  it("include the network of compose.yaml's gateway", async () => {
    const { services, configs, networks } = parse(readFileSync(new URL('../../compose.yaml', import.meta.url), 'utf8'));
    const [{ source, target }] = services.gateway.configs;
    expect(services.gateway.command).toContain(`--config ${target}`);
    const { addressOf } = await serverWith(configs[source].content);
    const bridge = networks.default.ipam.config[0].subnet.replace(/0\/\d+$/, '1');
    expect(await addressOf(bridge, '192.0.2.1')).toBe('192.0.2.1');
  });
});

it.each([
  ['trustedProxies: [10.0.0.1, proxy.example.org]', 'trustedProxies[1]: must be an IP address such as'],
  ['trustedProxies: [10.0.0.0/33]', 'trustedProxies[0]: must be an IP address such as'],
  ['trustedProxies: [10]', 'trustedProxies[0]: must be an IP address such as'],
  ['trustedProxies: [0.0.0.0/0]', 'trustedProxies[0]: would let anyone claim any address'],
  ['trustedProxies: 10.0.0.1', 'trustedProxies: must be a list'],
  ['metricsToken: short', 'metricsToken: must be at least 16'],
])('refuses the setting %s', async (settings, words) => {
  await expect(serverWith(settings)).rejects.toThrow(`settings.yaml:1: ${words}`);
});
