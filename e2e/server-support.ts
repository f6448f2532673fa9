import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import { findProgram, startNats, startPostgres } from '../scripts/servers.mjs';

/** Without the program the test is skipped, or under CI fails. */
export function need({ skip }: TestContext, program: string): string {
  const path = findProgram(program);
  if (!path && process.env.CI) throw new Error(`${program} is needed: install it.`);
  skip(!path, `${program} is not installed.`);
  return path;
}

/** The server's folder goes when it is stopped with no signal named. */
export async function startedInFolder(start: (folder: string) => Promise<Server>): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), 'muster-servers-'));
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o711);
  const server = await start(folder);
  return {
    url: server.url,
    start: () => server.start(),
    async stop(signal) {
      await server.stop(signal);
      if (!signal) rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function lasting(start: (folder: string) => Promise<Server>): Promise<Server> {
  const server = await startedInFolder(start);
  onTestFinished(() => server.stop());
  return server;
}

export interface Server {
  url: string;
  start(): Promise<unknown>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** It lasts as long as the test. */
export function natsFor(context: TestContext, args: string[] = []): Promise<Server> {
  need(context, 'nats-server');
  return lasting((folder) => startNats(folder, args));
}

export function postgresFor(context: TestContext, prepare?: (data: string, owner: object) => void): Promise<Server> {
  need(context, 'initdb');
  return lasting((folder) => startPostgres(folder, prepare));
}
