import { type Content, entryOf } from '../content/content.ts';
import type { Character } from '../protocol/bodies.ts';
import { travelGraphOf, type Whereabouts } from './travel-graph.ts';

/** For someone in a dungeon, raid or hunting ground: where the dungeon browser took them from, or else its door, or else their capital. */
export function wayOutOf(content: Content, { map, faction, returnTo }: Character): Whereabouts {
  if (returnTo) return returnTo;
  const door = travelGraphOf(content).departures(map)[0]?.to;
  const home = entryOf(content.maps, entryOf(content.factions, faction).capital);
  const { x, y } = door?.stop ?? home.entry;
  return { map: (door?.map ?? home).id, x, y };
}
