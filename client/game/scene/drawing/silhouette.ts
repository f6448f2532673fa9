import { cached } from '../../../../src/kernel/cached.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import { boxOf, contains } from './box.ts';
import type { Picture } from './layer.ts';
import { createPen } from './paint.ts';

const CELL = 6;
const silhouettes = new WeakMap<Picture, ImageData>();

function silhouetteOf(picture: Picture): ImageData {
  const { texture } = picture;
  const [width, height] = [Math.ceil(texture.width / CELL), Math.ceil(texture.height / CELL)];
  const pen = createPen(width, height, { willReadFrequently: true });
  pen.drawImage(texture.source.resource, 0, 0, texture.width / CELL, texture.height / CELL);
  return pen.getImageData(0, 0, width, height);
}

/** Whether a picture drawn at `anchor` hides a point, to within a few pixels. */
export function covers(picture: Picture, anchor: Point, point: Point): boolean {
  const box = boxOf(picture, anchor.x, anchor.y);
  if (!contains(box, point.x, point.y)) return false;
  const { data, width } = cached(silhouettes, picture, silhouetteOf);
  const cell = Math.floor((point.y - box.y) / CELL) * width + Math.floor((point.x - box.x) / CELL);
  return (data[cell * 4 + 3] ?? 0) > 128;
}
