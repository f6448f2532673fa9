// The ground, before anything stands on it.
import { power } from '../../../kernel/arithmetic.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { WATER } from '../../world-map.ts';
import { type Canvas, CLEARING } from '../canvas.ts';
import { box, curve, square } from '../shapes.ts';
import { BIOMES } from './biomes.ts';
import type { Area, MapDescription } from './description.ts';

export function tilesOf(canvas: Canvas, land: Area): Point[] {
  switch (land.shape) {
    case 'box':
      return box(land.from, land.to);
    case 'blob':
      return canvas.blob(land.at, land.radius);
    case 'band':
      return canvas.band(curve(land.along), land.width);
  }
}

export function isWooded(canvas: Canvas, tile: Point, woods: number): boolean {
  return woods > 0 && canvas.noise(tile, 26) + 0.3 * canvas.noise(tile, 7) > 0.9 - 1.8 * woods;
}

/** The tiles of the uneven rim, widened inward by `extra`. */
export function rim(canvas: Canvas, { border, island }: MapDescription, extra = 0): Point[] {
  if (border === 0) return [];
  // An island's corners are rounded off much more than a valley's.
  const rounding = (island ? 3 : 2) * border;
  const deepest = 1.5 * border + extra + rounding;
  return canvas.tiles.filter((tile) => {
    const fromSide = Math.min(tile.x, canvas.width - 1 - tile.x);
    const fromEnd = Math.min(tile.y, canvas.height - 1 - tile.y);
    if (Math.min(fromSide, fromEnd) > deepest) return false;
    const corner = power(Math.max(0, border + rounding - Math.max(fromSide, fromEnd)), 2) / (2 * rounding);
    const depth = border * (1 + 0.35 * canvas.noise(tile, 31) + 0.15 * canvas.noise(tile, 9));
    return Math.min(fromSide, fromEnd) < depth + corner + extra;
  });
}

export function paintLand(canvas: Canvas, description: MapDescription): void {
  const biome = BIOMES[description.theme];
  for (const tile of canvas.tiles) {
    if (isWooded(canvas, tile, description.woods)) canvas.paint(tile, biome.wooded);
    else canvas.paint(tile, canvas.noise(tile, 15) > 0.68 ? biome.bare : biome.open);
  }
  if (description.island) paintSea(canvas, description);
  for (const land of description.land) {
    const tiles = tilesOf(canvas, land);
    const { ground } = land;
    if (ground) for (const tile of tiles) canvas.paint(tile, ground);
    if (land.fill === 'clear') canvas.claim(tiles, CLEARING);
  }
  paintBanks(canvas, description);
}

function paintSea(canvas: Canvas, description: MapDescription): void {
  const beach = rim(canvas, description, 6);
  for (const tile of beach) canvas.paint(tile, 'sand');
  canvas.claim(beach, CLEARING);
  for (const tile of rim(canvas, description, 1.5)) canvas.paint(tile, 'shallows');
  for (const tile of rim(canvas, description)) canvas.paint(tile, 'water');
}

function paintBanks(canvas: Canvas, { theme }: MapDescription): void {
  for (const tile of canvas.tiles) {
    if (!canvas.bordersOpenLand(tile)) continue;
    const bank = canvas.has(tile, WATER) ? BIOMES[theme].bank : 'rock';
    for (const near of square(tile, 3)) if (canvas.available(near, CLEARING)) canvas.paint(near, bank);
  }
}
