import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../pack/test-support.ts';
import { SCHEMA_FOLDER, writeSchemas } from './json-schemas.ts';

interface Field {
  path: string;
  description: string;
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

function fieldsIn(schema: unknown, path: string): Field[] {
  return entriesOf(schema).flatMap(([keyword, value]) => {
    if (keyword !== 'properties') return fieldsIn(value, path);
    return entriesOf(value).flatMap(([name, field]) => [
      { path: `${path}.${name}`, description: String(Object.fromEntries(entriesOf(field)).description ?? '') },
      ...fieldsIn(field, `${path}.${name}`),
    ]);
  });
}

function emittedFields(): Field[] {
  const dir = folderWith({});
  writeSchemas(dir);
  const folder = join(dir, SCHEMA_FOLDER);
  return readdirSync(folder).flatMap((name) => fieldsIn(JSON.parse(readFileSync(join(folder, name), 'utf8')), name));
}

it('describes every field of every schema', () => {
  const fields = emittedFields();
  expect(fields.map(({ path }) => path)).toContain('siege.json.fittings.posts.facing');
  expect(fields.filter(({ description }) => description === '')).toEqual([]);
});

it.each([
  [/seconds$/i, /seconds/],
  [/Yards$/, /yards/],
  [/Days$/, /days/],
  [/(Tiles|\.range|\.radius|\.width|\.reach)$/, /tiles/],
  [/\.(price|fare|zen)$/, /Zen/],
  [/(Share|chance|\.restores)$/i, /from 0 to 1|A factor/],
])('gives the unit of the fields named %s', (name, unit) => {
  const fields = emittedFields().filter(({ path }) => name.test(path));
  expect(fields).not.toEqual([]);
  expect(fields.filter(({ description }) => !unit.test(description))).toEqual([]);
});
