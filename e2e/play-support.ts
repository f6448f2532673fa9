import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { onTestFinished, type TestContext } from 'vitest';

const MUSTER = fileURLToPath(new URL('../dist/muster.js', import.meta.url));

/** `CHROMIUM` names the program, or else it is looked for on the path. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
}

/** A browser that lasts as long as the test. Without Chromium the test is skipped, or under CI fails. */
export async function launchBrowser({ skip }: TestContext): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath && process.env.CI)
    throw new Error('Chromium is needed: install it, or set CHROMIUM to its path.');
  skip(!executablePath, 'Chromium is not installed; set CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  return browser;
}

/** A data folder that lasts as long as the test. */
export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'muster-play-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A pack of these files, by path, in a fresh folder. */
export function writePack(files: Record<string, string>): string {
  const folder = freshFolder();
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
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
