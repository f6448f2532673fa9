import { once } from 'node:events';
import { lstatSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { type ConsoleReply, consoleReplySchema } from '../../console/run.ts';
import { messageOf } from '../../kernel/errors.ts';
import { DataFolder } from '../../storage/data-folder.ts';
import type { ConsoleRequest } from './console-server.ts';
import { withShortPath } from './short-path.ts';

const TIMEOUT_MS = 30_000;
/** The socket that a crashed realm left behind refuses connections. */
const ABSENT = ['ENOENT', 'ENOTDIR', 'ECONNREFUSED'];

export class NoRealmRunning extends Error {
  override readonly name = 'NoRealmRunning';

  constructor(dataDir: string) {
    super(`No realm is running on ${dataDir}. Start one, or name its folder with --data.`);
  }
}

async function dial(path: string): Promise<Socket> {
  const socket = connect(path);
  await once(socket, 'connect');
  return socket;
}

async function reach(folder: DataFolder): Promise<{ socket: Socket; token?: string }> {
  if (process.platform === 'win32') {
    const address = folder.findConsole();
    if (!address) throw new NoRealmRunning(folder.dir);
    return { socket: await dial(address.pipe), token: address.token };
  }
  // In a folder that others can write to, the socket may be a stranger's, and the line may hold a password.
  const allowed = [0, lstatSync(folder.consoleSocket).uid];
  if (!allowed.includes(process.getuid?.() ?? 0)) throw new Error('its console belongs to another user');
  return { socket: await withShortPath(folder.consoleSocket, dial) };
}

async function exchange(socket: Socket, request: ConsoleRequest, timeoutMs: number): Promise<ConsoleReply> {
  socket.setTimeout(timeoutMs, () => socket.destroy(new Error(`there was no reply in ${timeoutMs / 1000} s`)));
  socket.setEncoding('utf8').write(`${JSON.stringify(request)}\n`);
  let text = '';
  for await (const chunk of socket) {
    text += chunk;
    if (text.endsWith('\n')) return consoleReplySchema.parse(JSON.parse(text));
  }
  throw new Error('it stopped before it replied');
}

/** Sends one console line to the realm that is running on the folder. Rejects with `NoRealmRunning` if none is. */
export async function askRealm(dataDir: string, line: string, timeoutMs = TIMEOUT_MS): Promise<ConsoleReply> {
  try {
    const { socket, token } = await reach(new DataFolder(dataDir));
    return await exchange(socket, { line, token }, timeoutMs);
  } catch (error) {
    if (error instanceof NoRealmRunning) throw error;
    if (error instanceof Error && 'code' in error && ABSENT.includes(String(error.code))) {
      throw new NoRealmRunning(dataDir);
    }
    throw new Error(`The realm on ${dataDir} cannot be asked: ${messageOf(error)}`, { cause: error });
  }
}
