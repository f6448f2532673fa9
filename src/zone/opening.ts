import { type Content, entryOf } from '../content/content.ts';
import type { Settings } from '../content/settings.ts';
import type { WorldMap } from '../content/world-map.ts';
import { createRandom } from '../kernel/random.ts';
import { nearestTile } from '../nav/grid.ts';
import { navigatorOf } from '../nav/navigator.ts';
import { type Character, NOBODY } from '../protocol/bodies.ts';
import { emptyOutbox } from '../protocol/messages.ts';
import { detach } from '../rules/condition.ts';
import { emptyLedger } from '../rules/ledger.ts';
import { Bodies } from './bodies.ts';
import { populate } from './creatures/spawning.ts';
import { FIRST_CREATURE_ID, Fixtures } from './fixtures.ts';
import { PartyCopies } from './party-copies.ts';
import type { ZoneState } from './state.ts';
import { admit } from './travel/passage.ts';
import type { Zone } from './zone.ts';

export interface Grounds {
  content: Content;
  settings: Settings;
}

export function createZone(grounds: Grounds, map: WorldMap, seed: number, tick: number): Zone {
  const state: ZoneState = {
    id: map.id,
    map: map.id,
    layout: layoutOf(map),
    random: createRandom(seed, `zone ${map.id}`),
    nextId: FIRST_CREATURE_ID,
    characters: [],
    monsters: [],
    pets: [],
    marks: [],
    parties: [],
    nodesBackAt: map.nodes.map(() => 0),
    ledger: emptyLedger(),
  };
  const zone = wire(grounds, state, tick);
  populate(zone);
  return zone;
}

/** Goes on from a stored state. If the pack's map has changed since, the zone is made anew around its characters. */
export function reopenZone(grounds: Grounds, state: ZoneState, seed: number, tick: number): Zone {
  const map = entryOf(grounds.content.maps, state.map);
  if (state.layout === layoutOf(map)) return wire(grounds, state, tick);
  const zone = createZone(grounds, map, seed, tick);
  zone.state.ledger = state.ledger;
  for (const card of state.parties) zone.parties.replace(card.id, card);
  for (const character of state.characters) {
    detach(character);
    character.pet = NOBODY;
    character.duel = null;
    findFooting(map, character);
    admit(zone, character);
  }
  return zone;
}

/** Moves a character that is not in a zone, and its corpse, off tiles where nobody can stand. */
export function findFooting(map: WorldMap, character: Character): void {
  const aboard = character.ride !== null && character.x < map.width && character.y < map.height;
  if (!aboard) Object.assign(character, nearestTile(map, character) ?? map.entry);
  character.corpse &&= nearestTile(map, character.corpse);
}

function wire({ content, settings }: Grounds, state: ZoneState, tick: number): Zone {
  const map = entryOf(content.maps, state.map);
  return {
    content,
    settings,
    map,
    navigator: navigatorOf(map),
    fixtures: new Fixtures(content, map),
    state,
    bodies: new Bodies(state, map, tick),
    parties: new PartyCopies(state.parties),
    tick,
    pathBudget: 0,
    outbox: emptyOutbox(),
    cues: [],
    notices: [],
  };
}

/** Covers all of a map that a zone's state refers to. */
function layoutOf({ width, flags, spawns, nodes, npcs }: WorldMap): number {
  let sum = 0x811c9dc5;
  const mix = (value: number): void => {
    sum = Math.imul(sum ^ value, 0x01000193);
  };
  for (const flag of flags) mix(flag);
  for (const letter of JSON.stringify([width, spawns, nodes, npcs])) mix(letter.charCodeAt(0));
  return sum >>> 0;
}
