import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** A socket's path has 108 bytes on Linux and 104 on macOS. Node cuts a longer one short without a word. */
const LONGEST_PATH = 100;

/** Calls `use` with a path to the same socket that is short enough, and lasts until it settles. */
export async function withShortPath<T>(socket: string, use: (path: string) => Promise<T>): Promise<T> {
  const path = resolve(socket);
  if (Buffer.byteLength(path) <= LONGEST_PATH) return use(path);
  // Not the folder that TMPDIR names, which may itself be too long.
  const shortcut = mkdtempSync('/tmp/muster-');
  try {
    const link = join(shortcut, 'folder');
    symlinkSync(dirname(path), link);
    return await use(join(link, basename(path)));
  } finally {
    rmSync(shortcut, { recursive: true });
  }
}
