// Finds a tile for each NPC that a quest file places by naming a spot.
import { distance, type Point } from '../../../kernel/geometry.ts';
import { findPlace, type Table } from '../../content.ts';
import { BLOCKED, isInstance, type NpcPost, ROAD, SAFE, type WorldMap } from '../../world-map.ts';
import type { DraftQuests } from '../draft/draft-quests.ts';
import { quote } from '../problems.ts';

const NEIGHBOURS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));
/** So that each can be told apart, and clicked. */
const APART = 3;
const FACING_THE_VIEWER = 1;
const MOST_TILES_SEARCHED = 4000;

function hasAround(map: WorldMap, { x, y }: Point, flag: number, reach: number): boolean {
  return NEIGHBOURS.some(
    ([dx, dy]) => ((map.flags[(y + dy * reach) * map.width + x + dx * reach] ?? flag) & flag) !== 0,
  );
}

/** The first that suits, of the tiles that can be walked to from `start`, the nearest first. */
function firstTile(map: WorldMap, start: Point, suits: (tile: Point) => boolean): Point | undefined {
  const reached = new Set([start.y * map.width + start.x]);
  for (const index of reached) {
    const tile = { x: index % map.width, y: Math.floor(index / map.width) };
    if (suits(tile)) return tile;
    if (reached.size > MOST_TILES_SEARCHED) return undefined;
    const steps = [tile.x > 0 && index - 1, tile.x < map.width - 1 && index + 1, index - map.width, index + map.width];
    for (const next of steps) if (next !== false && ((map.flags[next] ?? BLOCKED) & BLOCKED) === 0) reached.add(next);
  }
  return undefined;
}

/** Near the point, and well outside any safe zone. */
export function battlegroundNear(map: WorldMap, start: Point): Point | undefined {
  return firstTile(map, start, (tile) => [1, 3, 5].every((reach) => !hasAround(map, tile, SAFE, reach)));
}

/** By map. An inherited NPC whose place is gone stands nowhere, and one that a map places stands only there. */
export function placeNpcs(draft: DraftQuests, maps: Table<WorldMap>): Table<NpcPost[]> {
  const posts = new Map<string, NpcPost[]>();
  const onMaps = new Set([...maps.values()].flatMap(({ npcs }) => npcs.map(({ npc }) => npc)));
  for (const [npc, { value, origin }] of draft.places) {
    if (draft.isInherited(origin) && onMaps.has(npc)) continue;
    const place = findPlace(maps, value);
    if (!place || isInstance(place.map)) {
      if (!draft.isInherited(origin)) origin.report(`there is no place ${quote(value)} outside dungeons and raids`);
      continue;
    }
    const { map, x, y } = place;
    const placed = posts.get(map.id) ?? [];
    const others = [{ x, y }, ...map.npcs, ...map.stops, ...placed];
    const isFree = (tile: Point): boolean =>
      !hasAround(map, tile, BLOCKED, 1) &&
      !hasAround(map, tile, ROAD, 0) &&
      others.every((other) => distance(other, tile) >= APART);
    const isRoomy = (tile: Point): boolean =>
      !hasAround(map, tile, BLOCKED, 1) && others.every((other) => distance(other, tile) >= APART);
    const offRoad = firstTile(map, place, isFree);
    const tile =
      offRoad && distance(offRoad, place) < 2 * APART ? offRoad : (firstTile(map, place, isRoomy) ?? { x, y });
    posts.set(map.id, [...placed, { npc, ...tile, facing: FACING_THE_VIEWER }]);
  }
  return posts;
}
