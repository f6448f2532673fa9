import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { id, label } from '../schema/common.ts';
import { dropSchema } from '../schema/items.ts';
import { lookalikeOf } from './files/optional-file.ts';
import type { Located } from './files/origin.ts';
import { readYaml } from './files/read-yaml.ts';
import { ContentError, type Problem, quote } from './problems.ts';

export const MANIFEST_FILE = 'pack.yaml';

const parentSchema = z.string().min(1);

export const manifestSchema = z.strictObject({
  name: label.describe('The name of the pack.'),
  extends: parentSchema.optional().describe('"default", or the path of another pack, relative to this one.'),
  starterKit: z
    .record(id, z.int().positive())
    .optional()
    .describe('What a new character carries, as counts by item id.'),
  fishing: z
    .array(dropSchema)
    .optional()
    .describe('The possible catches, tried in order. The first success is the catch.'),
  staging: z
    .strictObject({
      faction: id.describe('The id of a faction.'),
      class: id.describe('The id of a class.'),
      place: z.string().describe('A map, or "map/spot".'),
    })
    .optional()
    .describe("The defaults of the console's `spawn`. Required in a pack that extends none."),
});
export type Manifest = z.output<typeof manifestSchema>;

/** One pack's folder in a chain of packs that extend each other. */
export interface Layer {
  dir: string;
  /** Null if it is faulty. */
  manifest: Located<Manifest> | null;
}

/** This module lies at one depth in the sources and at another in the bundle, so the way up is searched. */
export function defaultPackDir(): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); ; dir = dirname(dir)) {
    const pack = join(dir, 'packs', 'default');
    if (existsSync(pack)) return pack;
    if (dir === dirname(dir)) throw new Error('The folder packs/default is missing from this installation.');
  }
}

function whyNotAPack(dir: string): string | null {
  if (!existsSync(dir)) return 'there is no such folder';
  if (!statSync(dir).isDirectory()) return `this is a file, but a pack is a folder with a ${MANIFEST_FILE}`;
  if (existsSync(join(dir, MANIFEST_FILE))) return null;
  const lookalike = lookalikeOf(join(dir, MANIFEST_FILE));
  return `the folder has no ${MANIFEST_FILE}${lookalike ? `; rename ${lookalike} to that` : ''}`;
}

function parentDir(dir: string, parent: string): string {
  if (parent === 'default') return defaultPackDir();
  return isAbsolute(parent) ? parent : join(dir, parent);
}

function chainFrom(dir: string, extenders: readonly string[], problems: Problem[]): Layer[] {
  const file = readYaml(join(dir, MANIFEST_FILE), problems);
  if (!file) throw new ContentError(problems);
  const layer = { dir, manifest: file.parse(manifestSchema) };
  const link = file.at('extends');
  if (link.data === undefined) return [layer];

  const parent = parentSchema.safeParse(link.data).data;
  if (parent === undefined) throw new ContentError(problems);
  const base = parentDir(dir, parent);
  const seen = [...extenders, realpathSync(dir)];
  const cause =
    whyNotAPack(base) ?? (seen.includes(realpathSync(base)) ? 'the packs extend each other in a circle' : null);
  if (cause === null) return [...chainFrom(base, seen, problems), layer];
  link.report(`cannot extend ${quote(parent)}: ${cause}`);
  throw new ContentError(problems);
}

/** The pack and those it extends, base first. Throws if the chain is broken, since nothing else can be judged then. */
export function findLayers(dir: string, problems: Problem[]): Layer[] {
  const cause = whyNotAPack(dir);
  if (cause !== null) throw new ContentError([{ file: dir, line: 1, field: '', message: cause }]);
  return chainFrom(dir, [], problems);
}
