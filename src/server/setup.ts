import type { ConnectionSettings } from '../content/connection-settings.ts';
import type { Content } from '../content/content.ts';
import { archivePack, type PackArchive } from '../content/pack/archive.ts';
import { optionalFileExists } from '../content/pack/files/optional-file.ts';
import { loadCatalog } from '../content/pack/load-catalog.ts';
import { loadPack } from '../content/pack/load-pack.ts';
import { loadSettingsFile } from '../content/pack/load-settings.ts';
import type { CatalogEntry } from '../content/schema/bots.ts';
import type { Settings } from '../content/settings.ts';
import { messageOf } from '../kernel/errors.ts';
import type { Plugin } from '../plugins/api.ts';
import { fileCheckOf } from '../plugins/files.ts';
import { type LoadedPlugins, loadPlugins } from '../plugins/load.ts';
import type { Backend } from '../storage/backend.ts';
import { DataFolder } from '../storage/data-folder.ts';
import type { PostgresBackend } from '../storage/postgres/postgres-backend.ts';
import { SqliteBackend } from '../storage/sqlite/sqlite-backend.ts';
import type { Sources } from '../storage/stores/sources-store.ts';
import { openLog } from './log.ts';
import { DEFAULT_REALM, OptionError, type RealmOptions } from './options.ts';
import {
  chooseConfig,
  choosePack,
  namedConfig,
  namedPack,
  placeOfConfig,
  placeOfPack,
  requirePlugins,
} from './persistence/sources.ts';
import { explainStorageErrors, refuseMovedRealm } from './persistence/storage-errors.ts';

/** Where a realm is kept. */
export interface Storage {
  folder: DataFolder | null;
  backend: Backend;
  /** The same backend if it is PostgreSQL, and otherwise null. */
  postgres: PostgresBackend | null;
  /** False if all is forgotten at the end. */
  lasts: boolean;
}

/** The rules that a realm runs under. */
export interface Rules {
  content: Content;
  settings: Settings;
  connections: ConnectionSettings;
  plugins: Plugin[];
  pluginFiles: LoadedPlugins['pluginFiles'];
}

/** What a realm is made from, apart from its state. */
export interface Setup extends Storage, Rules {
  /** The pack, plug-ins and settings file that the stored realm will remember. */
  sources: Sources;
  packArchive: PackArchive | null;
  /** Whether it has the default pack only because neither a flag nor the stored realm names one. */
  isPackAssumed: boolean;
  dropJournal: boolean;
  /** Where the backup goes that is taken before a change. Null if nothing is stored. */
  backupFolder: DataFolder | null;
  /** The pack's catalog under the operator's file as it is now. Throws a `ContentError`. */
  readCatalog(): CatalogEntry[];
}

export function settingsFileOf({ config, data }: RealmOptions): string | undefined {
  const own = data === undefined ? undefined : new DataFolder(data).settings;
  return namedConfig(config) ?? (own !== undefined && optionalFileExists(own) ? own : undefined);
}

/** Changes nothing, and connects to nothing. */
export async function findStorage(options: RealmOptions, holdsLease: (() => boolean) | null = null): Promise<Storage> {
  const { data, database: url, realm = DEFAULT_REALM } = options;
  const folder = data === undefined ? null : new DataFolder(data);
  if (url === undefined) {
    if (options.realm !== undefined) throw new OptionError('--realm: needs --database. A data folder holds one realm.');
    return { folder, backend: new SqliteBackend(folder), postgres: null, lasts: folder !== null };
  }
  const { PostgresBackend } = await import('../storage/postgres/postgres-backend.ts');
  const settings = loadSettingsFile(settingsFileOf(options), undefined, options.settings).connections.postgres;
  const onRetry = (error: unknown): void =>
    openLog().warn({ cause: messageOf(error) }, `PostgreSQL does not answer for ${postgres.label}. Trying again.`);
  const postgres: PostgresBackend = new PostgresBackend({ url, settings }, realm, { holdsLease, onRetry });
  return { folder, backend: postgres, postgres, lasts: true };
}

function rulesOf(
  options: RealmOptions,
  pack: string | undefined,
  { cards, plugins, pluginFiles }: LoadedPlugins,
): Rules {
  const content = loadPack(pack, cards, fileCheckOf(plugins));
  return { content, plugins, pluginFiles, ...loadSettingsFile(settingsFileOf(options), content, options.settings) };
}

/** By the flags alone, for a node, which runs zones of any realm. Throws a `ContentError`. */
export async function loadRules(options: RealmOptions): Promise<Rules> {
  return rulesOf(options, namedPack(options.pack), await loadPlugins(options.plugins));
}

export async function storedSources(storage: Storage): Promise<Sources | null> {
  return storage.lasts ? explainStorageErrors(storage, () => storage.backend.sources()) : null;
}

/**
 * Changes nothing that is stored. Throws a `ContentError`, or an `OptionError` if the realm's pack, plug-in or settings
 * file is missing.
 */
export async function loadSetup(options: RealmOptions, holdsLease: (() => boolean) | null = null): Promise<Setup> {
  const loaded = await loadPlugins(options.plugins);
  const found = await findStorage(options, holdsLease);
  refuseMovedRealm(found);
  const stored = await storedSources(found);
  const config = chooseConfig(options, stored);
  // The file that the realm remembers may say how PostgreSQL is to be reached.
  const storage = config === options.config ? found : await findStorage({ ...options, config }, holdsLease);
  const plugins = loaded.plugins.map(({ name }, index) => ({ name, file: loaded.pluginFiles?.[index] ?? null }));
  requirePlugins(options, plugins, stored);
  const dir = choosePack(options, stored);
  const rules = rulesOf({ ...options, config }, dir, loaded);
  const home = storage.postgres ? null : storage.folder;
  const pack = placeOfPack(dir, home);
  return {
    ...rules,
    ...storage,
    sources: { pack, plugins, config: placeOfConfig(config, home) },
    packArchive: dir !== undefined && pack !== null && storage.lasts ? archivePack(dir) : null,
    isPackAssumed: options.pack === undefined && stored === null,
    dropJournal: options.dropJournal ?? false,
    backupFolder: storage.folder ?? (storage.lasts ? new DataFolder(`muster-${options.realm ?? DEFAULT_REALM}`) : null),
    readCatalog: () => loadCatalog(rules.content, storage.folder?.catalog ?? null),
  };
}
