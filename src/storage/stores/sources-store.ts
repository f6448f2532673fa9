// The pack, the plug-ins and the settings file that a realm last ran with.
import { z } from 'zod';
import type { PackArchive } from '../../content/pack/archive.ts';
import { hasTable } from '../database.ts';
import type { Database } from '../tables.ts';

const pluginsSchema = z.array(z.strictObject({ name: z.string(), file: z.string().nullable() }));

export interface Sources {
  /** The pack's folder, which is relative if it lies in the data folder. Null for the default pack. */
  pack: string | null;
  /** The files are only for telling the operator. No code is ever loaded because a database names it. */
  plugins: z.output<typeof pluginsSchema>;
  /** The file that `--config` named, relative as the pack is. */
  config: string | null;
}

/** Null for a new realm, and for one of format 1. */
export async function readSources(database: Database): Promise<Sources | null> {
  if (!(await hasTable(database, 'sources'))) return null;
  const row = await database.selectFrom('sources').selectAll().executeTakeFirst();
  return row ? { pack: row.pack, config: row.config, plugins: pluginsSchema.parse(JSON.parse(row.plugins)) } : null;
}

/** The pack's files are kept too, so that every backup has them. */
export async function writeSources(database: Database, sources: Sources, archive: PackArchive | null): Promise<void> {
  await database.deleteFrom('sources').execute();
  await database.deleteFrom('pack_files').execute();
  await database
    .insertInto('sources')
    .values({ ...sources, pack_root: archive?.root ?? null, plugins: JSON.stringify(sources.plugins) })
    .execute();
  for (const [path, contents] of archive?.files ?? [])
    await database.insertInto('pack_files').values({ path, contents }).execute();
}

export async function readPackArchive(database: Database): Promise<PackArchive | null> {
  if (!(await hasTable(database, 'sources'))) return null;
  const root = (await database.selectFrom('sources').select('pack_root').executeTakeFirst())?.pack_root ?? null;
  if (root === null) return null;
  const rows = await database.selectFrom('pack_files').selectAll().execute();
  return { root, files: new Map(rows.map(({ path, contents }) => [path, Buffer.from(contents)])) };
}

export async function relocate(database: Database, place: { pack: string } | { config: string }): Promise<void> {
  await database.updateTable('sources').set(place).execute();
}
