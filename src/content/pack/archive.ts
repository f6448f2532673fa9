// A pack's data files, and those of the packs that it extends, as they can be kept elsewhere and written out again.
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { parseDocument } from 'yaml';
import { filesOfTiledMap } from '../tiled/read-tiled.ts';
import { yamlFilesIn } from './draft/draft.ts';
import { readText } from './files/read-text.ts';
import { MOST_YAML_BYTES, readYaml } from './files/read-yaml.ts';
import { defaultPackDir, findLayers, type Layer, MANIFEST_FILE } from './layers.ts';

export interface PackArchive {
  /** The pack's own folder among the files. Paths are relative, and have forward slashes. */
  root: string;
  files: Map<string, Buffer>;
}

/** Names of files that are code, or that lead out of a folder, are never written. */
const UNSAFE_PATH = /^\/|[\\:]|(^|\/)\.\.(\/|$)|\.([cm]?[jt]s|node)$/i;

export function isDefaultPack(dir: string): boolean {
  return realpathSync(dir) === realpathSync(defaultPackDir());
}

function filesOf({ dir }: Layer): string[] {
  return yamlFilesIn(dir).flatMap((name) => {
    const file = resolve(dir, name);
    const tiles = name.startsWith('maps/') ? readYaml(file, [])?.at('tiles').data : undefined;
    return typeof tiles === 'string' ? [file, ...filesOfTiledMap(join(dirname(file), tiles))] : [file];
  });
}

function folderAround(paths: readonly string[]): string {
  let folder = paths[0] ?? '';
  while (folder !== dirname(folder) && paths.some((path) => relative(folder, path).split(sep)[0] === '..'))
    folder = dirname(folder);
  return folder;
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, posix.sep);
}

/** The manifest of a layer whose parent will be elsewhere than it says. */
function movedManifest({ dir, manifest }: Layer, parent: Layer | undefined): Buffer | null {
  const named = manifest?.value.extends;
  if (!parent || named === undefined || named === 'default') return null;
  if (!isAbsolute(named) && !isDefaultPack(parent.dir)) return null;
  const document = parseDocument(readText(join(dir, MANIFEST_FILE), MOST_YAML_BYTES));
  document.set('extends', isDefaultPack(parent.dir) ? 'default' : `./${withSlashes(relative(dir, parent.dir))}`);
  return Buffer.from(document.toString());
}

/** For a pack that loads. The default pack comes with Muster, and is left out. */
export function archivePack(dir: string): PackArchive {
  const layers = findLayers(dir, []);
  const files = new Map<string, Buffer>();
  for (const [index, layer] of layers.entries()) {
    if (isDefaultPack(layer.dir)) continue;
    for (const file of filesOf(layer)) files.set(file, readFileSync(file));
    const manifest = movedManifest(layer, layers[index - 1]);
    if (manifest) files.set(resolve(layer.dir, MANIFEST_FILE), manifest);
  }
  const base = folderAround([resolve(dir), ...files.keys()]);
  const pathOf = (file: string): string => withSlashes(relative(base, file));
  return { root: pathOf(dir), files: new Map([...files].map(([file, contents]) => [pathOf(file), contents])) };
}

/** Gives the folder to load it from. */
export function extractPack({ root, files }: PackArchive, folder: string): string {
  const unsafe = [root, ...files.keys()].find((path) => UNSAFE_PATH.test(path));
  if (unsafe !== undefined) throw new Error(`its pack names ${JSON.stringify(unsafe)}, which no pack may hold`);
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return join(folder, root);
}
