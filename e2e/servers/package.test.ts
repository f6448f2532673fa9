import { execFile, execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { Program } from '../cli-support.ts';
import { playAsAssistant } from '../mcp-support.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const INSTALLING = { timeout: 1_800_000 };

/** Where npm can fetch no prebuilt SQLite, each install would compile it again. This offers the checkout's as one. */
function prebuiltSqlite() {
  const [module, folder] = [join(ROOT, 'node_modules', 'better-sqlite3'), folderWith({})];
  const { version } = JSON.parse(readFileSync(join(module, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), '-C', module, 'build/Release/better_sqlite3.node']);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

async function run(cwd, program, ...args) {
  const failed = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`));
  const env = { ...process.env, ...(args[0] === 'install' && prebuiltSqlite()) };
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 }).catch(failed)).stdout;
}

/** Gives an empty folder with the package in it, and the server that was started there. */
async function installAndRun(source) {
  const dir = folderWith({ 'package.json': '{ "private": true, "type": "module" }' });
  await run(dir, 'npm', 'install', '--no-audit', '--no-fund', source);
  const muster = (...args) => run(dir, 'npx', '--no', '--', 'muster', ...args);
  const report = JSON.parse(await muster('simulate', '--bots', '100', '--for', '2m', '--threads', '2', '--json'));
  expect(report).toMatchObject({ bots: 100, violations: [] });
  expect(report.activity.kills).toBeGreaterThan(0);

  const server = new Program(join(dir, 'node_modules', '.bin', 'muster'), ['start', '--port', '0'], dir);
  const url = await server.url();
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())[1];
  expect((await fetch(new URL(script, url))).status).toBe(200);
  return { dir, url, muster, server };
}

it('works when installed from its tarball, and so does each example', INSTALLING, async () => {
  const packed = folderWith({});
  await run(ROOT, 'npm', 'pack', '--pack-destination', packed);
  const { dir, url, muster, server } = await installAndRun(join(packed, readdirSync(packed)[0]));
  cpSync(join(dir, 'node_modules', 'muster-realm', 'examples'), join(dir, 'examples'), { recursive: true });
  const example = (name, ...args) => run(dir, process.execPath, join('examples', name), ...args);

  expect(await example('greeter.mjs', url)).toMatch(/has arrived in Highmorn.\n\w+ answers with a/);
  expect(await server.stop('SIGTERM')).toMatchObject({ status: 0 });
  await playAsAssistant(join(dir, 'node_modules', 'muster-realm', 'dist', 'muster.js'));

  expect(await example('library.mjs')).toMatch(/Bo answers Ann.*has 2 in view.*opens as it was saved.*served at http/s);
  const [shy, sociable] = (await example('sociability.mjs', '2', '200', '5')).match(/[\d.]+(?= groups)/g).map(Number);
  expect(sociable).toBeGreaterThan(shy);

  const delve = await muster('script', 'examples/glade/delve.txt', '--pack', 'examples/glade');
  expect(delve).not.toContain('"ok":false');
  expect(delve).toMatch(/"INSTANCE_CLEARED".*"map":"cellar"/);

  expect(await muster('check', 'examples/bard')).toContain('is valid');

  writeFileSync(
    join(dir, 'fair.txt'),
    'spawn bot Bo at=free-city intent=leisure\nspawn bot Cy at=dawn-capital intent=leisure\nwait 20m',
  );
  const fair = (...flags) => muster('script', 'fair.txt', '--plugin', 'examples/buskers.mjs', ...flags);
  expect(await fair()).toMatch(/"CHAT".*(crown was small|Three coppers)/);
  expect(await fair('--threads', '3')).toBe(await fair());

  writeFileSync(join(dir, 'angling.txt'), 'spawn bot Bo at=larkmead intent=angling\nwait 31m');
  expect(await muster('script', 'angling.txt', '--plugin', 'examples/fishing-contest.mjs')).toContain(
    'Bo wins the fishing contest',
  );

  const types = ['--typeRoots', join(ROOT, 'node_modules', '@types'), '--types', 'node', '--module', 'nodenext'];
  const check = (...files) =>
    run(
      dir,
      process.execPath,
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--allowJs',
      '--checkJs',
      ...types,
      ...files,
    );
  await check(
    ...readdirSync(join(dir, 'examples')).flatMap((name) => (name.endsWith('.mjs') ? join('examples', name) : [])),
  );
  writeFileSync(
    join(dir, 'wrong.ts'),
    "import type { Command } from 'muster-realm';\nexport const walk: Command = { type: 'walk', x: 1 };",
  );
  await expect(check('wrong.ts')).rejects.toThrow("'y' is missing");
});

it('works when installed from a git address', INSTALLING, async () => {
  // A repository of what is in the checkout now, committed or not.
  const repository = folderWith({});
  const git = (...args) => run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);
  await git('init', '--quiet');
  await git('--work-tree', ROOT, 'add', '--all');
  await git('commit', '--quiet', '--message', 'Everything');
  await installAndRun(`git+${pathToFileURL(repository)}`);
});
