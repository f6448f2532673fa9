// Hollows rooms and corridors out of the dark, furnishes them and walls them in.
import { unitVector } from '../../../kernel/arithmetic.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { chance, pick } from '../../../kernel/random.ts';
import { OPAQUE } from '../../world-map.ts';
import { type Canvas, CLEARING, FREE, footprint, TAKEN, upright, WAY } from '../canvas.ts';
import { strewOver } from '../outdoor/vegetation.ts';
import { box, disc, moved, square } from '../shapes.ts';
import type { Chamber, Leg } from './floor-plan.ts';
import type { Interior } from './interiors.ts';

const CLUTTER_DENSITY = 0.3;
const LITTER_DENSITY = 0.025;
const RING_SPACING = 4.5;
/** How many tiles a tall wall hides behind it. */
const SHADOW = 3;
const WALLS = {
  built: { tall: 'vault-wall', low: 'low-wall' },
  dug: { tall: 'stalagmite', low: 'rock' },
} as const;
const AWAY: Point = { x: -1, y: -1 };

export interface Hollow {
  tiles: Point[];
  interior: Interior;
}

function outline(canvas: Canvas, chamber: Chamber): Point[] {
  const { x, y, radius, interior } = chamber;
  if (interior.make === 'dug') return [...disc(chamber, radius + 0.5), ...canvas.blob(chamber, radius + 1)];
  const isCorner = (tile: Point): boolean => Math.min(Math.abs(tile.x - x), Math.abs(tile.y - y)) > radius - 2;
  return square(chamber, 2 * radius + 1).filter((tile) => radius < 8 || !isCorner(tile));
}

function layFloor(canvas: Canvas, tiles: Point[], interior: Interior): Hollow {
  for (const tile of tiles) {
    const patchy = interior.make === 'dug' && canvas.noise(tile, 7) > 0.4;
    canvas.paint(tile, patchy ? interior.inlay : interior.floor);
  }
  return { tiles, interior };
}

export function digCorridor(canvas: Canvas, { course, width, room: { interior } }: Leg): Hollow {
  const way = course.flatMap((centre) => square(centre, width));
  canvas.claim(way, WAY);
  const verges = interior.make === 'dug' ? course.flatMap((centre) => canvas.blob(centre, width / 2 + 0.8)) : [];
  return layFloor(canvas, [...way, ...verges], interior);
}

export function digChamber(canvas: Canvas, chamber: Chamber): Hollow {
  const { radius, interior } = chamber;
  const hollow = layFloor(canvas, outline(canvas, chamber), interior);
  if (interior.make === 'built' && radius > 4)
    for (const tile of square(chamber, 2 * Math.floor(radius / 2) + 1)) canvas.paint(tile, interior.inlay);
  canvas.claim(disc(chamber, Math.max(2, radius - 1.5)), WAY);
  return hollow;
}

/** Takes its room from the dark, so that the floor stays whole. */
export function digPool(canvas: Canvas, room: Chamber): Hollow {
  const { radius, interior } = room;
  const { pool } = interior;
  if (!pool) return { tiles: [], interior };
  const basin =
    interior.make === 'dug'
      ? canvas.blob(moved(room, AWAY, Math.round(radius * 0.55)), radius * 0.4 + 3)
      : box(moved(room, AWAY, radius + 2), moved(room, { x: 1, y: 1 }, radius - 2));
  const tiles = basin.filter((tile) => canvas.groundAt(tile) === 'darkness');
  for (const tile of tiles) canvas.paint(tile, pool);
  return { tiles, interior };
}

function isBeyondFloor(canvas: Canvas, tile: Point): boolean {
  return !canvas.walkable(tile) && !canvas.claimed(tile, TAKEN);
}

/** Everything that blocks stands at the rim, and leaves the middle to the fight. */
export function furnishChamber(canvas: Canvas, room: Chamber, { tiles }: Hollow, isLair: boolean): void {
  const { radius, interior } = room;
  if (isLair) {
    const behind = moved(room, AWAY, Math.ceil(radius * 0.72) + (interior.make === 'built' ? 0 : -1));
    [behind, ...square(behind, 3)].some((tile) => canvas.putIfFits(upright(interior.centrepiece, tile), CLEARING));
  }
  const count = 4 * Math.max(1, Math.round((Math.PI * radius) / 2 / RING_SPACING));
  for (let index = 0; index < count; index++) {
    const { x: dx, y: dy } = unitVector((index + 0.5) / count);
    const reach = interior.make === 'built' ? (radius - 1) / Math.max(Math.abs(dx), Math.abs(dy)) : radius - 0.7;
    const tile = { x: room.x + Math.round(dx * reach), y: room.y + Math.round(dy * reach) };
    // Tall things on the near side would hide the fight.
    const kind = dx + dy > 0.5 ? 'brazier' : interior.ring[index % interior.ring.length];
    if (kind) canvas.strew(upright(kind, tile), CLEARING);
  }
  for (const tile of tiles) {
    const backed = [moved(tile, { x: -1, y: 0 }), moved(tile, { x: 0, y: -1 })].some((back) =>
      isBeyondFloor(canvas, back),
    );
    const kind = backed && chance(canvas.random, CLUTTER_DENSITY) ? pick(canvas.random, interior.clutter) : undefined;
    if (kind) canvas.putIfFits(upright(kind, tile), FREE);
  }
}

export function strewLitter(canvas: Canvas, { tiles, interior }: Hollow): void {
  const distinct = new Map(tiles.map((tile) => [canvas.index(tile), tile]));
  strewOver(canvas, [...distinct.values()], interior.litter, LITTER_DENSITY, WAY);
}

/** Walls are tall only where they hide no floor from the camera. */
export function wallIn(canvas: Canvas, hollows: readonly Hollow[]): void {
  const open = new Map(
    hollows.flatMap(({ tiles, interior }) => tiles.map((tile) => [canvas.index(tile), { tile, interior }] as const)),
  );
  const isRock = (tile: Point): boolean =>
    canvas.contains(tile) && !open.has(canvas.index(tile)) && !canvas.claimed(tile, TAKEN);
  const hidesFloor = (tile: Point): boolean =>
    box(moved(tile, AWAY, SHADOW), tile).some(
      (behind) => Math.abs(behind.x - tile.x - behind.y + tile.y) <= 1 && open.has(canvas.index(behind)),
    );
  for (const { tile: floor, interior } of open.values()) {
    for (const tile of square(floor, 3)) {
      if (!isRock(tile)) continue;
      const crag = upright('crag', moved(tile, AWAY));
      const dug = interior.make === 'dug';
      const takesCrag = dug && footprint(crag).every((under) => isRock(under) && !hidesFloor(under));
      const wall = takesCrag ? crag : upright(WALLS[interior.make][hidesFloor(tile) ? 'low' : 'tall'], tile);
      for (const under of footprint(wall)) canvas.paint(under, dug ? interior.floor : 'rock');
      canvas.put(wall);
      for (const under of footprint(wall)) canvas.flag(under, OPAQUE);
    }
  }
}
