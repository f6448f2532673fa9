import type { Point } from '../kernel/geometry.ts';
import { alike } from '../kernel/shapes.ts';
import type { CatalogEntry, Intent, Lines, NamedBot, NameParts } from './schema/bots.ts';
import { INTENTS } from './schema/bots.ts';
import type { Spec, Talent } from './schema/builds.ts';
import type { Ability, CharacterClass, Faction } from './schema/classes.ts';
import type { Language } from './schema/common.ts';
import type { MonsterKind, Npc } from './schema/creatures.ts';
import type { NamedAura } from './schema/effects.ts';
import type { Drop, Item, Profession, Recipe, Resource } from './schema/items.ts';
import type { Link } from './schema/links.ts';
import type { MuNumbers } from './schema/mu.ts';
import type { Quest } from './schema/quests.ts';
import type { Siege } from './schema/siege.ts';
import type { Vocabulary } from './schema/talk.ts';
import type { Translations } from './translations.ts';
import type { NpcPost, Spot, SpotKind, WorldMap } from './world-map.ts';

/** Entries by id, in the pack's order. */
export type Table<T> = ReadonlyMap<string, T>;

export function tableOf<T extends { id: string }>(entries: readonly T[]): Table<T> {
  return new Map(alike(entries).map((entry) => [entry.id, entry]));
}

/** What every player may know. Clients get a copy. */
export interface Codex {
  factions: Table<Faction>;
  classes: Table<CharacterClass>;
  specs: Table<Spec>;
  abilities: Table<Ability>;
  talents: Table<Talent>;
  auras: Table<NamedAura>;
  items: Table<Item>;
  professions: Table<Profession>;
  resources: Table<Resource>;
  recipes: Table<Recipe>;
  monsters: Table<MonsterKind>;
  npcs: Table<Npc>;
  links: Table<Link>;
  quests: Table<Quest>;
}

export interface PluginIntentCard {
  id: string;
  spots: SpotKind[];
  maps?: string[];
  weight: number;
  hours: [number, number];
}

/** What a plug-in adds, by name. */
export interface PluginCard {
  name: string;
  /** Of its code, so that a journal is never replayed under other rules. */
  digest: string;
  commands: { usage: string; summary: Record<Language, string> }[];
  consoleLines: { name: string; usage: string; summary: string }[];
  intents: PluginIntentCard[];
  /** Its files in a pack, by their names without `.yaml`. */
  files: string[];
  behaviours: string[];
  mechanics: string[];
  effects: string[];
}

/** A loaded pack whose references all hold. It never changes. */
export interface Content extends Codex {
  maps: Table<WorldMap>;
  /** By map: the NPCs that quest files place there, besides the map's own. */
  posts: Table<NpcPost[]>;
  /** What a new character carries: counts by item. */
  starterKit: Record<string, number>;
  /** Tried in order; the first success is the catch. */
  fishing: Drop[];
  /** What the console's `spawn` uses for keys that are left out. */
  staging: { faction: string; class: string; place: string };
  catalog: CatalogEntry[];
  /** Null in a world without a castle. */
  siege: Siege | null;
  /** What MU clients are shown. Null in a pack that does not serve them. */
  mu: MuNumbers | null;
  namedBots: NamedBot[];
  nameParts: NameParts;
  lines: Record<Language, Lines>;
  /** For each language, those of the pack and of the packs that it extends. */
  vocabularies: Record<Language, Vocabulary[]>;
  translations: Translations;
  plugins: PluginCard[];
  /** What the pack has in the files that plug-ins read, by their names without `.yaml`. */
  pluginData: Record<string, unknown>;
}

/** For ids that the pack loader or a command's check has vouched for. */
export function entryOf<T>(table: Table<T>, id: string): T {
  const entry = table.get(id);
  if (entry === undefined) throw new Error(`The content has no entry "${id}".`);
  return entry;
}

export interface Place extends Point {
  map: WorldMap;
  spot: Spot | null;
}

/** A place is a map, which stands for its entry, or a spot written `map/spot`. */
export function findPlace(maps: Table<WorldMap>, id: string): Place | null {
  const whole = maps.get(id);
  if (whole) return { map: whole, spot: null, x: whole.entry.x, y: whole.entry.y };
  const [mapId = '', spotId, ...rest] = id.split('/');
  const map = maps.get(mapId);
  if (!map || rest.length > 0) return null;
  const spot = map.spots.find((candidate) => candidate.id === spotId);
  return spot ? { map, spot, x: spot.x, y: spot.y } : null;
}

export function postsOn({ posts }: Content, map: WorldMap): NpcPost[] {
  return [...map.npcs, ...(posts.get(map.id) ?? [])];
}

export function intentsWith(plugins: readonly PluginCard[]): Intent[] {
  return [...INTENTS, ...plugins.flatMap(({ intents }) => intents.map(({ id }) => id))];
}
