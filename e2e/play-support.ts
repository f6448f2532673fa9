import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const MUSTER = fileURLToPath(new URL('../dist/muster.js', import.meta.url));

/** `CHROMIUM` names the program, or else it is looked for on the path. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
}

export interface RunningServer {
  url: URL;
  /** Resolves to its exit status. */
  stop: () => Promise<number | null>;
}

async function stop(child: ChildProcess): Promise<number | null> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill('SIGTERM');
    await once(child, 'exit');
  }
  return child.exitCode;
}

/** Runs the built `muster start`, and waits until it is ready. */
export async function startServer(flags: string[]): Promise<RunningServer> {
  const child = spawn(process.execPath, [MUSTER, 'start', ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /^Muster is ready at (\S+)/.exec(line)?.[1];
    if (url) return { url: new URL(url), stop: () => stop(child) };
  }
  throw new Error(`The server ended before it was ready:\n${log}`);
}
