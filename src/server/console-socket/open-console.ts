import { once } from 'node:events';
import { chmodSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import type { Server } from 'node:net';
import { join } from 'node:path';
import type { Log } from '../../play/host.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { newSecret } from '../auth/accounts.ts';
import { ConsoleServer, type RunLine } from './console-server.ts';
import { withShortPath } from './short-path.ts';

const WRITABLE_BY_OTHERS = 0o022;

/** A new socket has whatever mode the umask gives it, so it is made where nobody else can reach it, and then moved. */
async function listenPrivately(listener: Server, folder: DataFolder): Promise<void> {
  const privateDir = mkdtempSync(join(folder.dir, '.console-'));
  try {
    const socket = join(privateDir, 'new.sock');
    await withShortPath(socket, (path) => once(listener.listen(path), 'listening'));
    chmodSync(socket, 0o600);
    renameSync(socket, folder.consoleSocket);
  } finally {
    rmSync(privateDir, { recursive: true });
  }
}

/** Node cannot say who may open a named pipe, so the token in the data folder decides. */
async function listenOnPipe(listener: Server, folder: DataFolder, token: string): Promise<void> {
  const pipe = `\\\\.\\pipe\\muster-${newSecret()}`;
  await once(listener.listen(pipe), 'listening');
  folder.publishConsole({ pipe, token });
}

/**
 * Listens for lines from `askRealm`. The folder must be claimed. Gives a function that stops listening, which must be
 * called before the folder is released.
 */
export async function openConsole(folder: DataFolder, run: RunLine, log: Log): Promise<() => Promise<void>> {
  const token = process.platform === 'win32' ? newSecret() : null;
  const server = new ConsoleServer(run, token);
  if (token === null && statSync(folder.dir).mode & WRITABLE_BY_OTHERS) {
    log.warn({ folder: folder.dir }, 'Other users can replace files in the data folder. Give it the mode 700.');
  }
  try {
    await (token === null ? listenPrivately(server.listener, folder) : listenOnPipe(server.listener, folder, token));
    server.listener.on('error', (error) => log.error({ err: error }, 'The console socket could not take a line.'));
  } catch (error) {
    // Some shared and network folders cannot hold a socket. The terminal and the observatory still work.
    log.warn({ err: error }, 'There is no console socket, so "muster console" cannot reach this realm.');
    await server.close();
  }
  return () => server.close();
}
