// Where trips lead. A client is not told where boards, nodes and monsters are until it sees them, so it goes looking.
import { entryOf } from '../../../../src/content/content.ts';
import type { Spot } from '../../../../src/content/world-map.ts';
import type { Bounty } from '../../../../src/features/bounties/protocol.ts';
import { nearest, within } from '../../../../src/kernel/geometry.ts';
import { isSafe } from '../../../../src/nav/grid.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../../../src/rules/ranges.ts';
import { ERRAND_TEXT } from '../../errand-text.ts';
import { subjectOf } from '../bounties/names.ts';
import type { Solid, World } from '../../world/world.ts';
import type { Controls } from '../../game.ts';
import type { Dealings } from '../../actions/interaction.ts';
import type { Errand } from '../../movement/movement.ts';
import type { Goal } from './trip.ts';

/** From this near, a spot's surroundings have been seen. */
const LOOKED_TILES = 8;
/** From this near, even a phone shows it, clear of the panels. */
const IN_VIEW_TILES = 3;
/** A search keeps out of hunting grounds that are more levels above the seeker. */
const LEVELS_DARED = 2;

interface Search {
  wanted: (entity: Solid) => boolean;
  /** Where to look, the nearest first, while none is in view. */
  spots: Spot[];
  range: number;
  onFound?: (entity: Solid) => void;
}

function nearestSeen(world: World, wanted: (entity: Solid) => boolean): Solid | undefined {
  return nearest(world.me.value, [...world.entities.values()].filter(wanted));
}

function searchFor(world: World, { wanted, spots, range, onFound }: Search): Errand {
  let unseen = spots;
  let found: Solid | undefined;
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

export function toBoard(world: World, dealings: Dealings): Goal {
  const wanted = (entity: Solid): boolean => entity.kind === 'npc' && entryOf(world.codex.npcs, entity.npc).board;
  const onFound = (board: Solid): void => dealings.use(board);
  return {
    map: nearestSeen(world, wanted) ? world.map.value.id : settledMap(world),
    name: ERRAND_TEXT.bounties.board,
    errand: () => searchFor(world, { wanted, spots: safeSpots(world), range: SERVICE_RANGE - 1, onFound }),
    renew: (next) => toBoard(next.world, next.dealings),
  };
}

/** To anyone else of the character's faction. */
export function toCompany(world: World, name: string, onFound: (name: string) => void): Goal {
  const { id, faction } = world.me.value;
  const wanted = (entity: Solid): boolean =>
    entity.kind === 'character' && entity.id !== id && entity.faction === faction && entity.life === 'alive';
  return {
    map: nearestSeen(world, wanted) ? world.map.value.id : settledMap(world),
    name,
    errand: () =>
      searchFor(world, {
        wanted,
        spots: safeSpots(world),
        range: IN_VIEW_TILES,
        onFound: (entity) => entity.kind === 'character' && onFound(entity.name),
      }),
  };
}

/** To one of a bounty's monsters, which is then selected, or to a node of its resource, which is gathered. */
export function toQuarry(
  world: World,
  { dealings, combat }: Pick<Controls, 'dealings' | 'combat'>,
  bounty: Bounty,
): Goal {
  const { kind, subject, map, spot } = bounty;
  const spots = (): Spot[] =>
    world.map.value.spots.filter(({ id, levels }) =>
      spot ? id === spot : (levels?.[0] ?? 0) <= world.me.value.level + LEVELS_DARED,
    );
  const search: Omit<Search, 'spots'> =
    kind === 'gather'
      ? {
          wanted: (entity) => entity.kind === 'node' && entity.resource === subject,
          range: TOUCH_RANGE,
          onFound: (node) => dealings.use(node),
        }
      : {
          wanted: (entity) => entity.kind === 'monster' && entity.monster === subject && entity.life === 'alive',
          range: IN_VIEW_TILES,
          onFound: (monster) => combat.select(monster.id),
        };
  return {
    map,
    name: subjectOf(world, bounty),
    errand: () => searchFor(world, { ...search, spots: spots() }),
    renew: (next) => toQuarry(next.world, next, bounty),
  };
}
