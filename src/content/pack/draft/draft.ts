import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PluginCard } from '../../content.ts';
import { anyMapSchema } from '../../maps/any-map.ts';
import { catalogEntrySchema, type NameParts, namedBotSchema, namePartsSchema } from '../../schema/bots.ts';
import { specSchema, talentSchema } from '../../schema/builds.ts';
import { abilitySchema, classSchema, factionSchema } from '../../schema/classes.ts';
import { LANGUAGES, type Language } from '../../schema/common.ts';
import { monsterSchema, npcSchema } from '../../schema/creatures.ts';
import { namedAuraSchema } from '../../schema/effects.ts';
import { itemSchema, professionSchema, recipeSchema, resourceSchema } from '../../schema/items.ts';
import { linkSchema } from '../../schema/links.ts';
import type { Origin } from '../files/origin.ts';
import { readYaml } from '../files/read-yaml.ts';
import { type Layer, MANIFEST_FILE } from '../layers.ts';
import type { Problem } from '../problems.ts';
import { nearestFileTo } from '../suggestion.ts';
import { DraftLines } from './draft-lines.ts';
import { DraftQuests } from './draft-quests.ts';
import { DraftTable } from './draft-table.ts';
import { DraftTalk } from './draft-talk.ts';
import { DraftTranslations } from './draft-translations.ts';
import { expandGear, gearSchema } from './gear.ts';

export const NAMES_FILE = 'names.yaml';
export const CATALOG_FILE = 'catalog.yaml';
const MAP_FILE = /^maps\/[^/]+\.yaml$/;
const TALK_FILE = /^(talk|answers)\//;
const QUEST_FILE = /^quests(\/[^/]+)?\.yaml$/;
/** These lists may also be split among the files of a folder. */
const FOLDERS = ['abilities', 'talents', 'auras', 'items', 'monsters'] as const;

export function linesFile(language: Language): string {
  return `lines/${language}.yaml`;
}

/** The YAML files in a pack's folder and one level below, in the same order on every system. */
export function yamlFilesIn(dir: string): string[] {
  const visibleIn = (folder: string): string[] => readdirSync(folder).filter((name) => !name.startsWith('.'));
  const isOwnFolder = (path: string): boolean =>
    existsSync(path) && statSync(path).isDirectory() && !existsSync(join(path, MANIFEST_FILE));
  return visibleIn(dir)
    .flatMap((name) => {
      const path = join(dir, name);
      return [name, ...(isOwnFolder(path) ? visibleIn(path).map((inner) => `${name}/${inner}`) : [])];
    })
    .filter((name) => /\.ya?ml(\.txt)?$/i.test(name))
    .sort();
}

/** Takes null for a file that could not be read. */
type Reader = (file: Origin | null) => void;

/** A pack and those it extends, read and merged, with references not yet checked. */
export class Draft {
  readonly factions = new DraftTable('faction', factionSchema);
  readonly classes = new DraftTable('class', classSchema);
  readonly abilities = new DraftTable('ability', abilitySchema);
  readonly specs = new DraftTable('specialisation', specSchema);
  readonly talents = new DraftTable('talent', talentSchema);
  readonly auras = new DraftTable('aura', namedAuraSchema);
  readonly items = new DraftTable('item', itemSchema);
  readonly professions = new DraftTable('profession', professionSchema);
  readonly resources = new DraftTable('resource', resourceSchema);
  readonly recipes = new DraftTable('recipe', recipeSchema);
  readonly monsters = new DraftTable('monster', monsterSchema);
  readonly npcs = new DraftTable('NPC', npcSchema);
  readonly links = new DraftTable('link', linkSchema);
  readonly catalog = new DraftTable('catalog entry', catalogEntrySchema);
  readonly namedBots = new DraftTable('bot', namedBotSchema, 'name');
  readonly maps = new DraftTable('map', anyMapSchema);
  readonly lines = new DraftLines();
  readonly talk = new DraftTalk();
  readonly quests = new DraftQuests(this.npcs, this.monsters);
  readonly translations = new DraftTranslations();
  /** For each layer, the abilities to which it gives MU numbers. */
  readonly muSkills: string[][] = [];
  /** Undefined if no layer has any, and null if they are faulty. */
  nameParts: NameParts | null | undefined;
  /** The layers' files, laid over each other and not yet checked. */
  siege: Origin | null = null;
  mu: Origin | null = null;

