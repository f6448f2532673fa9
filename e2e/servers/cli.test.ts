import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { TestClient } from '../../src/web/test-support.ts';
import { Muster, muster } from '../cli-support.ts';
import { jsonLines, query, report, tinyPack } from '../headless-support.ts';

async function start(data) {
  const server = new Muster('start', '--data', data, '--port', '0', '--bots', '3', ...tinyPack());
  return { server, url: await server.url() };
}

describe('the command line', () => {
  it.each(['start', 'simulate', 'script', 'console', 'check'])('explains %s', async (command) => {
    expect(await muster(command, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--data <DIR>'),
    });
  });

  it.each([
    ['fly', "unknown command 'fly'"],
    ['simulate', '--for'],
    ['simulate --for soon', /--for.*must be a duration/],
    ['simulate --for 1s --bots -1', /--bots.*whole number/],
    ['simulate --for 1s --from 2027-02-30T10:00Z', /--from.*must be a moment/],
    ['simulate --for 1s --config no-such.yaml', 'no-such.yaml:1: there is no such file'],
    ['simulate --for 1s --data package.json', '--data: cannot use package.json'],
    ['start --port 70000', /--port.*0 to 65535/],
    ['script no-such.txt', 'no-such.txt: there is no such file'],
  ])('turns down "%s" with status 2', async (call, cause) => {
    expect(await muster(...call.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });

  it('checks a pack and the settings at once', async () => {
    expect(await muster('check')).toMatchObject({ status: 0, stdout: expect.stringContaining('is valid') });
    const pack = folderWith({
      'pack.yaml': 'name: Mine\nextends: default',
      'bots.yaml': '- { name: Wilma, faction: dawn, class: preist, level: 3 }',
    });
    const { status, stderr } = await muster(
      'check',
      pack,
      '--data',
      folderWith({ 'settings.yaml': 'bots: { chatter: loud }' }),
    );
    expect(status).toBe(2);
    expect(stderr).toContain('bots.yaml:1: Wilma.class: there is no class "preist"');
    expect(stderr).toContain('settings.yaml:1: bots.chatter: must be a number');
  });
});

describe('script', () => {
  it('prints JSON Lines, goes on after a refusal, and starts nothing if a line cannot be parsed', async () => {
    const dir = folderWith({
      good: '\uFEFFkill Ann\r\nspawn human Ann\r\n',
      bad: 'spawn human Bo\nfly',
      look: 'inspect Ann\ninspect Bo',
    });
    const script = (name) => muster('script', join(dir, name), ...tinyPack(), '--data', join(dir, 'realm'));
    const verdicts = ({ stdout }) => jsonLines(stdout).flatMap(({ ok }) => ok ?? []);
    const good = await script('good');
    expect(good.status).toBe(0);
    expect(verdicts(good)).toEqual([false, true]);
    expect(await script('bad')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('bad:2: There is no command'),
    });
    expect(verdicts(await script('look'))).toEqual([true, false]);
  });
});

describe('start', () => {
  it.each(['SIGINT', 'SIGTERM'])('takes lines from its terminal, and saves on %s', async (signal) => {
    const data = folderWith({});
    const { server } = await start(data);
    server.process.stdin.end('nonsense\nspawn human Ann zen=77\ninspect Ann\n');
    await server.prints(/zen: 77/);
    expect((await server.stop(signal)).status).toBe(0);
    expect(query(data, "select zen from characters where name = 'Ann'")).toBe(77);
  });

  it('saves and stops when npm start is told to stop', async () => {
    const data = folderWith({});
    const flags = ['--data', data, '--port', '0', '--bots', '0', ...tinyPack()];
    const npm = spawn('npm', ['start', '--silent', '--ignore-scripts', '--', ...flags], { detached: true });
    let running = true;
    const closed = once(npm, 'close').then(() => {
      running = false;
    });
    onTestFinished(() => void (running && process.kill(-npm.pid, 'SIGKILL')));
    await once(npm.stdout, 'data');
    await muster('console', '--data', data, 'spawn human Ann');
    npm.kill('SIGTERM');
    await closed;
    expect(existsSync(join(data, 'console.sock'))).toBe(false);
    expect(query(data, 'select name from characters')).toBe('Ann');
  });

  it('answers muster console, and keeps a second realm out of its folder and off its port', async () => {
    const data = folderWith({});
    const { server, url } = await start(data);
    const send = (...args) => muster('console', '--data', data, ...args);
    expect(await send('spawn human Ann')).toMatchObject({ status: 0, stdout: expect.stringContaining('name: Ann') });
    expect(JSON.parse((await send('--json', 'inspect Ann')).stdout)).toMatchObject({
      type: 'REPLY',
      ok: true,
      result: { level: 20 },
    });
    expect(await send('kill Nobody')).toMatchObject({ status: 1, stderr: 'There is no character "Nobody".\n' });
    expect((await send('fly')).status).toBe(2);
    const piped = new Muster('console', '--data', data, '-');
    piped.process.stdin.write('account create ann "a secret" gm\n\nkill Nobody\nspawn human Bo\n');
    expect(await piped.ended).toMatchObject({ status: 1, stdout: 'account: ann\ngameMaster: true\n' });
    const master = await TestClient.connect(url);
    await master.ask({ type: 'login', account: 'ann', password: 'a secret' });
    await master.ask({
      type: 'enter',
      character: JSON.parse((await send('--json', 'spawn human Boss account=ann')).stdout).result.id,
    });
    await master.type('.account create cy hush');
    await server.prints(/"who":"ann".*"line":"account create cy \*+"/, 'stderr');
    expect(await (await fetch(url)).text()).toContain('<title>Muster');

    expect(await muster('simulate', ...tinyPack(), '--for', '1s', '--data', data)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Another realm is running'),
    });
    expect(
      await muster('start', ...tinyPack(), '--data', folderWith({}), '--bots', '0', '--port', new URL(url).port),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^--port: \d+ is in use/),
    });
  });

  it('comes back from a crash with its players logged out', async () => {
    const data = folderWith({ 'settings.yaml': 'autosaveSeconds: 0.5' });
    const { server, url } = await start(data);
    await TestClient.join(url, 'Ann', 'north', 'monk');
    await expect
      .poll(() => query(data, "select online from characters where name = 'Ann'"), { timeout: 20_000 })
      .toBe(1);
    await server.stop('SIGKILL');
    const inspect = () => muster('console', '--data', data, '--json', 'inspect Ann');
    expect(await inspect()).toMatchObject({ status: 1, stderr: expect.stringContaining('No realm is running') });

    await start(data);
    expect(JSON.parse((await inspect()).stdout).result).toMatchObject({ name: 'Ann', online: false });
  });

  it('runs on while saving fails, and says so on /healthz', async () => {
    const data = folderWith({ 'settings.yaml': 'autosaveSeconds: 0.2' });
    const { server, url } = await start(data);
    const health = async () => (await fetch(`${url}/healthz`)).status;
    const database = new Sqlite(join(data, 'realm.db'));
    onTestFinished(() => void database.close());
    database.exec('alter table day_plans rename to mislaid');
    await server.prints(/Saving failed/, 'stderr');
    expect(await health()).toBe(503);
    database.exec('alter table mislaid rename to day_plans');
    await expect.poll(health, { timeout: 20_000 }).toBe(200);
  });

  it("follows the settings' time zone", async () => {
    const data = folderWith({});
    await report(...tinyPack(), '--for', '1s', '--bots', '3', '--data', data, '--from', '2001-01-01T00:00Z');
    writeFileSync(join(data, 'settings.yaml'), 'timeZone: Asia/Tokyo');
    const ann = await TestClient.join((await start(data)).url, 'Ann', 'north', 'monk');
    const hoursAhead = ((await ann.next('frame')).clock - Date.now()) / 3_600_000;
    expect(Math.round(hoursAhead)).toBe(9);
  });

  it('opens a realm with a pack that lacks all that is stored, and says what it mended', async () => {
    const data = folderWith({});
    await report(...tinyPack(), '--for', '1s', '--bots', '3', '--data', data);
    const { status, stdout, stderr } = await muster(
      'simulate',
      '--json',
      '--for',
      '10s',
      '--data',
      data,
      '--pack',
      'default',
    );
    expect({ status, stderr }).toMatchObject({ status: 0, stderr: expect.stringMatching(/yard.* is gone/) });
    expect(JSON.parse(stdout)).toMatchObject({ bots: 3, violations: [], activity: { botFaults: 0 } });
  });

  it('refuses a damaged realm, and leaves it as it is', async () => {
    const data = folderWith({ 'realm.db': 'Not a database. '.repeat(50) });
    expect(await muster('start', ...tinyPack(), '--data', data, '--port', '0')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/realm\.db: file is not a database/),
    });
    expect(readFileSync(join(data, 'realm.db'), 'utf8')).toBe('Not a database. '.repeat(50));
    expect(await muster('restore', join(data, 'realm.db'), '--data', folderWith({}))).toMatchObject({
      status: 2,
      stderr: `restore: cannot use ${join(data, 'realm.db')}: file is not a database\n`,
    });
  });
});

