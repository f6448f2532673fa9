import { type Content, entryOf } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import type { WorldMap } from '../../content/world-map.ts';
import { Dice } from '../../kernel/dice.ts';
import { createRandom } from '../../kernel/random.ts';
import { skyOver } from '../../nav/air.ts';
import { isOpen, nearestTile } from '../../nav/grid.ts';
import { navigatorOf } from '../../nav/navigator.ts';
import { type Character, NOBODY } from '../../protocol/bodies.ts';
import type { CopyTerms } from '../../protocol/messages.ts';
import { emptyOutbox } from '../../protocol/messages.ts';
import type { Plugin } from '../../plugins/api.ts';
import type { SiegeStatus } from '../../features/siege/protocol.ts';
import { detach } from '../../rules/condition.ts';
import { emptyLedger } from '../../rules/ledger.ts';
import { Bodies } from './bodies/bodies.ts';
import { newCastle } from '../../features/siege/zone/structures.ts';
import { terrainOf } from '../../features/siege/zone/terrain.ts';
import { populate } from './creatures/spawning.ts';
import { FIRST_CREATURE_ID, Fixtures } from './bodies/fixtures.ts';
import { PartyCardIndex } from '../../features/parties/zone/card-index.ts';
import { rulebookOf } from './scripting/behaviours.ts';
import type { ZoneState } from './state.ts';
import { addCharacter } from './movement/arrival.ts';
import type { Zone } from './zone.ts';
import { Tools } from './scripting/zone-tools.ts';

export interface ZoneConfig {
  content: Content;
  settings: Settings;
  /** Those that the content was checked with. */
  plugins?: readonly Plugin[];
}

/** Which zone is to be made, and when. */
export interface ZoneSpec {
  id: string;
  map: string;
  copy: CopyTerms | null;
  siegeStatus: SiegeStatus;
  seed: number;
  tick: number;
}

export function createZone(config: ZoneConfig, spec: ZoneSpec, old?: ZoneState): Zone {
  const { siege, maps } = config.content;
  const { id, copy, siegeStatus, seed, tick } = spec;
  const map = entryOf(maps, spec.map);
  const state: ZoneState = {
    id,
    copy: copy && { wipes: 0, ...copy },
    map: map.id,
    layout: layoutOf(config.content, map),
    random: createRandom(seed, `zone ${id}`),
    nextId: FIRST_CREATURE_ID,
    characters: [],
    monsters: [],
    pets: [],
    marks: [],
    parties: [],
    nodesBackAt: map.nodes.map(() => 0),
    ledger: old?.ledger ?? emptyLedger(),
    siegeStatus,
    castle: siege?.map === map.id ? newCastle(siege, old?.castle ?? null) : null,
  };
  const zone = wire(config, state, tick);
  populate(zone);
  return zone;
}

/** Goes on from a stored state. If the pack's map has changed since, the zone is made anew around its characters. */
export function reopenZone(config: ZoneConfig, state: ZoneState, seed: number, tick: number): Zone {
  const map = entryOf(config.content.maps, state.map);
  if (state.layout === layoutOf(config.content, map)) return wire(config, state, tick);
  const zone = createZone(config, { ...state, seed, tick }, state);
  for (const card of state.parties) zone.parties.replace(card.id, card);
  for (const character of state.characters) {
    detach(character);
    character.pet = NOBODY;
    character.duel = null;
    character.barter = null;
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

function wire({ content, settings, plugins = [] }: ZoneConfig, state: ZoneState, tick: number): Zone {
  const castle = content.siege && state.castle && { siege: content.siege, state: state.castle, shaken: false };
  const map = terrainOf(entryOf(content.maps, state.map), castle);
  const zone: Zone = {
    content,
    settings,
    rulebook: rulebookOf(plugins),
    tools: new Tools(() => zone, new Dice(state.random)),
    map,
    castle,
    navigator: navigatorOf(map),
    fixtures: new Fixtures(content, map),
    state,
    bodies: new Bodies(state, map, tick),
    parties: new PartyCardIndex(state.parties),
    tick,
    pathBudget: 0,
    outbox: emptyOutbox(),
    cues: [],
    notices: [],
  };
  return zone;
}

/** No map has this checksum. */
export const OUTDATED_LAYOUT = -1;

const layouts = new WeakMap<WorldMap, number>();

/** Covers all of a map that a zone's state refers to. */
export function layoutOf({ siege }: Content, map: WorldMap): number {
  let sum = layouts.get(map);
  if (sum === undefined) {
    sum = checksum(checksum(0x811c9dc5, map.flags), bytesOf([map.width, map.spawns, map.nodes, map.npcs]));
    layouts.set(map, sum);
  }
  return siege?.map === map.id ? checksum(sum, bytesOf([siege.gate, siege.statue, siege.fittings])) : sum;
}

function bytesOf(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

function checksum(start: number, bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, start);
}
