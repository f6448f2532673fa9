// A stored realm remembers its pack, its plug-ins and its settings file, and loses none because a flag was forgotten.
import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Content } from '../../content/content.ts';
import { isDefaultPack } from '../../content/pack/archive.ts';
import { MANIFEST_FILE } from '../../content/pack/layers.ts';
import { inputSchema } from '../../features/schemas.ts';
import { rulesWith } from '../../game/rules.ts';
import { missingFrom } from '../../sim/engine/reconcile/missing.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import type { Entry } from '../../storage/stores/journal-store.ts';
import { type SnapshotRow, unpackSnapshot } from '../../storage/stores/snapshots.ts';
import type { Sources } from '../../storage/stores/sources-store.ts';
import { OptionError, type RealmOptions } from '../options.ts';
import { parseRow } from './replay/replay.ts';

const DEFAULT_PACK = 'default';
const DEFAULT_CONFIG = 'default';
const MOST_NAMED = 5;
const DROP_ADVICE =
  `To go on with the default pack, add --pack ${DEFAULT_PACK}. That takes a backup, sets aside the items that it lacks, ` +
  'and gives characters other classes and places.';

/** The folder that a flag names, or nothing for the default pack. */
export function namedPack(pack: string | undefined): string | undefined {
  return pack === DEFAULT_PACK ? undefined : pack;
}

/** The folder of the pack to run with, or nothing for the default one. */
export function choosePack({ pack, data }: RealmOptions, stored: Sources | null): string | undefined {
  if (pack !== undefined || !stored?.pack) return namedPack(pack);
  const dir = resolve(data ?? '', stored.pack);
  if (existsSync(join(dir, MANIFEST_FILE))) return dir;
  throw new OptionError(
    `--pack: the realm last ran with the pack in ${dir}, which is missing. Put it back, or name its new place with ` +
      `--pack DIR. "muster backup" and then "muster restore" also bring it back, from the realm's own copy.\n${DROP_ADVICE}`,
  );
}

/** The file that a flag names, or nothing for the data folder's own. */
export function namedConfig(config: string | undefined): string | undefined {
  return config === DEFAULT_CONFIG ? undefined : config;
}

/** The settings file to run with, or nothing for the data folder's own. */
export function chooseConfig({ config, data }: RealmOptions, stored: Sources | null): string | undefined {
  if (config !== undefined || !stored?.config) return namedConfig(config);
  const file = resolve(data ?? '', stored.config);
  if (existsSync(file)) return file;
  throw new OptionError(
    `--config: the realm last ran with the settings in ${file}, which is missing. Put it back, or name its new place ` +
      `with --config FILE.\nTo go on with settings.yaml in the data folder, or else the default settings, add --config ${DEFAULT_CONFIG}.`,
  );
}

/** What lies within the data folder moves with that. */
function placeOf(path: string, folder: DataFolder | null): string {
  const within = folder && relative(folder.dir, path);
  return within && within.split(sep)[0] !== '..' && !isAbsolute(within) ? within : resolve(path);
}

/** As `choosePack` finds it again. */
export function placeOfPack(dir: string | undefined, folder: DataFolder | null): string | null {
  return dir === undefined || isDefaultPack(dir) ? null : placeOf(dir, folder);
}

/** As `chooseConfig` finds it again. */
export function placeOfConfig(file: string | undefined, folder: DataFolder | null): string | null {
  return file === undefined ? null : placeOf(file, folder);
}

/** A plug-in is code, so it is never loaded unless it is named anew. */
export function requirePlugins(
  { dropPlugins = [] }: RealmOptions,
  given: Sources['plugins'],
  stored: Sources | null,
): void {
  const isGiven = (name: string): boolean => given.some((plugin) => plugin.name === name);
  const both = dropPlugins.find(isGiven);
  if (both !== undefined) throw new OptionError(`--drop-plugin: "${both}" is also given with --plugin`);
  const missing = stored?.plugins.filter(({ name }) => !isGiven(name) && !dropPlugins.includes(name)) ?? [];
  const lines = missing.map(
    ({ name, file }) =>
      `--plugin: the realm last ran with the plug-in "${name}"${file === null ? '' : `, from ${file}`}. ` +
      `Give it again with --plugin FILE, or go on without it with --drop-plugin ${name}.`,
  );
  if (lines.length > 0) throw new OptionError(lines.join('\n'));
}

/** For a realm of format 1, which does not say which pack it had. */
export async function requireDefaultPack(
  content: Content,
  saved: SnapshotRow,
  entries: readonly Entry[],
): Promise<void> {
  const { snapshot, versions } = await unpackSnapshot(saved);
  const inputs = entries
    .filter(({ entry }) => entry >= saved.next_entry)
    .flatMap((row) => parseRow(inputSchema, row.inputs, versions, row.entry));
  const missing = missingFrom({ content, rules: rulesWith() }, snapshot, inputs);
  if (missing.length === 0) return;
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  throw new OptionError(
    `--pack: the realm has ${missing.slice(0, MOST_NAMED).join(', ')}${more}, which the default pack lacks. ` +
      `Name its pack once with --pack DIR, and the realm will remember it.\n${DROP_ADVICE}`,
  );
}
