// Replacing and setting aside the files of SQLite databases.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { copyFile, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { DataFolder } from '../data-folder.ts';

export const OWNER_ONLY = { mode: 0o600 };

export function withSidecars(file: string): string[] {
  return [file, `${file}-wal`, `${file}-shm`, `${file}-journal`];
}

export async function removeDatabase(file: string): Promise<void> {
  for (const part of withSidecars(file).reverse()) await rm(part, { force: true });
}

/** `file` is whole or as it was, whatever happens. */
export async function replace(file: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${file}.partial`;
  try {
    await removeDatabase(draft);
    await writeFile(draft, '', OWNER_ONLY);
    await fill(draft);
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(draft, file);
  } finally {
    await removeDatabase(draft);
  }
}

/** It can be part of a file's name, and sorts by time. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

export async function placeFor(folder: DataFolder, occasion: string): Promise<string> {
  await mkdir(folder.backups, { recursive: true, mode: 0o700 });
  return join(folder.backups, `${occasion}-${timestamp()}`);
}

/** Copies them as they are, since they may be damaged. Gives the place, or null if none of them exists. */
export async function setAside(folder: DataFolder, occasion: string, files: readonly string[]): Promise<string | null> {
  const present = files.filter(existsSync);
  if (present.length === 0) return null;
  const dir = await placeFor(folder, occasion);
  await mkdir(dir);
  for (const file of present) await copyFile(file, join(dir, basename(file)));
  return dir;
}

export function newestBackup({ backups }: DataFolder): string | null {
  const names = existsSync(backups) ? readdirSync(backups).filter((name) => name.endsWith('.db')) : [];
  const files = names.map((name) => join(backups, name));
  return files.sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs).at(-1) ?? null;
}
