import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { defaultPackDir } from '../pack/layers.ts';
import { requireEmpty } from './folders.ts';
import { schemaComment, writeSchemas } from './json-schemas.ts';

/** A small pack that extends the default one. Gives its files. Throws a `ContentError`. */
export function newPack(dir: string): string[] {
  requireEmpty(dir);
  const starter = join(defaultPackDir(), '..', 'starter');
  const names = readdirSync(starter, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll(sep, '/'));
  const files = names.filter((name) => name.endsWith('.yaml')).sort();
  for (const file of files) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), schemaComment(file) + readFileSync(join(starter, file), 'utf8'));
  }
  writeSchemas(dir);
  return files;
}
