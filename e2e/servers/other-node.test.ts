import { cpSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { Muster, muster, Program } from '../cli-support.ts';
import { report } from '../headless-support.ts';

const ROOT = join(import.meta.dirname, '../..');
const { OTHER_NODE, CI, PATH } = process.env;

async function outputOf(file, args, cwd) {
  const { status, stdout, stderr } = await new Program(file, args, cwd).ended;
  expect(status, stderr).toBe(0);
  return stdout;
}

/** A copy of the build, with SQLite compiled for that Node, and without the maps that this one has generated. */
async function binaryFor(node) {
  const outer = folderWith({});
  const copy = join(outer, 'muster');
  symlinkSync(join(ROOT, 'node_modules'), join(outer, 'node_modules'));
  for (const path of ['package.json', 'dist', 'packs', 'node_modules/better-sqlite3'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  rmSync(join(copy, 'dist/default-pack.bin'));
  const prefix = dirname(dirname(node));
  const gyp = join(prefix, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js');
  // Optimising SQLite would take minutes.
  const variables = [
    `PATH=${dirname(node)}${delimiter}${PATH}`,
    'CFLAGS=-O0',
    'CXXFLAGS=-O0',
    `npm_config_nodedir=${prefix}`,
  ];
  await outputOf('env', [...variables, node, gyp, 'rebuild', '--release'], join(copy, 'node_modules/better-sqlite3'));
  return join(copy, 'dist/muster.js');
}

it('goes on with a stored realm on another version of Node, and comes to the same state', async ({ skip }) => {
  skip(!OTHER_NODE && !CI, 'OTHER_NODE names no other version of Node.');
  expect(existsSync(OTHER_NODE), 'OTHER_NODE must name a node program').toBe(true);
  expect(await outputOf(OTHER_NODE, ['--version'])).not.toContain(`${process.version.split('.')[0]}.`);
  const [here, there] = [folderWith({}), folderWith({})];
  const realm = ['--bots', '300', '--from', '2027-01-04T19:57Z', '--for', '2m'];
  const [binary, first] = await Promise.all([binaryFor(OTHER_NODE), report(...realm, '--data', here)]);
  const otherReport = async (...args) =>
    JSON.parse(await outputOf(OTHER_NODE, [binary, 'simulate', '--json', ...args]));

  // The other Node has to replay this one's journal too.
  const killed = new Muster('start', '--data', here, '--port', '0');
  await killed.url();
  expect(await muster('console', 'spawn human Bo zen=77', '--data', here)).toMatchObject({ status: 0 });
  await killed.stop('SIGKILL');
  cpSync(here, there, { recursive: true, filter: (path) => !path.endsWith('.sock') });
  const [ours, theirs] = await Promise.all([
    report('--for', '4m', '--data', here),
    otherReport('--for', '4m', '--data', there),
  ]);
  expect(ours.siege.battles).toBe(1);
  expect(theirs.stateHash).toBe(ours.stateHash);

  const started = new Program(OTHER_NODE, [binary, 'start', '--data', there, '--port', '0']);
  const [url, anew] = await Promise.all([started.url(), otherReport(...realm)]);
  expect(anew.stateHash).toBe(first.stateHash);
  expect(await (await fetch(`${url}/healthz`)).json()).toMatchObject({ ok: true });
  expect(JSON.parse((await muster('console', 'inspect Bo', '--json', '--data', there)).stdout)).toMatchObject({
    result: { zen: 77 },
  });
  expect(await started.stop('SIGTERM')).toMatchObject({ status: 0 });
});
