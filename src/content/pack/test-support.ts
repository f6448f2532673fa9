import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { onTestFinished } from 'vitest';
import { ContentError } from './problems.ts';
import { TINY_PACK } from './tiny-test-support.ts';

export type Files = Record<string, string | Uint8Array>;

/** A folder with these files, which lasts as long as the test. */
export function folderWith(files: Files): string {
  const dir = mkdtempSync(join(tmpdir(), 'muster-pack-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), contents);
  }
  return dir;
}

/** The lines of the `ContentError` that `load` throws, with paths relative to `dir`. */
export function complaintsOf(dir: string, load: () => unknown): string[] {
  try {
    load();
  } catch (error) {
    if (error instanceof ContentError) return error.message.replaceAll(dir + sep, '').split('\n');
    throw error;
  }
  return [];
}

/** With it, the tiny pack's yard is a market square. */
export const TINY_MARKET = {
  'maps/yard.yaml': `${TINY_PACK['maps/yard.yaml']}spots: [{ id: market, name: Market, kind: market, at: [20, 20] }]\n`,
} satisfies Files;
