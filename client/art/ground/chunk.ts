import { saturate } from '../model/maths.ts';
import { PALETTES } from '../palettes.ts';
import { CHUNK, pixelToTile } from '../projection.ts';
import { createPixels, type Pixels } from '../raster/pixels.ts';
import type { GroundMap, GroundSubject, Layer } from '../subjects.ts';
import { dab, rampOf } from './brush.ts';
import { scatterDecals } from './decals.ts';
import { layDecks } from './decks.ts';
import { sampleChunk } from './samples.ts';
import { paintSurfaces } from './surfaces.ts';

const NIGHT = rampOf(['#12142e', '#12142e', '#12142e']);
/** Over how many tiles the land fades out beyond the map's edge. */
const FADE = 7;

function fadedAt({ width, height }: GroundMap, pixelX: number, pixelY: number): number {
  const { x, y } = pixelToTile(pixelX, pixelY);
  const beyondX = Math.max(0, -x, x - width + 1);
  const beyondY = Math.max(0, -y, y - height + 1);
  const share = saturate(Math.sqrt(beyondX * beyondX + beyondY * beyondY) / FADE);
  return share * (2 - share);
}

function fadeBeyondEdge({ data }: Pixels, map: GroundMap, left: number, top: number): void {
  const inside = [0, CHUNK].every((x) => [0, CHUNK].every((y) => fadedAt(map, left + x, top + y) === 0));
  if (inside) return;
  for (let y = 0; y < CHUNK; y++) {
    for (let x = 0; x < CHUNK; x++) dab(data, y * CHUNK + x, NIGHT, 0, 1, fadedAt(map, left + x, top + y));
  }
}

export function paintChunk({ map, column, row }: GroundSubject): Layer<Pixels> {
  const [left, top] = [column * CHUNK, row * CHUNK];
  const palette = PALETTES[map.theme];
  const image = createPixels(CHUNK, CHUNK);
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 255;
  const samples = sampleChunk(map, left, top);
  paintSurfaces(image.data, palette, samples);
  scatterDecals(image, palette, samples, left, top);
  layDecks(image, palette, map, left, top);
  fadeBeyondEdge(image, map, left, top);
  return { image, x: left, y: top };
}
