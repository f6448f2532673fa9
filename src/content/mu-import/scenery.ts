// A terrain file says only where one can walk. This gives it ground and props, and never changes that.
import type { Point } from '../../kernel/geometry.ts';
import { chance, shuffled } from '../../kernel/random.ts';
import type { Ground, Theme } from '../looks.ts';
import { Canvas, footprint, type Placement, TAKEN, upright } from '../maps/canvas.ts';
import type { Drawing } from '../maps/drawn/drawing.ts';
import { BIOMES } from '../maps/outdoor/biomes.ts';
import { isWooded, tilesOf } from '../maps/outdoor/land.ts';
import { beside } from '../maps/shapes.ts';
import { BLOCKED, SAFE } from '../world-map.ts';
import type { MuTerrain } from './att.ts';
import type { Coat, Footing, MapPlan } from './plan.ts';

const LARGEST_OBSTACLE = 40;
/** The share of open land that gets the theme's darker ground. */
const LUSH_SHARE = 0.3;

export function canvasOf({ width, height, flags }: MuTerrain, seed: number): Canvas {
  const canvas = new Canvas(width, height, seed);
  canvas.flags.set(flags);
  return canvas;
}

function footingsOf(canvas: Canvas, { chasm }: MuTerrain): Footing[] {
  const footings = canvas.tiles.map((tile): Footing => (canvas.walkable(tile) ? 'open' : 'barrier'));
  const seen = new Uint8Array(footings.length);
  const joins = (tile: Point): boolean => {
    const index = canvas.index(tile);
    if (!canvas.has(tile, BLOCKED) || seen[index]) return false;
    seen[index] = 1;
    return true;
  };
  for (const start of canvas.tiles) {
    if (!joins(start)) continue;
    const patch = [start];
    for (const tile of patch) patch.push(...beside(tile).filter(joins));
    if (patch.length <= LARGEST_OBSTACLE) for (const tile of patch) footings[canvas.index(tile)] = 'obstacle';
  }
  return footings.map((footing, index) => (chasm[index] ? 'chasm' : footing));
}

function coatsOf(canvas: Canvas, footings: readonly Footing[], coats: readonly Coat[]): (Coat | undefined)[] {
  const byTile = new Array<Coat | undefined>(footings.length).fill(undefined);
  for (const coat of coats) {
    for (const tile of coat.within ? tilesOf(canvas, coat.within) : canvas.tiles) {
      const footing = footings[canvas.index(tile)];
      if (footing && coat.on.includes(footing)) byTile[canvas.index(tile)] = coat;
    }
  }
  return byTile;
}

function wildGround(canvas: Canvas, tile: Point, theme: Theme): Ground {
  const { wooded, bare, open } = BIOMES[theme];
  if (isWooded(canvas, tile, LUSH_SHARE)) return wooded;
  return canvas.noise(tile, 15) > 0.68 ? bare : open;
}

function propsOf(canvas: Canvas, coats: readonly (Coat | undefined)[], { buildings }: MapPlan): Placement[] {
  const props: Placement[] = [];
  const put = (prop: Placement, suits: (tile: Point) => boolean): boolean => {
    const tiles = footprint(prop);
    if (!tiles.every((tile) => suits(tile) && !canvas.claimed(tile, TAKEN))) return false;
    canvas.claim(tiles, TAKEN);
    props.push(prop);
    return true;
  };
  for (const { kind, at, turned } of buildings) put({ kind, ...at, turned }, (tile) => canvas.has(tile, BLOCKED));
  canvas.tiles.forEach((tile, index) => {
    const coat = coats[index];
    if (!coat || coat.cover.length === 0) return;
    // Otherwise people would walk into something that they cannot see.
    if (!canvas.bordersOpenLand(tile) && !chance(canvas.random, coat.density)) return;
    for (const kind of shuffled(canvas.random, coat.cover)) {
      if (put(upright(kind, tile), (under) => coats[canvas.index(under)] === coat)) break;
    }
  });
  return props;
}

export function drawTerrain(terrain: MuTerrain, plan: MapPlan, theme: Theme): Drawing {
  const canvas = canvasOf(terrain, plan.number);
  const coats = coatsOf(canvas, footingsOf(canvas, terrain), plan.coats);
  return {
    width: canvas.width,
    height: canvas.height,
    ground: canvas.tiles.map((tile, index) => coats[index]?.ground ?? wildGround(canvas, tile, theme)),
    blocked: canvas.tiles.map((tile) => canvas.has(tile, BLOCKED)),
    safe: canvas.tiles.map((tile) => canvas.has(tile, SAFE)),
    props: propsOf(canvas, coats, plan),
  };
}
