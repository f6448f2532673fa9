import { dirname, join } from 'node:path';
import type { Content, PluginCard, Table } from '../content.ts';
import { buildAnyMap } from '../maps/any-map.ts';
import { MapError } from '../maps/map-error.ts';
import type { WorldMap } from '../world-map.ts';
import { checkBehaviours } from './checks/check-behaviours.ts';
import { checkBuilds } from './checks/check-builds.ts';
import { checkInstances } from './checks/check-instances.ts';
import { checkedMuNumbers } from './checks/check-mu.ts';
import { checkedQuests } from './checks/check-quests.ts';
import { checkManifest, checkReferences } from './checks/check-references.ts';
import { checkedSiege } from './checks/check-siege.ts';
import { checkTravel } from './checks/check-travel.ts';
import { placeNpcs } from './checks/place-npcs.ts';
import { CATALOG_FILE, Draft, linesFile, NAMES_FILE } from './draft/draft.ts';
import { defaultPackDir, findLayers, MANIFEST_FILE, type Manifest } from './layers.ts';
import { hasWeight, NO_WEIGHT } from './load-catalog.ts';
import { ContentError, type Problem } from './problems.ts';
import { textsOf } from './texts.ts';

function buildMaps(draft: Draft): Table<WorldMap> {
  const maps = new Map<string, WorldMap>();
  for (const { value, origin } of draft.maps.entries()) {
    try {
      maps.set(value.id, buildAnyMap(value, dirname(origin.fileName)));
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      for (const { path, message } of [error, ...error.others]) origin.at(...path).report(message);
    }
  }
  return maps;
}

/** Says what is wrong with the data in a plug-in's file. */
export type FileCheck = (
  name: string,
  data: unknown,
  ids: Record<'maps' | 'items' | 'monsters' | 'npcs', string[]>,
) => string[];

function readPack(dir: string, plugins: PluginCard[], faultsIn: FileCheck = () => []): Content {
  const problems: Problem[] = [];
  const report = (name: string, field: string, message: string): void => {
    problems.push({ file: join(dir, name), line: 1, field, message });
  };

  const layers = findLayers(dir, problems);
  const draft = new Draft(plugins);
  if (layers[0]?.dir !== defaultPackDir()) draft.borrowTalk(defaultPackDir(), problems);
  for (const layer of layers) draft.readLayer(layer, problems);
  const maps = buildMaps(draft);
  const manifests = layers.flatMap(({ manifest }) => manifest ?? []);
  const latest = <Key extends keyof Manifest>(key: Key): Manifest[Key] | undefined =>
    manifests.findLast(({ value }) => value[key] !== undefined)?.value[key];
  const staging = latest('staging');
  const { nameParts } = draft;
  const catalog = draft.catalog.values();

  const idsOf = (table: { values(): { id: string }[] }): string[] => table.values().map(({ id }) => id);
  const ids = {
    maps: idsOf(draft.maps),
    items: idsOf(draft.items),
    monsters: idsOf(draft.monsters),
    npcs: idsOf(draft.npcs),
  };
  for (const [name, file] of draft.pluginFiles) for (const fault of faultsIn(name, file.data, ids)) file.report(fault);
  for (const { name, intents } of plugins)
    for (const map of intents.flatMap((intent) => intent.maps ?? []).filter((id) => !ids.maps.includes(id)))
      report(MANIFEST_FILE, '', `the plug-in "${name}" has an intent for the map "${map}", which the pack lacks`);
  // An entry with a fault is missing from its table, and its short names are not to blame.
  if (problems.length === 0) draft.talk.check(maps, { places: ids.maps, classes: idsOf(draft.classes), ...ids });
  checkReferences(draft, maps);
  checkBuilds(draft, plugins);
  const posts = problems.length === 0 ? placeNpcs(draft.quests, maps) : new Map();
  const quests = problems.length === 0 ? checkedQuests(draft, maps, posts) : new Map();
  checkInstances(draft, maps);
  const siege = checkedSiege(draft, maps);
  checkBehaviours(draft, siege, plugins);
  checkTravel(draft, maps, staging?.place);
  const mu = checkedMuNumbers(draft, maps);
  for (const manifest of manifests) checkManifest(draft, maps, manifest);
  draft.lines.check((language) => join(dir, linesFile(language)), problems);
  if (!staging && manifests.length === layers.length)
    report(MANIFEST_FILE, 'staging', 'a pack that extends none needs this field');
  if (nameParts === undefined) report(NAMES_FILE, '', 'a pack that extends none needs this file');
  if (draft.professions.isWhole() && draft.professions.values().length === 0) {
    report('professions.yaml', '', 'every character has a profession, so the pack needs at least one');
  }
  if (draft.catalog.isWhole() && !hasWeight(catalog)) report(CATALOG_FILE, '', NO_WEIGHT);
  if (problems.length > 0 || !staging || !nameParts) throw new ContentError(problems);

  const content = {
    factions: draft.factions.finish(),
    classes: draft.classes.finish(),
    specs: draft.specs.finish(),
    abilities: draft.abilities.finish(),
    talents: draft.talents.finish(),
    auras: draft.auras.finish(),
    items: draft.items.finish(),
    professions: draft.professions.finish(),
    resources: draft.resources.finish(),
    recipes: draft.recipes.finish(),
    monsters: draft.monsters.finish(),
    npcs: draft.npcs.finish(),
    links: draft.links.finish(),
    quests,
    maps,
    posts,
    starterKit: latest('starterKit') ?? {},
    fishing: latest('fishing') ?? [],
    staging,
    catalog,
    siege,
    mu,
    namedBots: draft.namedBots.values(),
    nameParts,
    lines: draft.lines.finish(),
    vocabularies: draft.talk.finish(),
    plugins,
    pluginData: Object.fromEntries([...draft.pluginFiles].map(([name, { data }]) => [name, data])),
  };
  const translations = draft.translations.finish(textsOf(content), draft.quests.translations);
  if (problems.length > 0) throw new ContentError(problems);
  return { ...content, translations };
}

/** Content is never changed, so a process's realms share the pack that came with it. */
let defaultPack: Content | undefined;

/** Reads a pack and those it extends. Throws a `ContentError` that lists all that is wrong. */
export function loadPack(dir?: string, plugins: PluginCard[] = [], faultsIn?: FileCheck): Content {
  if (dir !== undefined || plugins.length > 0) return readPack(dir ?? defaultPackDir(), plugins, faultsIn);
  defaultPack ??= readPack(defaultPackDir(), []);
  return defaultPack;
}
