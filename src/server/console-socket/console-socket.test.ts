import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { DataFolder } from '../../storage/data-folder.ts';
import { askRealm, NoRealmRunning } from './ask-realm.ts';
import { ConsoleServer, MOST_REQUEST_BYTES } from './console-server.ts';
import { openConsole } from './open-console.ts';

const echo = async (line) => ({ type: 'REPLY', line, ok: true, result: {} });

async function open(dir) {
  const folder = new DataFolder(dir);
  const warnings = [];
  folder.claim();
  const closeConsole = await openConsole(folder, echo, { warn: (_, message) => warnings.push(message) });
  const close = () => closeConsole().then(() => folder.release());
  onTestFinished(close);
  return { folder, warnings, close };
}

describe.skipIf(process.platform === 'win32')('the console socket', () => {
  it.each(['short', 'lång'.repeat(40)])(
    "is its owner's alone, and goes with the realm, in the folder %s",
    async (name) => {
      const dir = join(folderWith({}), name);
      await expect(askRealm(dir, 'help')).rejects.toThrow(NoRealmRunning);
      const { folder, warnings, close } = await open(dir);
      expect(statSync(folder.consoleSocket).mode & 0o777).toBe(0o600);
      expect(await askRealm(dir, 'two\nlines é')).toMatchObject({ ok: true, line: 'two\nlines é' });
      await close();
      expect([readdirSync(dir), warnings]).toEqual([['realm.lock'], []]);
    },
  );

  it('replaces the one that a crash left, and warns of a folder that others can write to', async () => {
    const dir = folderWith({});
    const crash = "require('net').createServer().listen('console.sock', () => process.kill(process.pid, 'SIGKILL'))";
    spawnSync(process.execPath, ['-e', crash], { cwd: dir });
    expect(readdirSync(dir)).toEqual(['console.sock']);
    await expect(askRealm(dir, 'help')).rejects.toThrow(NoRealmRunning);
    chmodSync(dir, 0o777);
    expect((await open(dir)).warnings).toEqual([expect.stringContaining('mode 700')]);
    expect((await askRealm(dir, 'help')).ok).toBe(true);
  });

  it('refuses nonsense, too much and, where it has a token, a request without it', async () => {
    const path = join(folderWith({}), 'pipe');
    const server = new ConsoleServer(echo, 'right');
    await once(server.listener.listen(path), 'listening');
    const errorOf = async (request) => JSON.parse(await text(connect(path).end(request))).error;
    const request = (token, line = 'help') => JSON.stringify({ line, token });
    expect(await errorOf('GET / HTTP/1.1\r\n')).toBe('bad-message');
    expect(await errorOf(request())).toBe('bad-token');
    expect(await errorOf(request('wrong'))).toBe('bad-token');
    expect(await errorOf(request('right').padEnd(MOST_REQUEST_BYTES))).toBeUndefined();
    expect(await errorOf(request('right').padEnd(MOST_REQUEST_BYTES + 1))).toBe('bad-line');

    const silent = connect(path).resume();
    await once(server.listener, 'connection');
    await Promise.all([server.close(), once(silent, 'close')]);
  });
});
