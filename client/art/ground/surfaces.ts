import { saturate } from '../model/maths.ts';
import type { Palette } from '../palettes.ts';
import { CHUNK } from '../projection.ts';
import { dab, rampOf, SHADE } from './brush.ts';
import { BLADES, COBBLES, DRIFTS, FRAY, FURROWS, GLINTS, GRIT, type Pattern, type Paving, SLABS } from './patterns.ts';
import { type ChunkSamples, type Field, STEP, type Surface } from './samples.ts';

const FOAM = rampOf(['#e2f6f2', '#e2f6f2', '#e2f6f2']);
const CRUST = rampOf(['#3a2028', '#6a2820', '#a03418']);

interface Job {
  data: Uint8ClampedArray;
  palette: Palette;
  samples: ChunkSamples;
  surface: Surface;
  share: Field;
}

type Painter = (job: Job) => void;

function eachPixel(share: Field, paint: (x: number, y: number, pixel: number, share: number) => void): void {
  for (let top = 0; top < CHUNK; top += STEP) {
    for (let left = 0; left < CHUNK; left += STEP) {
      if (share.isClear(left, top)) continue;
      for (let y = top; y < top + STEP; y++) {
        for (let x = left; x < left + STEP; x++) paint(x, y, y * CHUNK + x, share.at(x, y));
      }
    }
  }
}

/** `sharpness` is that of its edge, and `lip` how dark a shadow that edge casts. */
function soil(pattern: Pattern, sharpness: number, lip = 0): Painter {
  return ({ data, palette, samples: { tone, wear }, surface, share }) => {
    const ramp = rampOf(palette.ground[surface]);
    const detail = pattern();
    const fray = FRAY();
    eachPixel(share, (x, y, pixel, own) => {
      const inside = own - 0.5 + (fray[pixel] ?? 0) * 2.2 * own * (1 - own);
      if (lip > 0 && inside < 0.1) dab(data, pixel, SHADE, 0, 1, lip * saturate(1 + inside * 5));
      const opacity = saturate(0.5 + inside * sharpness);
      if (opacity > 0) dab(data, pixel, ramp, tone.at(x, y) + (wear.at(x, y) - 0.5) * 0.4, detail[pixel] ?? 1, opacity);
    });
  };
}

/** Toward its edge, whole stones drop out and leave their bed. `joints` is how clearly they are set apart. */
function stones(paving: () => Paving, bed: Surface, joints: number): Painter {
  const layBed = soil(GRIT, 3);
  return (job) => {
    layBed({ ...job, surface: bed });
    const { data, palette, samples, surface, share } = job;
    const ramp = rampOf(palette.ground[surface]);
    const { toMiddleX, toMiddleY, luck, inset, relief } = paving();
    const grit = GRIT();
    const moss = rampOf(palette.ground.grass);
    eachPixel(share, (x, y, pixel) => {
      const own = luck[pixel] ?? 0;
      const middleX = x + (toMiddleX[pixel] ?? 0);
      const middleY = y + (toMiddleY[pixel] ?? 0);
      const worn = samples.wear.at(middleX, middleY);
      const joint = 1 - saturate((inset[pixel] ?? 0) * 5);
      dab(data, pixel, moss, 0.3, 1, joint * saturate(1 - worn * 3.5) * saturate(own * 2));
      if (share.at(middleX, middleY) - saturate(worn - 0.7) * 1.5 < 0.45 + own * 0.4) return;
      const body = saturate((inset[pixel] ?? 0) * 8);
      const light =
        (1 - joints * (1 - body)) * (relief[pixel] ?? 1) * (grit[pixel] ?? 1) * (0.86 + own * 0.12 + worn * 0.14);
      dab(data, pixel, ramp, samples.tone.at(x, y) * 0.8 + ((own * 7) % 1) * 0.7 - 0.25, light, 0.4 + body * 0.55);
    });
  };
}

const water: Painter = ({ data, palette, samples: { tone, wear, depth }, share }) => {
  const shallows = rampOf(palette.ground.shallows);
  const deeps = rampOf(palette.ground.water);
  const fray = FRAY();
  const glints = GLINTS();
  eachPixel(share, (x, y, pixel, own) => {
    const ragged = fray[pixel] ?? 0;
    const inside = own - 0.5 + ragged * 0.4 * own * (1 - own);
    if (inside < 0.02) dab(data, pixel, SHADE, 0, 1, 0.26 * saturate(1 + inside * 4.5));
    if (inside < 0) return;
    const shore = saturate(inside * 40);
    const patch = tone.at(x, y);
    const deepness = saturate(depth.at(x, y) * 1.45 - 0.4 + ragged * 0.08);
    if (deepness < 1) dab(data, pixel, shallows, patch, 1, shore * saturate(0.6 + inside * 1.4));
    dab(data, pixel, deeps, patch, 1 + ragged * 0.05, deepness * shore);
    const surf =
      saturate(1.2 - inside * 11) * 0.7 + saturate(1 - Math.abs(inside - 0.3) * 22) * saturate(ragged * 2 + 0.15) * 0.5;
    const foam = surf * shore + (glints[pixel] ?? 0) * saturate(wear.at(x, y) - 0.3) * 0.9;
    if (foam > 0) dab(data, pixel, FOAM, 0, 1, saturate(foam));
  });
};

const lava: Painter = ({ data, palette, samples: { wear }, share }) => {
  const melt = rampOf(palette.ground.lava);
  const { inset, luck } = SLABS();
  const fray = FRAY();
  eachPixel(share, (x, y, pixel, own) => {
    const ragged = fray[pixel] ?? 0;
    const inside = own - 0.5 + ragged * own * (1 - own);
    if (inside < 0) {
      dab(data, pixel, melt, 0, 1, own * own * 1.5);
      return;
    }
    const heat = wear.at(x, y) * inside * 2;
    const fromCrack = (inset[pixel] ?? 0) + ragged * 0.2;
    dab(data, pixel, melt, 0.25 + heat * 0.75 - fromCrack * 0.7, 1, 1);
    const floe = fromCrack - heat * heat * (0.5 + (luck[pixel] ?? 0) * 1.6) - 0.03;
    dab(
      data,
      pixel,
      CRUST,
      1 - Math.max(floe * 4, 0.7 - inside * 6),
      1,
      saturate(Math.max(floe * 12, 1.5 - inside * 12)),
    );
  });
};

const PAINTERS: Record<Surface, Painter> = {
  mud: soil(GRIT, 2.5),
  dirt: soil(GRIT, 2.5),
  sand: soil(DRIFTS, 2.2),
  ash: soil(GRIT, 2.2),
  field: soil(FURROWS, 5),
  road: soil(GRIT, 3),
  rock: stones(SLABS, 'rock', 0.24),
  cobble: stones(COBBLES, 'dirt', 0.32),
  grass: soil(BLADES, 5, 0.1),
  lush: soil(BLADES, 1.4),
  snow: soil(DRIFTS, 6, 0.12),
  lava,
  water,
  darkness: soil(GRIT, 1.2),
};

export function paintSurfaces(data: Uint8ClampedArray, palette: Palette, samples: ChunkSamples): void {
  for (const { surface, share } of samples.surfaces) PAINTERS[surface]({ data, palette, samples, surface, share });
}
