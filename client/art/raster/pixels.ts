import type { Layer } from '../subjects.ts';

/** Red, green, blue and straight alpha, row by row. */
export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export function createPixels(width: number, height: number): Pixels {
  return { data: new Uint8ClampedArray(width * height * 4), width, height };
}

/** Cuts a rectangle, given from the anchor, out of a layer. What lies outside the layer is clear. */
export function crop(layer: Layer<Pixels>, x: number, y: number, width: number, height: number): Layer<Pixels> {
  const source = layer.image;
  const image = createPixels(width, height);
  const left = Math.max(x, layer.x);
  const length = Math.max(0, Math.min(x + width, layer.x + source.width) - left);
  const bottom = Math.min(y + height, layer.y + source.height);
  for (let row = Math.max(y, layer.y); row < bottom && length > 0; row++) {
    const start = ((row - layer.y) * source.width + left - layer.x) * 4;
    image.data.set(source.data.subarray(start, start + length * 4), ((row - y) * width + left - x) * 4);
  }
  return { image, x, y };
}

/** Removes the clear margins. */
export function trim(layer: Layer<Pixels>): Layer<Pixels> {
  const { data, width, height } = layer.image;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < 4) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
    }
  }
  return crop(layer, layer.x + left, layer.y + top, Math.max(1, right - left + 1), Math.max(1, bottom - top + 1));
}
