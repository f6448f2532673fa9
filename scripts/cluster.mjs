// A cluster on loopback to try things with: NATS, PostgreSQL, two nodes and a gateway. All of it is deleted at the end.
// Flags are passed on to the gateway, as in: npm run cluster -- --port 8000
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram, HOW_TO_INSTALL, startNats, startPostgres } from './servers.mjs';

const MUSTER = fileURLToPath(new URL('../dist/muster.js', import.meta.url));

if (!['nats-server', 'initdb', 'postgres'].every(findProgram)) {
  console.error(HOW_TO_INSTALL);
  process.exit(1);
}

const stopped = Promise.race(
  ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => new Promise((resolve) => process.on(signal, resolve))),
);
const folder = mkdtempSync(join(tmpdir(), 'muster-cluster-'));
// Under root, PostgreSQL runs as another user.
chmodSync(folder, 0o711);
const servers = [];
try {
  servers.push(await startNats(folder));
  servers.push(await startPostgres(folder));
  const [nats, postgres] = servers;
  const run = (...args) => spawn(process.execPath, [MUSTER, ...args, '--nats', nats.url], { stdio: ['ignore', 1, 2] });
  const nodes = ['east', 'west'].map((name) => run('node', '--name', name, '--database', postgres.url));
  const gateway = run('gateway', ...process.argv.slice(2));
  const endings = [gateway, ...nodes].map((child) => once(child, 'exit'));
  console.log(`NATS is at ${nats.url}, and PostgreSQL at ${postgres.url}`);
  console.log(
    `The nodes east and west are the processes ${nodes.map(({ pid }) => pid).join(' and ')}. Kill one, and play on.`,
  );

  await Promise.race([stopped, endings[0]]);
  for (const child of [gateway, ...nodes]) child.kill();
  [process.exitCode] = (await Promise.all(endings))[0];
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  rmSync(folder, { recursive: true, force: true });
}
