import { existsSync } from 'node:fs';
import type { Content } from '../content/content.ts';
import { loadCatalog } from '../content/pack/load-catalog.ts';
import { loadPack } from '../content/pack/load-pack.ts';
import { loadSettings } from '../content/pack/load-settings.ts';
import type { CatalogEntry } from '../content/schema/bots.ts';
import type { Settings } from '../content/settings.ts';
import { DataFolder } from '../storage/data-folder.ts';
import type { RealmOptions } from './options.ts';

/** What a realm is made from, apart from its state. */
export interface Setup {
  content: Content;
  settings: Settings;
  folder: DataFolder | null;
  /** The pack's catalog under the operator's file as it is now. Throws a `ContentError`. */
  readCatalog(): CatalogEntry[];
}

export function settingsFileOf({ config, data }: RealmOptions): string | undefined {
  const own = data === undefined ? undefined : new DataFolder(data).settings;
  return config ?? (own !== undefined && existsSync(own) ? own : undefined);
}

/** Changes nothing on disk. Throws a `ContentError`. */
export function loadSetup(options: RealmOptions): Setup {
  const folder = options.data === undefined ? null : new DataFolder(options.data);
  const content = loadPack(options.pack);
  const settings = loadSettings(settingsFileOf(options), content);
  return { content, settings, folder, readCatalog: () => loadCatalog(content, folder?.catalog ?? null) };
}
