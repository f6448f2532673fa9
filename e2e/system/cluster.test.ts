import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { RealmClient } from '../../dist/index.js';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { credentials, MuClient } from '../../src/mu/test-support.ts';
import { PLAIN } from '../../src/mu/wire/ciphers.ts';
import { C2S, S2C } from '../../src/mu/wire/packets.ts';
import { muster } from '../cli-support.ts';
import { Cluster, PASSWORD, PATIENCE } from '../cluster-support.ts';
import { arriveIn, chatLine, logIn, type } from '../page-support.ts';
import { launchBrowser } from '../play-support.ts';

it('ends a realm that is spread over two nodes in the same state as in one process, under a small payload limit', async (context) => {
  const limit = join(folderWith({ 'nats.conf': 'max_payload: 4096' }), 'nats.conf');
  const cluster = await Cluster.start(context, ['--bots', '0'], ['--config', limit]);
  const run = async (...flags) => {
    const { stdout } = await muster(
      'simulate',
      '--json',
      '--bots',
      '500',
      '--from',
      '2027-01-04T19:59Z',
      '--for',
      '3m',
      ...flags,
    );
    return JSON.parse(stdout);
  };
  const [{ cost: _, zonesByHost: __, ...alone }, spread] = [await run(), await run('--nats', cluster.nats.url)];
  expect(Object.keys(spread.zonesByHost)).toEqual(expect.arrayContaining(['east', 'west']));
  expect(spread).toMatchObject(alone);
});

it('lists two realms that share their accounts, and keeps a MU client in one across a drain', async (context) => {
  const cluster = await Cluster.start(context, ['--bots', '0', '--realm', 'main', '--realm', 'second']);
  const holder = await cluster.holder('second');
  await cluster.run(`account create ann ${PASSWORD}`);
  await cluster.run('spawn human Ann account=ann at=free-city', 'second');
  const charactersIn = async (realm) => {
    const client = await RealmClient.connect(`${cluster.url}/?realm=${realm}`);
    await client.logIn('ann', PASSWORD).finally(() => client.close());
    return client.characters.map(({ name }) => name);
  };
  expect([await charactersIn('main'), await charactersIn('second')]).toEqual([[], ['Ann']]);
  expect(await (await fetch(`${cluster.url}/realms/second/healthz`)).json()).toMatchObject({ ok: true });
  expect((await fetch(`${cluster.url}/observatory/api/pulse`)).status).toBe(401);

  const [, muPort] = await cluster.gateways[0].process.prints(/connect to port (\d+)/);
  const asking = new MuClient(Number(muPort), PLAIN);
  expect((await asking.ask(C2S.ServerListRequest, {}, S2C.ServerListResponse)).servers).toHaveLength(2);
  const serverId = (await cluster.realms()).findIndex(({ name }) => name === 'second');
  const client = new MuClient((await asking.ask(C2S.ConnectionInfoRequest, { serverId }, S2C.ConnectionInfo)).port);
  await client.find(S2C.GameServerEntered);
  await client.ask(C2S.LoginLongPassword, credentials('ann', PASSWORD), S2C.LoginResponse);
  await client.ask(C2S.SelectCharacter, { name: 'Ann' }, S2C.CharacterInformation);

  expect(await cluster.nodes.get(holder).stop('SIGTERM')).toMatchObject({ status: 0 });
  await expect.poll(() => client.all(S2C.CharacterInformation).length, PATIENCE).toBe(2);
  client.say('Still here');
  await client.next(S2C.ChatMessage, ({ message }) => message.includes('Still here'));
  expect([client.all(S2C.LoginResponse).length, client.all(S2C.LogoutResponse).length]).toEqual([1, 0]);
});

it('lets a browser choose a realm, and play on across the death of its node', async (context) => {
  const browser = await launchBrowser(context);
  const cluster = await Cluster.start(context, ['--bots', '30', '--realm', 'main', '--realm', 'second']);
  const holder = await cluster.holder('second');
  await cluster.run(`account create ann ${PASSWORD} gm`, 'second');
  await cluster.run('spawn human Ann account=ann', 'second');
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  const errors = [];
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(cluster.url);
  const link = page.getByRole('navigation', { name: 'Realms' }).getByRole('link', { name: /^second/ });
  await link.waitFor();
  await page.screenshot({ path: 'e2e/screenshots/realms.png' });
  await page.goto(`${cluster.url}/${await link.getAttribute('href')}&renderer=canvas`);
  await logIn(page, 'ann', PASSWORD, 'Ann');
  await arriveIn(page, 'Proving Ground');
  await type(page, '/walk 20 30');
  const place = async () =>
    cluster.run('inspect Ann', 'second').then(
      ({ x, y }) => [x, y],
      () => null,
    );
  await expect.poll(place, PATIENCE).toEqual([20, 30]);

  await cluster.run('as Ann /guild found Before', 'second');
  await cluster.nodes.get(holder).stop('SIGKILL');
  const isBack = () =>
    cluster.run('inspect Ann', 'second').then(
      ({ online }) => online,
      () => false,
    );
  await expect.poll(isBack, PATIENCE).toBe(true);
  expect(await place()).toEqual([20, 30]);
  await cluster.run('as Ann /guild leave', 'second');
  const { entries } = await cluster.run('chronicle Ann', 'second');
  expect(entries.map(({ kind }) => kind)).toEqual(['guild-ended', 'guild-founded']);
  await page.locator('.curtain.lifted').waitFor({ state: 'attached' });
  await type(page, 'I am still here');
  await chatLine(page, 'I am still here').waitFor();

  await page.goto(`${cluster.url}/observatory?realm=second`);
  await page.getByLabel('Account').fill('ann');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByText(new RegExp(`^${await cluster.holder('second')}: \\d+ zones`)).waitFor();
  await page.screenshot({ path: 'e2e/screenshots/hosts.png' });
  expect(errors).toEqual([]);
});

it("gives a plug-in's state, messages and jobs the same results in one process, on threads and on two nodes", async (context) => {
  const pack = folderWith({ 'pack.yaml': 'name: Mine\nextends: default', 'contest.yaml': '{ minutes: 2, prize: 9 }' });
  const flags = [
    '--pack',
    pack,
    '--plugin',
    fileURLToPath(new URL('../../examples/fishing-contest.mjs', import.meta.url)),
  ];
  const cluster = await Cluster.start(context, ['--bots', '0', ...flags]);
  const run = async (...more) => {
    const events = join(folderWith({}), 'events.jsonl');
    const { stdout } = await muster(
      'simulate',
      '--json',
      '--bots',
      '200',
      '--for',
      '5m',
      '--events',
      events,
      ...flags,
      ...more,
    );
    const { hash, zonesByHost } = JSON.parse(stdout);
    return {
      hash,
      hosts: Object.keys(zonesByHost).length,
      wins: readFileSync(events, 'utf8').match(/\w+ wins the fishing contest/g),
    };
  };
  const { hash, wins } = await run();
  expect(wins).toHaveLength(2);
  expect(await run('--threads', '3')).toEqual({ hash, wins, hosts: 3 });
  expect(await run('--nats', cluster.nats.url)).toMatchObject({ hash, wins });
});
