// Between a map's tiles and its canvas's pixels.
import type { Point } from '../../../src/kernel/geometry.ts';
import { pixelToTile, tileToPixel } from '../../art/projection.ts';

export const MAP_FONT = 'bold 11px Verdana, "DejaVu Sans", sans-serif';

/** Which tile is in the middle of a canvas, and how many of its pixels one of the world's takes. */
export interface MapProjection {
  centre: Point;
  scale: number;
  width: number;
  height: number;
  /** A round map keeps distant members on its rim. The other kind has room for their names. */
  round: boolean;
}

export function toCanvas({ centre, scale, width, height }: MapProjection, tile: Point): Point {
  const { x, y } = tileToPixel(tile.x - centre.x, tile.y - centre.y);
  return { x: width / 2 + x * scale, y: height / 2 + y * scale };
}

/** The tile under a click on the canvas, at whatever size that is shown. */
export function tileClicked(
  { centre, scale, width, height }: MapProjection,
  canvas: HTMLElement,
  click: MouseEvent,
): Point {
  const box = canvas.getBoundingClientRect();
  const across = ((click.clientX - box.left) / box.width - 0.5) * width;
  const down = ((click.clientY - box.top) / box.height - 0.5) * height;
  const { x, y } = pixelToTile(across / scale, down / scale);
  return { x: Math.round(centre.x + x), y: Math.round(centre.y + y) };
}
