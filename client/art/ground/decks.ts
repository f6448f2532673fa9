// Planks keep to their tiles exactly: bridges, piers and floors.
import { BEAM } from '../model/material.ts';
import { both } from '../model/maths.ts';
import { group } from '../model/mesh.ts';
import { lattice, noise } from '../model/noise.ts';
import { box } from '../model/shapes.ts';
import type { Palette } from '../palettes.ts';
import { CHUNK, pixelToTile, TILE_HEIGHT, TILE_WIDTH, tileToPixel } from '../projection.ts';
import { bake, SCENERY } from '../raster/bake.ts';
import type { Pixels } from '../raster/pixels.ts';
import type { GroundMap, Sprite } from '../subjects.ts';
import { dab, rampOf, SHADE } from './brush.ts';
import { stamp } from './stamp.ts';
import { groundAt, isWater } from './tiles.ts';

type Tile = [x: number, y: number];

const BOARDS_PER_TILE = 3;
/** In pixels: the deck's edge, and the shadow under it. */
const THICKNESS = 4;
const SHADOW = 11;
const SIDES = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
] as const;

const RAILING = group(
  both((end) => box(BEAM, 0.13, 0.13, 0.56).at(0, end * 0.5, -0.12)),
  box('#a06c3c', 0.09, 1, 0.08).up(0.28),
  box(BEAM, 0.12, 1, 0.06),
);
const railings = new Map<boolean, Sprite<Pixels>>();

function railing(alongX: boolean): Sprite<Pixels> {
  const sprite = railings.get(alongX) ?? bake(RAILING.yaw(alongX ? 90 : 0), SCENERY);
  railings.set(alongX, sprite);
  return sprite;
}

function isPlanked(map: GroundMap, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height && groundAt(map, x, y) === 'planks';
}

function needsRailing(map: GroundMap, x: number, y: number): boolean {
  const ground = groundAt(map, x, y);
  return isWater(ground) || ground === 'lava';
}

/** The planked tiles that touch a chunk, from the back to the front. */
function plankedTiles(map: GroundMap, left: number, top: number): Tile[] {
  const tiles: Tile[] = [];
  for (let row = -2; row <= (CHUNK * 2) / TILE_HEIGHT + 2; row++) {
    for (let column = -2 + (row & 1); column <= (CHUNK * 2) / TILE_WIDTH + 2; column += 2) {
      const { x, y } = pixelToTile(left + (column * TILE_WIDTH) / 2, top + (row * TILE_HEIGHT) / 2);
      if (isPlanked(map, x, y)) tiles.push([x, y]);
    }
  }
  return tiles;
}

/** The tiles of the deck that has this tile, by their keys, and whether more of its banks lie along x than along y. */
function wholeDeck(map: GroundMap, first: Tile): { keys: Iterable<string>; alongX: boolean } {
  const found = new Map([[String(first), first]]);
  let lean = 0;
  for (const [x, y] of found.values()) {
    for (const [dx, dy] of SIDES) {
      const next: Tile = [x + dx, y + dy];
      if (needsRailing(map, ...next)) lean += dx === 0 ? 1 : -1;
      else if (isPlanked(map, ...next)) found.set(String(next), next);
    }
  }
  return { keys: found.keys(), alongX: lean >= 0 };
}

/** Boards lie across the way. */
function layTile(
  { data }: Pixels,
  palette: Palette,
  alongX: boolean,
  [tileX, tileY]: Tile,
  left: number,
  top: number,
): void {
  const ramp = rampOf(palette.ground.planks);

  const centre = tileToPixel(tileX, tileY);
  for (
    let x = Math.max(0, centre.x - left - TILE_WIDTH / 2);
    x < Math.min(CHUNK, centre.x - left + TILE_WIDTH / 2);
    x++
  ) {
    const half = Math.round((TILE_WIDTH / 2 - Math.abs(x + left + 0.5 - centre.x)) / 2);
    const edge = centre.y - top + half;
    for (let y = Math.max(0, edge - 2 * half); y < Math.min(CHUNK, edge + SHADOW); y++) {
      const pixel = y * CHUNK + x;
      if (y >= edge + THICKNESS) dab(data, pixel, SHADE, 0, 1, 0.35 * (1 - (y - edge) / SHADOW) + 0.1);
      else if (y >= edge) dab(data, pixel, ramp, 0, x + left < centre.x ? 0.7 : 0.5, 1);
      else {
        const tile = pixelToTile(x + left + 0.5, y + top + 0.5);
        const across = ((alongX ? tile.x : tile.y) + 0.5) * BOARDS_PER_TILE;
        const board = Math.floor(across);
        const along = (alongX ? tile.y : tile.x) / 3 + lattice(board, 0);
        const joint = across - board < 0.13 || along - Math.floor(along) < 0.012;
        dab(
          data,
          pixel,
          ramp,
          lattice(board, Math.floor(along)),
          joint ? 0.62 : 0.92 + noise(across * 4, along * 6) * 0.16,
          1,
        );
      }
    }
  }
}

export function layDecks(image: Pixels, palette: Palette, map: GroundMap, left: number, top: number): void {
  const tiles = plankedTiles(map, left, top);
  const runsAlongX = new Map<string, boolean>();
  for (const tile of tiles) {
    if (!runsAlongX.has(String(tile))) {
      const { keys, alongX } = wholeDeck(map, tile);
      for (const key of keys) runsAlongX.set(key, alongX);
    }
    layTile(image, palette, runsAlongX.get(String(tile)) ?? true, tile, left, top);
  }
  for (const [x, y] of tiles) {
    for (const [dx, dy] of SIDES) {
      if (!needsRailing(map, x + dx, y + dy)) continue;
      const edge = tileToPixel(x + dx / 2, y + dy / 2);
      stamp(image, railing(dx === 0), edge.x - left, edge.y - top);
    }
  }
}
