import { createHash, type Hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Content } from '../../content/content.ts';
import { cached } from '../../kernel/cached.ts';

/** The bundle's files lie side by side. The sources are a tree, whose root is two folders up. */
function programFiles(): string[] {
  const here = fileURLToPath(import.meta.url);
  const isBundled = extname(here) === '.js';
  const dir = isBundled ? dirname(here) : join(dirname(here), '..', '..');
  return readdirSync(dir, { recursive: !isBundled, encoding: 'utf8' })
    .filter((name) => name.endsWith(extname(here)) && !name.endsWith('.test.ts'))
    .sort()
    .map((name) => join(dir, name));
}

function digestOfProgram(): Hash {
  return programFiles().reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'));
}

let program: Hash | null = null;
const builds = new WeakMap<Content, string>();

function digestWith(content: Content): string {
  program ??= digestOfProgram();
  const hash = program.copy();
  const text = JSON.stringify(content, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value instanceof Map ? [...value] : value;
    hash.update(value);
    return null;
  });
  return hash.update(text).digest('base64url');
}

/** Names this program together with this pack. The same inputs give the same result only under the same build. */
export function buildOf(content: Content): string {
  return cached(builds, content, digestWith);
}
