import { cached } from '../../../src/kernel/cached.ts';
import { rgb } from '../model/colour.ts';
import { between, saturate } from '../model/maths.ts';
import type { Tones } from '../palettes.ts';

const LEVELS = 256;

/** Red, green and blue in turn, for each of many steps through some tones. */
export type Ramp = Float32Array;

const ramps = new WeakMap<Tones, Ramp>();

function newRamp(tones: Tones): Ramp {
  const ramp = new Float32Array(LEVELS * 3);
  const [dark, middle, light] = [rgb(tones[0]), rgb(tones[1]), rgb(tones[2])];
  for (let level = 0; level < LEVELS; level++) {
    const share = (level * 2) / (LEVELS - 1);
    ramp.set(share < 1 ? between(dark, middle, share) : between(middle, light, share - 1), level * 3);
  }
  return ramp;
}

export function rampOf(tones: Tones): Ramp {
  return cached(ramps, tones, newRamp);
}

/** Blends the ramp's colour at `tone`, times `light`, over one opaque pixel. */
export function dab(
  data: Uint8ClampedArray,
  pixel: number,
  ramp: Ramp,
  tone: number,
  light: number,
  opacity: number,
): void {
  const from = ((saturate(tone) * (LEVELS - 1)) | 0) * 3;
  const at = pixel * 4;
  const added = light * opacity;
  const kept = 1 - opacity;
  data[at] = (ramp[from] ?? 0) * added + (data[at] ?? 0) * kept;
  data[at + 1] = (ramp[from + 1] ?? 0) * added + (data[at + 1] ?? 0) * kept;
  data[at + 2] = (ramp[from + 2] ?? 0) * added + (data[at + 2] ?? 0) * kept;
}

export const SHADE = rampOf(['#0e1a3e', '#0e1a3e', '#0e1a3e']);