  private readonly lists = {
    'factions.yaml': this.factions,
    'classes.yaml': this.classes,
    'abilities.yaml': this.abilities,
    'specs.yaml': this.specs,
    'talents.yaml': this.talents,
    'auras.yaml': this.auras,
    'items.yaml': this.items,
    'professions.yaml': this.professions,
    'resources.yaml': this.resources,
    'recipes.yaml': this.recipes,
    'monsters.yaml': this.monsters,
    'npcs.yaml': this.npcs,
    'links.yaml': this.links,
    'bots.yaml': this.namedBots,
    [CATALOG_FILE]: this.catalog,
  };

  private readonly readers = new Map<string, Reader>([
    ...Object.entries(this.lists).map(([name, table]): [string, Reader] => [name, (file) => table.readList(file)]),
    ['gear.yaml', (file) => this.readGear(file)],
    [NAMES_FILE, (file) => this.readNames(file)],
    ['siege.yaml', (file) => this.layOver('siege', file)],
    ['mu.yaml', (file) => this.readMu(file)],
    ...LANGUAGES.map((language): [string, Reader] => [linesFile(language), (file) => this.lines.read(language, file)]),
    ...LANGUAGES.flatMap((language): [string, Reader][] => [
      [`talk/${language}.yaml`, (file) => this.talk.read(language, file)],
      [`answers/${language}.yaml`, (file) => this.lines.read(language, file)],
    ]),
    ...LANGUAGES.map((language): [string, Reader] => [
      `translations/${language}.yaml`,
      (file) => this.translations.read(language, file),
    ]),
  ]);

  /** The last layer's, for each name that a plug-in reads. */
  readonly pluginFiles = new Map<string, Origin>();

  constructor(plugins: readonly PluginCard[] = []) {
    for (const name of plugins.flatMap(({ files }) => files)) {
      const builtIn = this.readers.get(`${name}.yaml`);
      this.readers.set(`${name}.yaml`, (file) => {
        builtIn?.(file);
        if (file) this.pluginFiles.set(name, file);
      });
    }
  }

  /** A pack that extends none still has bots that talk. Its own files are laid over these. */
  borrowTalk(dir: string, problems: Problem[]): void {
    for (const name of yamlFilesIn(dir).filter((each) => TALK_FILE.test(each)))
      this.readers.get(name)?.(readYaml(join(dir, name), problems));
    this.talk.dropNames();
  }

  readLayer({ dir }: Layer, problems: Problem[]): void {
    for (const table of [...Object.values(this.lists), this.maps, this.quests, this.translations]) table.beginLayer();
    for (const name of yamlFilesIn(dir)) {
      const file = join(dir, name);
      const reader = this.readers.get(name);
      const folder = FOLDERS.find((each) => name.startsWith(`${each}/`) && name.endsWith('.yaml'));
      if (reader) reader(readYaml(file, problems));
      else if (MAP_FILE.test(name)) this.maps.readEntry(readYaml(file, problems));
      else if (folder) this[folder].readList(readYaml(file, problems));
      else if (QUEST_FILE.test(name)) this.quests.read(readYaml(file, problems));
      else if (name !== MANIFEST_FILE) {
        const known = [
          MANIFEST_FILE,
          ...this.readers.keys(),
          'maps/*.yaml',
          ...FOLDERS.map((each) => `${each}/*.yaml`),
          'quests.yaml',
          'quests/*.yaml',
        ];
        const meant = nearestFileTo(name, known);
        const advice = meant
          ? `rename it to ${meant}`
          : `it may have ${known.join(', ')}, and the files of the plug-ins that are given`;
        problems.push({ file, line: 1, field: '', message: `a pack has no file of this name; ${advice}` });
      }
    }
  }

  private readGear(file: Origin | null): void {
    const plan = file?.parse(gearSchema);
    if (!plan) this.items.noteGap();
    else for (const { value, origin } of expandGear(plan)) this.items.put(value.id, origin, value);
  }

  private layOver(part: 'siege' | 'mu', file: Origin | null): void {
    const base = this[part];
    if (file) this[part] = base ? file.over(base) : file;
  }

  private readMu(file: Origin | null): void {
    this.layOver('mu', file);
    this.muSkills.push(Object.keys(file?.at('skills').data ?? {}));
  }

  private readNames(file: Origin | null): void {
    this.nameParts = file?.parse(namePartsSchema)?.value ?? null;
  }
}
