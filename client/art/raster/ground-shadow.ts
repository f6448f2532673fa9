import type { Layer } from '../subjects.ts';
import type { DepthMap } from './depth-map.ts';
import { createPixels, type Pixels } from './pixels.ts';

/** What the sun sees of a model, halved and blurred. */
export function groundShadow(sun: DepthMap): Layer<Pixels> {
  const image = createPixels(sun.width / 2, sun.height / 2);
  const { data, width, height } = image;
  // The blur sums without dividing: four passes of three stay within a byte.
  let cover = new Uint8Array(width * height);
  let spare = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cover[y * width + x] = sun.faceAt[(y * sun.width + x) * 2] ? 1 : 0;
  }
  for (const step of [1, width, 2, width]) {
    for (let at = step; at < cover.length - step; at++) {
      spare[at] = (cover[at - step] ?? 0) + (cover[at] ?? 0) + (cover[at + step] ?? 0);
    }
    [cover, spare] = [spare, cover];
  }
  for (let at = 0; at < cover.length; at++) {
    data[at * 4] = 14;
    data[at * 4 + 1] = 26;
    data[at * 4 + 2] = 62;
    data[at * 4 + 3] = ((cover[at] ?? 0) * 255) / 3 ** 4;
  }
  return { image, x: sun.left / 2, y: sun.top / 2 };
}
