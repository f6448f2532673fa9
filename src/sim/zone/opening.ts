import { type Content, entryOf } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import type { WorldMap } from '../../content/world-map.ts';
import { cached } from '../../kernel/cached.ts';
import { Dice } from '../../kernel/dice.ts';
import { withFields } from '../../kernel/extensible.ts';
import { ask, askAll, notify } from '../../kernel/hooks.ts';
import { createRandom } from '../../kernel/random.ts';
import { skyOver } from '../../nav/air.ts';
import { isOpen, nearestTile } from '../../nav/grid.ts';
import { navigatorOf } from '../../nav/navigator.ts';
import { type Character, NOBODY } from '../../protocol/bodies.ts';
import type { CopyTerms } from '../../protocol/messages.ts';
import { emptyOutbox } from '../../protocol/messages.ts';
import type { PluginStates } from '../../protocol/plugin-state.ts';
import { detach } from '../../rules/condition.ts';
import { emptyLedger } from '../../rules/ledger.ts';
import type { ZoneFields, ZoneParts, ZoneSpecFields } from '../extensions.ts';
import { withState } from '../state-slice.ts';
import { Bodies } from './bodies/bodies.ts';
import { FIRST_CREATURE_ID, Fixtures } from './bodies/fixtures.ts';
import { populate } from './creatures/spawning.ts';
import { addCharacter } from './movement/arrival.ts';
import type { ZoneRules } from './rules.ts';
import { Tools } from './scripting/zone-tools.ts';
import type { ZoneState } from './state.ts';
import type { Zone } from './zone.ts';

export interface ZoneConfig {
  content: Content;
  settings: Settings;
  rules: ZoneRules;
}

/** Which zone is to be made, and when. */
export interface ZoneSpec extends ZoneSpecFields {
  id: string;
  map: string;
  copy: CopyTerms | null;
  realmPlugins?: PluginStates;
  seed: number;
  tick: number;
}

export function createZone(config: ZoneConfig, spec: ZoneSpec, old?: ZoneState): Zone {
  const { content, rules } = config;
  const { id, copy, seed, tick } = spec;
  const map = entryOf(content.maps, spec.map);
  const own: Omit<ZoneState, keyof ZoneFields> = {
    id,
    copy: copy && { wipes: 0, ...copy },
    map: map.id,
    layout: layoutOf(config, map),
    random: createRandom(seed, `zone ${id}`),
    // Features may keep things of the old zone.
    nextId: old?.nextId ?? FIRST_CREATURE_ID,
    characters: [],
    monsters: [],
    pets: [],
    marks: [],
    ledger: old?.ledger ?? emptyLedger(),
    ...(old?.plugins && { plugins: old.plugins }),
    ...(spec.realmPlugins && { realmPlugins: structuredClone(spec.realmPlugins) }),
  };
  const zone = wire(config, withState(own, rules.state, { content, map, spec, old }), tick);
  populate(zone);
  return zone;
}

/** Goes on from a stored state. If the pack's map has changed since, the zone is made anew around its characters. */
export function reopenZone(config: ZoneConfig, state: ZoneState, seed: number, tick: number): Zone {
  const map = entryOf(config.content.maps, state.map);
  if (state.layout === layoutOf(config, map)) return wire(config, state, tick);
  const zone = createZone(config, { ...state, seed, tick }, state);
  for (const character of state.characters) {
    detach(character);
    character.pet = NOBODY;
    notify(zone.hooks.uprooted, character);
    findFooting(map, character);
    addCharacter(zone, character);
  }
  return zone;
}

/** Moves a character that is not in a zone, and its corpse, off tiles where nobody can stand. */
export function findFooting(map: WorldMap, character: Character): void {
  character.flying &&= isOpen(skyOver(map).map, character.x, character.y);
  const aboard = character.flying || (character.ride !== null && character.x < map.width && character.y < map.height);
  if (!aboard) Object.assign(character, nearestTile(map, character) ?? map.entry);
  character.corpse &&= nearestTile(map, character.corpse);
}

function wire({ content, settings, rules }: ZoneConfig, state: ZoneState, tick: number): Zone {
  const { hooks } = rules;
  const map = entryOf(content.maps, state.map);
  const own: Omit<Zone, keyof ZoneParts> = {
    content,
    settings,
    rules,
    hooks,
    tools: new Tools(() => zone, new Dice(state.random)),
    map,
    navigator: navigatorOf(map),
    fixtures: new Fixtures(content, map),
    state,
    bodies: new Bodies(state, ask(hooks.structuresOf, state) ?? [], map, tick),
    tick,
    pathBudget: 0,
    outbox: emptyOutbox(),
    cues: [],
    notices: [],
  };
  const zone: Zone = withFields(own, askAll(hooks.zoneParts, content, state));
  notify(hooks.zoneOpened, zone);
  return zone;
}

/** No map has this checksum. */
export const OUTDATED_LAYOUT = -1;

const layouts = new WeakMap<WorldMap, number>();

/** Covers all of a map that a zone's state refers to. */
export function layoutOf({ content, rules }: Omit<ZoneConfig, 'settings'>, map: WorldMap): number {
  const sum = cached(layouts, map, ({ flags, width, spawns, nodes, npcs }) =>
    checksum(checksum(0x811c9dc5, flags), bytesOf([width, spawns, nodes, npcs])),
  );
  const others = askAll(rules.hooks.layoutOf, content, map).filter((part) => part !== undefined);
  return others.reduce<number>((total, part) => checksum(total, bytesOf(part)), sum);
}

function bytesOf(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

function checksum(start: number, bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, start);
}
