// Whatever stands on the land by nature: the rim, ridges, woods and litter.
import type { Point } from '../../../kernel/geometry.ts';
import { chance, pick, shuffled } from '../../../kernel/random.ts';
import { PROP_SHAPES, type PropKind } from '../../looks.ts';
import { BLOCKED, NO_FLY, WATER } from '../../world-map.ts';
import { type Canvas, CLEARING, type Claim, FREE, footprint, upright } from '../canvas.ts';
import { beside } from '../shapes.ts';
import { BIOMES } from './biomes.ts';
import type { MapDescription } from './description.ts';
import { isWooded, rim, tilesOf } from './land.ts';

const TREE_DENSITY = 0.24;
const LITTER_DENSITY = 0.035;
const REED_DENSITY = 0.14;
/** Behind a barrier's face, which is closed, a few props are enough to look dense. */
const BARRIER_DENSITY = 0.3;

export function strewOver(
  canvas: Canvas,
  tiles: readonly Point[],
  kinds: readonly PropKind[],
  density: number,
  most: Claim,
): void {
  for (const tile of tiles) {
    const kind = chance(canvas.random, density) ? pick(canvas.random, kinds) : undefined;
    if (kind) canvas.strew(upright(kind, tile), most);
  }
}

export function raiseBarriers(canvas: Canvas, description: MapDescription): void {
  const { barrier } = BIOMES[description.theme];
  for (const land of description.land) {
    if (land.fill !== 'solid') continue;
    const tiles = tilesOf(canvas, land).filter((tile) => canvas.available(tile, FREE));
    fillSolid(canvas, tiles, land.cover.length > 0 ? land.cover : barrier);
  }
  const edge = rim(canvas, description).filter((tile) => canvas.available(tile, CLEARING));
  fillSolid(canvas, edge, barrier);
}

function fillSolid(canvas: Canvas, tiles: readonly Point[], kinds: readonly PropKind[]): void {
  const inside = new Set(tiles.map((tile) => canvas.index(tile)));
  const isInside = (tile: Point): boolean => inside.has(canvas.index(tile));
  const blocking = kinds.filter((kind) => PROP_SHAPES[kind].blocks !== 'nothing');
  for (const tile of tiles) {
    const onFace = beside(tile).some((near) => canvas.walkable(near) && !isInside(near));
    if (!onFace && !chance(canvas.random, BARRIER_DENSITY)) continue;
    const wanted = upright(pick(canvas.random, blocking) ?? 'rock', tile);
    const stands = footprint(wanted).every(isInside) && canvas.putIfFits(wanted, CLEARING);
    if (!stands && onFace) canvas.putIfFits(upright('rock', tile), CLEARING);
  }
  for (const tile of tiles) canvas.flag(tile, BLOCKED | NO_FLY);
}

export function growWilds(canvas: Canvas, description: MapDescription): void {
  for (const land of description.land) {
    if (land.cover.length === 0 || land.fill === 'solid') continue;
    strewOver(
      canvas,
      shuffled(canvas.random, tilesOf(canvas, land)),
      land.cover,
      land.density,
      land.fill === 'clear' ? CLEARING : FREE,
    );
  }
  if (description.woods === 0) return;
  const biome = BIOMES[description.theme];
  const open = canvas.tiles.filter((tile) => canvas.available(tile, FREE) && canvas.groundAt(tile) !== 'field');
  const wooded = open.filter((tile) => isWooded(canvas, tile, description.woods));
  strewOver(canvas, wooded, biome.trees, TREE_DENSITY, FREE);
  strewOver(canvas, open, biome.litter, LITTER_DENSITY, FREE);
  growReeds(canvas);
}

function growReeds(canvas: Canvas): void {
  for (const tile of canvas.tiles) {
    if (!canvas.has(tile, WATER) || !canvas.bordersOpenLand(tile) || !chance(canvas.random, REED_DENSITY)) continue;
    const bank = beside(tile).find((near) => canvas.available(near, CLEARING));
    if (bank && canvas.groundAt(bank) !== 'rock' && canvas.groundAt(bank) !== 'cobble')
      canvas.put(upright('reeds', bank));
  }
}
