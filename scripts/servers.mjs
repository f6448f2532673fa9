// Debian's NATS, PostgreSQL and PgBouncer servers on loopback, with their data in a folder of their own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

const DEBIANS_POSTGRES = '/usr/lib/postgresql';
export const HOW_TO_INSTALL = 'NATS and PostgreSQL are needed. On Debian: apt install nats-server postgresql';

export function findProgram(name) {
  const versions = existsSync(DEBIANS_POSTGRES) ? readdirSync(DEBIANS_POSTGRES).sort((a, b) => b - a) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...versions.map((version) => join(DEBIANS_POSTGRES, version, 'bin')),
  ];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** It can be started again after it has been stopped. */
class Server {
  #child = null;

  constructor(url, program, args, readyWords, owner = {}) {
    Object.assign(this, { url, program, args, readyWords, owner });
  }

  async start() {
    // Detached, so that Ctrl-C does not stop it before those who need it.
    this.#child = spawn(this.program, this.args, {
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
      cwd: '/',
      ...this.owner,
    });
    let log = '';
    await new Promise((resolve, reject) => {
      this.#child.once('exit', () => reject(new Error(`${this.program} has ended:\n${log}`)));
      this.#child.stderr.on('data', (chunk) => {
        log = (log + chunk).slice(-4000);
        if (log.includes(this.readyWords)) resolve();
      });
    });
    return this;
  }

  async stop(signal = 'SIGINT') {
    const child = this.#child;
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
  }
}

export async function startNats(folder, moreArgs = []) {
  const port = await freePort();
  const args = [
    '--addr',
    '127.0.0.1',
    '--port',
    String(port),
    '--jetstream',
    '--store_dir',
    join(folder, 'nats'),
    ...moreArgs,
  ];
  return new Server(`nats://127.0.0.1:${port}`, findProgram('nats-server'), args, 'Server is ready').start();
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function ownerForPostgres() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** `prepare` is given the data folder before the server starts. */
export async function startPostgres(folder, prepare = () => undefined) {
  const [data, port, owner] = [join(folder, 'postgres'), await freePort(), ownerForPostgres()];
  if (!existsSync(data)) {
    mkdirSync(data, { mode: 0o700 });
    if (owner.uid) chownSync(data, owner.uid, owner.gid);
    const args = ['-D', data, '-U', 'muster', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
    execFileSync(findProgram('initdb'), args, { stdio: ['ignore', 'ignore', 'pipe'], cwd: '/', ...owner });
  }
  prepare(data, owner);
  const args = ['-D', data, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  return new Server(
    `postgres://muster@127.0.0.1:${port}/postgres`,
    findProgram('postgres'),
    args,
    'ready to accept connections',
    owner,
  ).start();
}

/** In front of the PostgreSQL at `url`. `settings` are those of pgbouncer.ini. */
export async function startPgBouncer(folder, url, settings) {
  const [file, users, port] = [join(folder, 'pgbouncer.ini'), join(folder, 'users.txt'), await freePort()];
  const address = new URL(url);
  const own = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'trust',
    auth_file: users,
  };
  const lines = Object.entries({ ...own, ...settings }).map(([key, value]) => `${key} = ${value}\n`);
  writeFileSync(users, `"${address.username}" ""\n`);
  writeFileSync(file, `[databases]\n* = host=127.0.0.1 port=${address.port}\n[pgbouncer]\n${lines.join('')}`);
  address.port = port;
  return new Server(address.href, findProgram('pgbouncer'), [file], 'process up', ownerForPostgres()).start();
}
