// Makes a checkout ready to run: installs and builds whatever is missing or out of date. Needs only Node and npm.
// Usage: node scripts/prepare.mjs [server] [client] [types]
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SHARED_SOURCES = ['src', 'package.json', 'package-lock.json', 'tsconfig.base.json'];
const PARTS = {
  server: {
    sources: ['tsdown.config.ts'],
    output: 'dist/muster.js',
    run: async () => (await import('tsdown')).build({ logLevel: 'warn' }),
  },
  client: {
    sources: ['client'],
    output: 'dist/client/index.html',
    run: async () => (await import('vite')).build({ configFile: 'client/vite.config.ts', logLevel: 'warn' }),
  },
  types: {
    sources: ['scripts/bundle-types.mjs'],
    output: 'dist/index.d.ts',
    run: async () => (await import('./bundle-types.mjs')).bundleTypes(),
  },
};
/** Only a package needs the types. */
const USUAL_PARTS = ['server', 'client'];

function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

/** Standard output is kept for the results of whatever runs next. */
function succeeds(command) {
  return (
    spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, MUSTER_INSTALLING: '1' } })
      .status === 0
  );
}

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/** npm writes its record of what it installed last of all, so an interrupted install has none. */
function isInstalled() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    if (path === '') return true;
    return path in installed ? installed[path].version === wanted.version : wanted.optional || wanted.devOptional;
  });
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  const names = readdirSync(path).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

function fingerprintOf(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

async function build(name) {
  const { sources, output, run } = PARTS[name];
  const stamp = `dist/.${name}-sources`;
  const fingerprint = fingerprintOf([...SHARED_SOURCES, ...sources]);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  await run().catch((error) => fail(`${error.message}\nBuilding the ${name} failed.`));
  writeFileSync(stamp, fingerprint);
}

// npm runs this script again at the end of the install that this script has begun.
if (process.env.MUSTER_INSTALLING) process.exit();

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail(`Muster needs Node 20.19 or later; this is ${process.version}.`);

const parts = process.argv.length > 2 ? process.argv.slice(2) : USUAL_PARTS;
const unknown = parts.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) fail(`There is no part "${unknown}"; choose from ${Object.keys(PARTS).join(', ')}.`, 2);

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!isInstalled()) {
  console.error('Installing dependencies. This takes about two minutes if SQLite has to be compiled…');
  if (!succeeds('npm ci --include=dev --no-audit --no-fund')) {
    fail(
      'Installing failed. Where no prebuilt better-sqlite3 can be fetched, it needs Python, make and a C++ compiler.',
    );
  }
}
for (const name of parts) await build(name);
