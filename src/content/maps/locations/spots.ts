import { nearest, type Point } from '../../../kernel/geometry.ts';
import { type NpcPost, SAFE, type Spawn, type Spot, type SpotKind, WATER } from '../../world-map.ts';
import { type Canvas, CLEARING, WAY } from '../canvas.ts';
import { type FieldPath, MapError } from '../map-error.ts';
import type { Outpost, SpotDescription } from '../outdoor/description.ts';
import { beside, disc, moved } from '../shapes.ts';
import { furnish } from './furnish.ts';
import { FACING_OUT, type Location } from './location.ts';
import { SCENES, USUAL_SCENES } from './scenes.ts';

const SHORE_SEARCH = 10;
const OUTPOST_RADIUS = 10;
const OUTPOST_SAFE_RADIUS = 13;
const GRAVEYARD_RADIUS = 5;
const DUMMY_SPACING = 3;
const OFF_THE_ROAD: readonly SpotKind[] = ['hunting', 'lair', 'sight', 'fishing', 'campfire', 'patrol'];

export function placeSpot(canvas: Canvas, description: SpotDescription, path: FieldPath): Location {
  const { id, name, kind, radius } = description;
  const centre = kind === 'fishing' ? findShore(canvas, description.at, path) : description.at;
  const setting = { ...centre, radius, scene: SCENES[description.scene ?? USUAL_SCENES[kind]] };
  const posts = furnish(canvas, setting, [...path, 'at']);
  const levels = kind === 'hunting' || kind === 'lair' ? (description.levels ?? null) : null;
  const spot: Spot = { id, name, kind, ...centre, radius, levels };
  return {
    path,
    setting,
    spots: [spot],
    npcs: staff(description.npcs, posts, path),
    spawns: spawnsOf(canvas, description, centre, path),
    trailhead: { ...centre, way: OFF_THE_ROAD.includes(kind) ? 'path' : 'road' },
  };
}

function findShore(canvas: Canvas, near: Point, path: FieldPath): Point {
  const isShore = (tile: Point): boolean =>
    canvas.walkable(tile) && beside(tile).some((next) => canvas.has(next, WATER));
  const shore = nearest(near, disc(near, SHORE_SEARCH).filter(isShore));
  if (!shore) throw new MapError([...path, 'at'], `a fishing spot needs a shore within ${SHORE_SEARCH} tiles`);
  return shore;
}

function staff(npcs: readonly string[], posts: readonly Point[], path: FieldPath): NpcPost[] {
  return npcs.map((npc, index) => {
    const post = posts[index];
    if (post) return { npc, ...post, facing: FACING_OUT };
    throw new MapError(
      [...path, 'npcs', index],
      `the spot's scene has room for ${posts.length} NPCs; place more with the map's own "npcs"`,
    );
  });
}

function spawnsOf(
  canvas: Canvas,
  { kind, radius, levels, monsters }: SpotDescription,
  centre: Point,
  path: FieldPath,
): Spawn[] {
  const groups = Object.entries(monsters);
  if (groups.length === 0) {
    if (kind === 'hunting' || kind === 'lair')
      throw new MapError([...path, 'monsters'], `a ${kind} spot needs monsters`);
    return [];
  }
  if (!levels) throw new MapError([...path, 'levels'], 'a spot with monsters needs their levels');
  if (kind !== 'dummies') {
    // A lair's master stays near its middle, and leaves the rim to those who come for it.
    const roaming = kind === 'lair' ? Math.ceil(radius / 3) : radius;
    return groups.map(([monster, count]) => ({ monster, count, ...centre, radius: roaming, levels }));
  }
  const inRow = (tile: Point): boolean =>
    (tile.x - centre.x) % DUMMY_SPACING === 0 && (tile.y - centre.y) % DUMMY_SPACING === 0;
  const stands = disc(centre, radius - 1).filter((tile) => inRow(tile) && canvas.available(tile, CLEARING));
  const dummies = groups.flatMap(([monster, count]) => new Array<string>(count).fill(monster));
  return dummies.map((monster, index) => {
    const stand = stands[index];
    if (!stand)
      throw new MapError([...path, 'monsters'], `there is room for ${stands.length} dummies; widen the radius`);
    canvas.claim([stand], WAY);
    return { monster, count: 1, ...stand, radius: 0, levels };
  });
}

export function placeOutpost(canvas: Canvas, { id, name, at, vendor, guard }: Outpost, path: FieldPath): Location {
  const setting = { ...at, radius: OUTPOST_RADIUS, scene: SCENES.outpost };
  const posts = furnish(canvas, setting, [...path, 'at']);
  makeSafe(canvas, at, OUTPOST_SAFE_RADIUS);
  // These offsets are the yards before the workshop and the stall in the outpost's plan.
  const spots: Spot[] = [
    { id, name, kind: 'campfire', ...at, radius: 4, levels: null },
    {
      id: `${id}-workshop`,
      name: `${name} Workshop`,
      kind: 'workshop',
      ...moved(at, { x: -4, y: -4 }),
      radius: 3,
      levels: null,
    },
    {
      id: `${id}-market`,
      name: `${name} Market`,
      kind: 'market',
      ...moved(at, { x: 5, y: -3 }),
      radius: 3,
      levels: null,
    },
  ];
  canvas.claim(spots, WAY);
  return {
    path,
    setting,
    spots,
    npcs: staff(guard ? [vendor, guard, guard] : [vendor], posts, path),
    trailhead: { ...at, way: 'road' },
  };
}

export function placeGraveyard(canvas: Canvas, at: Point, path: FieldPath): Location {
  const setting = { ...at, radius: GRAVEYARD_RADIUS, scene: SCENES.graveyard };
  furnish(canvas, setting, path);
  makeSafe(canvas, at, GRAVEYARD_RADIUS);
  return { path, setting, stands: at, trailhead: { ...at, way: 'path' } };
}

export function makeSafe(canvas: Canvas, centre: Point, radius: number): void {
  for (const tile of disc(centre, radius)) canvas.flag(tile, SAFE);
}