it('offers a small API that runs and stops realms', async () => {
  const api = await import('../../dist/index.js');
  expect(Object.keys(api).sort()).toEqual(['RealmClient', 'createEnv', 'createRealm', 'simulate', 'startRealm']);
  const data = folderWith({});
  expect(await api.simulate({ seconds: 5, bots: 4, data })).toMatchObject({ bots: 4, simulatedSeconds: 5 });
  await expect(api.simulate({ seconds: 5, bots: 1.5 })).rejects.toThrow('bots: must be a whole number');
  const realm = await api.startRealm({ data, port: 0 });
  expect(await realm.console('inspect 1')).toMatchObject({ ok: true });
  await realm.stop();
  await expect(fetch(realm.url)).rejects.toThrow();
});

it("names the file and line of a plug-in's fault", async () => {
  const dir = folderWith({
    'bad.mjs': "export default { name: 'bad', on: {\n  LOGIN: (zone) => zone.no.such,\n} };",
    'try.txt': 'spawn human Ann\nwait 1s',
  });
  const { stdout } = await muster('script', join(dir, 'try.txt'), '--plugin', join(dir, 'bad.mjs'));
  expect(stdout).toMatch(/"PLUGIN_FAULT".*"plugin":"bad".*"at":"bad.mjs:2"/);
});
