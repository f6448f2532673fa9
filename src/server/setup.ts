import type { ConnectionSettings } from '../content/connection-settings.ts';
import type { Content } from '../content/content.ts';
import { loadCatalog } from '../content/pack/load-catalog.ts';
import { loadPack } from '../content/pack/load-pack.ts';
import { loadSettingsFile } from '../content/pack/load-settings.ts';
import { isThere } from '../content/pack/lookalike.ts';
import type { CatalogEntry } from '../content/schema/bots.ts';
import type { Settings } from '../content/settings.ts';
import type { Plugin } from '../protocol/plugin.ts';
import { DataFolder } from '../storage/data-folder.ts';
import type { Depot } from '../storage/depot.ts';
import type { PostgresDepot } from '../storage/postgres/postgres-depot.ts';
import { SqliteDepot } from '../storage/sqlite-depot.ts';
import { type LoadedPlugins, loadPlugins } from '../threads/load-plugins.ts';
import { openLog } from './log.ts';
import { DEFAULT_REALM, messageOf, OptionError, type RealmOptions } from './options.ts';

/** Where a realm is kept. */
export interface Storage {
  folder: DataFolder | null;
  depot: Depot;
  /** The depot, if it is one. */
  postgres: PostgresDepot | null;
  /** False if all is forgotten at the end. */
  lasts: boolean;
}

/** What a realm is made from, apart from its state. */
export interface Setup extends Storage {
  content: Content;
  settings: Settings;
  connections: ConnectionSettings;
  plugins: Plugin[];
  pluginFiles: LoadedPlugins['pluginFiles'];
  /** The pack's catalog under the operator's file as it is now. Throws a `ContentError`. */
  readCatalog(): CatalogEntry[];
}

export function settingsFileOf({ config, data }: RealmOptions): string | undefined {
  const own = data === undefined ? undefined : new DataFolder(data).settings;
  return config ?? (own !== undefined && isThere(own) ? own : undefined);
}

/** Changes nothing, and connects to nothing. */
export async function findStorage(options: RealmOptions, holdsLease: (() => boolean) | null = null): Promise<Storage> {
  const { data, database: url, realm = DEFAULT_REALM } = options;
  const folder = data === undefined ? null : new DataFolder(data);
  if (url === undefined) {
    if (options.realm !== undefined) throw new OptionError('--realm: needs --database. A data folder holds one realm.');
    return { folder, depot: new SqliteDepot(folder), postgres: null, lasts: folder !== null };
  }
  const { PostgresDepot } = await import('../storage/postgres/postgres-depot.ts');
  const settings = loadSettingsFile(settingsFileOf(options), undefined, options.settings).connections.postgres;
  const onRetry = (error: unknown): void =>
    openLog().warn({ cause: messageOf(error) }, `PostgreSQL does not answer for ${postgres.label}. Trying again.`);
  const postgres: PostgresDepot = new PostgresDepot({ url, settings }, realm, { holdsLease, onRetry });
  return { folder, depot: postgres, postgres, lasts: true };
}

/** Changes nothing on disk. Throws a `ContentError`. */
export async function loadSetup(options: RealmOptions, holdsLease: (() => boolean) | null = null): Promise<Setup> {
  const { cards, ...plugged } = await loadPlugins(options.plugins);
  const content = loadPack(options.pack, cards);
  const files = loadSettingsFile(settingsFileOf(options), content, options.settings);
  const storage = await findStorage(options, holdsLease);
  return {
    content,
    ...plugged,
    ...files,
    ...storage,
    readCatalog: () => loadCatalog(content, storage.folder?.catalog ?? null),
  };
}
