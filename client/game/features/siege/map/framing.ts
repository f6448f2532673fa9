// Fits a part of the castle's map into a canvas.
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { Area, Point } from '../../../../../src/kernel/geometry.ts';
import { pixelToTile, tileToPixel } from '../../../../art/projection.ts';
import type { MapProjection } from '../../../map/projection.ts';

const SURROUNDING_TILES = 32;

export function cornersOf({ x1, y1, x2, y2 }: Area): Point[] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y1 },
    { x: x2, y: y2 },
    { x: x1, y: y2 },
  ];
}

/** The corners of everywhere that a battle is fought. */
export function fieldOf({ camp, wards, throneRoom }: Siege): Point[] {
  return [camp, throneRoom, ...wards.map(({ area }) => area)].flatMap(cornersOf);
}

export function surroundingsOf({ x, y }: Point): Point[] {
  const reach = SURROUNDING_TILES;
  return cornersOf({ x1: x - reach, y1: y - reach, x2: x + reach, y2: y + reach });
}

/** Shows all these tiles, within the share `filled` of the canvas. */
export function projectionOver(tiles: Point[], size: { width: number; height: number }, filled: number): MapProjection {
  const pixels = tiles.map(({ x, y }) => tileToPixel(x, y));
  const spanOf = (axis: keyof Point): { middle: number; length: number } => {
    const least = pixels.reduce((bound, pixel) => Math.min(bound, pixel[axis]), Number.POSITIVE_INFINITY);
    const most = pixels.reduce((bound, pixel) => Math.max(bound, pixel[axis]), Number.NEGATIVE_INFINITY);
    return { middle: (least + most) / 2, length: Math.max(1, most - least) };
  };
  const [across, down] = [spanOf('x'), spanOf('y')];
  const scale = filled * Math.min(size.width / across.length, size.height / down.length);
  return { ...size, centre: pixelToTile(across.middle, down.middle), scale, round: false };
}
