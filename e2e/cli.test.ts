import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith, TINY_PACK } from '../src/content/pack/test-support.ts';
import { TestClient } from '../src/web/test-support.ts';
import { Muster, muster } from './cli-support.ts';

const jsonLines = (text) => text.trimEnd().split('\n').map(JSON.parse);

/** The flag for a world of one small map, which loads at once. */
function tinyPack() {
  const professions = '- { id: idler, name: Idler, description: Idles., icon: bread }';
  return ['--pack', folderWith({ ...TINY_PACK, 'professions.yaml': professions })];
}

async function report(...args) {
  const { status, stdout, stderr } = await muster('simulate', '--json', ...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function start(data) {
  const server = new Muster('start', '--data', data, '--port', '0', '--bots', '3', ...tinyPack());
  return { server, url: await server.url() };
}

function query(data, sql) {
  const database = new Sqlite(join(data, 'realm.db'), { readonly: true });
  try {
    return database.prepare(sql).pluck().get();
  } finally {
    database.close();
  }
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
    ['script no-such.txt', 'no-such.txt: cannot be read'],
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

describe('simulate', () => {
  const realm = ['--bots', '60', '--from', '2027-01-04T19:58Z'];

  it('reports what the events show', async () => {
    const file = join(folderWith({ 'events.jsonl': 'An earlier run' }), 'events.jsonl');
    await muster('simulate', '--for', '5m', '--events', file, '--config', 'no-such.yaml');
    expect(readFileSync(file, 'utf8')).toBe('An earlier run');
    const { status, stdout, stderr } = await muster('simulate', ...realm, '--for', '5m', '--json', '--events', file);
    expect(status).toBe(0);
    expect(stderr).toContain('100%');
    const { activity, cost, ...rest } = JSON.parse(stdout);
    const events = jsonLines(readFileSync(file, 'utf8'));
    const count = (wanted) => events.filter(({ type }) => type === wanted).length;
    expect(rest).toMatchObject({ seed: 1, bots: 60, simulatedSeconds: 300, violations: [] });
    expect(activity).toMatchObject({ kills: count('KILL'), deaths: count('DEATH'), trips: count('MAP_CHANGED') });
    for (const figure of [activity.kills, activity.trips, cost.cpuMicrosPerBotSecond, cost.rssMb])
      expect(figure).toBeGreaterThan(0);
    expect(Object.values(activity.shareByIntent).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  });

  it('ends in the same state in one piece, in two, or scrambled, and in another from another seed', async () => {
    const data = folderWith({});
    const [whole, scrambled, other] = await Promise.all([
      report(...realm, '--for', '4m'),
      report(...realm, '--for', '4m', '--scramble'),
      report(...realm, '--for', '4m', '--seed', '2'),
      report(...realm, '--for', '100s', '--data', data),
    ]);
    const continued = await report(...realm, '--for', '140s', '--data', data, '--seed', '9');
    expect(continued).toMatchObject({ seed: 1, stateHash: whole.stateHash });
    expect(scrambled.stateHash).toBe(whole.stateHash);
    expect(other.stateHash).not.toBe(whole.stateHash);
  });

  it('logs surplus bots out of a stored realm, and deletes none', async () => {
    const data = folderWith({});
    await report(...tinyPack(), '--for', '2s', '--data', data, '--bots', '10');
    expect((await report(...tinyPack(), '--for', '2s', '--data', data, '--bots', '4')).bots).toBe(4);
    expect((await report(...tinyPack(), '--for', '2s', '--data', data)).bots).toBe(4);
    expect(query(data, 'select count(*) from characters')).toBe(10);
    expect((await report(...tinyPack(), '--for', '2s', '--data', data, '--bots', '12')).bots).toBe(12);
  });

  it('saves and reports what it has done when it is interrupted', async () => {
    const data = folderWith({});
    const file = join(data, 'events.jsonl');
    const run = new Muster('simulate', '--bots', '60', '--for', '300d', '--json', '--data', data, '--events', file);
    await expect.poll(() => statSync(file).size, { timeout: 40_000 }).toBeGreaterThan(0);
    const { status, stdout } = await run.stop('SIGINT');
    expect(status).toBe(1);
    expect(query(data, 'select max(tick) from snapshot')).toBe(JSON.parse(stdout).simulatedSeconds * 10);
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
    const { url } = await start(data);
    const send = (...args) => muster('console', '--data', data, ...args);
    expect(await send('spawn human Ann')).toMatchObject({ status: 0, stdout: expect.stringContaining('name: Ann') });
    expect(JSON.parse((await send('--json', 'inspect Ann')).stdout)).toMatchObject({
      type: 'REPLY',
      ok: true,
      result: { level: 20 },
    });
    expect(await send('kill Nobody')).toMatchObject({ status: 1, stderr: 'There is no character "Nobody".\n' });
    expect((await send('fly')).status).toBe(2);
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
    const { status, stdout, stderr } = await muster('simulate', '--json', '--for', '10s', '--data', data);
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
  });
});

it('offers a small API that runs and stops realms', async () => {
  const api = await import('../dist/index.js');
  expect(Object.keys(api).sort()).toEqual(['simulate', 'startRealm']);
  const data = folderWith({});
  expect(await api.simulate({ seconds: 5, bots: 4, data })).toMatchObject({ bots: 4, simulatedSeconds: 5 });
  await expect(api.simulate({ seconds: 5, bots: 1.5 })).rejects.toThrow('bots: must be a whole number');
  const realm = await api.startRealm({ data, port: 0 });
  expect(await realm.console('inspect 1')).toMatchObject({ ok: true });
  await realm.stop();
  await expect(fetch(realm.url)).rejects.toThrow();
});
