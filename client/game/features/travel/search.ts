// Where trips lead. A client is not told where boards, nodes and monsters are until it sees them, so it goes looking.
import { entryOf } from '../../../../src/content/content.ts';
import type { Spot } from '../../../../src/content/world-map.ts';
import { nearest, within } from '../../../../src/kernel/geometry.ts';
import { isSafe } from '../../../../src/nav/grid.ts';
import type { Approach } from '../../movement/movement.ts';
import type { VisibleEntity, World } from '../../world/world.ts';
import type { Goal } from './trip.ts';

/** From this near, a spot's surroundings have been seen. */
const LOOKED_TILES = 8;
/** From this near, even a phone shows it, clear of the panels. */
export const IN_VIEW_TILES = 3;
export interface Search {
  wanted: (entity: VisibleEntity) => boolean;
  /** Where to look, the nearest first, while none is in view. */
  spots: Spot[];
  range: number;
  onFound?: (entity: VisibleEntity) => void;
}

function nearestSeen(world: World, wanted: (entity: VisibleEntity) => boolean): VisibleEntity | undefined {
  return nearest(world.me.value, [...world.entities.values()].filter(wanted));
}

export function searchFor(world: World, { wanted, spots, range, onFound }: Search): Approach {
  let unseen = spots;
  let found: VisibleEntity | undefined;
  return {
    range,
    place: () => {
      const me = world.me.value;
      // It keeps to one find, since the way round a wall may lead nearer to another, or out of its sight.
      const latest = found && (world.entities.get(found.id) ?? (within(me, found, LOOKED_TILES) ? undefined : found));
      found = latest && wanted(latest) ? latest : nearestSeen(world, wanted);
      if (found) return found;
      const [next] = unseen;
      if (!next || within(me, next, LOOKED_TILES) || unseen === spots) {
        const left = unseen.filter((spot) => !within(me, spot, LOOKED_TILES));
        const first = nearest(me, left);
        unseen = first ? [first, ...left.filter((spot) => spot !== first)] : [];
      }
      return unseen[0] ?? null;
    },
    onArrival: () => found && onFound?.(found),
  };
}

/** The present map if people live on it, and otherwise the character's capital. */
function settledMap({ map, codex, me }: World): string {
  const { id, kind } = map.value;
  return kind === 'capital' || kind === 'wild' ? id : entryOf(codex.factions, me.value.faction).capital;
}

function safeSpots({ map }: World): Spot[] {
  return map.value.spots.filter((spot) => isSafe(map.value, spot));
}

/** To something that towns have: on this map if it is in view or people live here, and otherwise in the capital. */
export function toTown(world: World, name: string, search: Omit<Search, 'spots'>): Goal {
  return {
    map: nearestSeen(world, search.wanted) ? world.map.value.id : settledMap(world),
    name,
    approach: () => searchFor(world, { ...search, spots: safeSpots(world) }),
  };
}
