import type { Pixels } from '../raster/pixels.ts';
import { type Layer, SHADOW_OPACITY, type Sprite } from '../subjects.ts';

function overlay(target: Pixels, layer: Layer<Pixels>, x: number, y: number, opacity: number): void {
  const { data, width, height } = layer.image;
  const left = x + layer.x;
  const top = y + layer.y;
  const endColumn = Math.min(width, target.width - left);
  const endRow = Math.min(height, target.height - top);
  for (let row = Math.max(0, -top); row < endRow; row++) {
    for (let column = Math.max(0, -left); column < endColumn; column++) {
      const from = (row * width + column) * 4;
      const cover = ((data[from + 3] ?? 0) / 255) * opacity;
      if (cover === 0) continue;
      const to = ((top + row) * target.width + left + column) * 4;
      for (let channel = 0; channel < 3; channel++) {
        target.data[to + channel] =
          (data[from + channel] ?? 0) * cover + (target.data[to + channel] ?? 0) * (1 - cover);
      }
    }
  }
}

/** Draws a sprite and its shadow onto an opaque picture, anchored at a whole pixel. */
export function stamp(target: Pixels, { body, shadow }: Sprite<Pixels>, x: number, y: number): void {
  if (shadow) overlay(target, shadow, x, y, SHADOW_OPACITY);
  overlay(target, body, x, y, 1);
}
