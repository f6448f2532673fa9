// Tufts, pebbles and the like: too small to hide anybody, so they are part of the ground.
import { darker, lighter } from '../model/colour.ts';
import { glowing } from '../model/material.ts';
import { cycle, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { hash, noise } from '../model/noise.ts';
import { around, ball, cone, drum } from '../model/shapes.ts';
import type { Palette } from '../palettes.ts';
import { CHUNK } from '../projection.ts';
import { strewn } from '../props/plants.ts';
import { boulder } from '../props/stones.ts';
import { bake } from '../raster/bake.ts';
import type { Pixels } from '../raster/pixels.ts';
import type { Sprite } from '../subjects.ts';
import type { ChunkSamples, Surface } from './samples.ts';
import { stamp } from './stamp.ts';

const SPACING = 8;
/** No piece reaches further than this from its anchor. */
const REACH = 24;
const PIECES = 12;

interface Decal {
  /** The chance of a piece in each square of `SPACING` pixels, where it lies thickest. */
  density: number;
  model: (palette: Palette, piece: number) => Mesh;
}

function tuft(colour: string, piece: number): Mesh {
  return around(4, (blade) =>
    cone(lighter(colour, blade * 0.04), 0.028, 0.13 + hash(blade, piece) * 0.12, 3)
      .pitch(-24)
      .at(0.03, 0),
  ).yaw(piece * 40);
}

function pebbles(colour: string, piece: number): Mesh {
  return strewn(piece % 4 ? 1 : 2, 0.36, piece, (index) => boulder(colour, 0.04 + hash(index, piece) * 0.045, piece));
}

function blooms({ petals }: Palette, piece: number): Mesh {
  return strewn(1 + piece, 0.3, piece, (index) =>
    ball(glowing(darker(cycle(petals, piece), 0.06)), 0.038, 4).up(0.08 + hash(index) * 0.1),
  );
}

function fallenLeaves({ leaves }: Palette, piece: number): Mesh {
  return strewn(3, 0.28, piece, (index) =>
    ball(cycle(leaves, piece + index), 0.05, 4)
      .size(1.4, 0.9, 0.3)
      .up(0.02),
  );
}

const stony = (density: number, surface: Surface): Decal => ({
  density,
  model: (palette, piece) => pebbles(palette.ground[surface][2], piece),
});

const DECAL: Partial<Record<Surface, Decal>> = {
  grass: {
    density: 0.5,
    model: (palette, piece) =>
      piece < 2 ? blooms(palette, piece) : tuft(cycle(palette.ground.grass, 1 + (piece % 2)), piece),
  },
  lush: {
    density: 0.42,
    model: (palette, piece) =>
      piece < 3 ? fallenLeaves(palette, piece) : tuft(cycle(palette.ground.lush, 1 + (piece % 2)), piece).size(1.2),
  },
  field: {
    density: 2.4,
    model: (palette, piece) => tuft(piece % 3 ? '#d8b850' : palette.ground.grass[2], piece).size(1.2, 1.2, 1.5),
  },
  mud: {
    density: 0.07,
    model: (palette, piece) =>
      piece % 2 ? tuft(palette.ground.grass[1], piece) : pebbles(palette.ground.mud[2], piece),
  },
  ash: {
    density: 0.07,
    model: (palette, piece) =>
      piece < 3 ? strewn(2, 0.2, piece, () => ball(glowing('#ff7a2c'), 0.028, 4)) : pebbles(palette.rock, piece),
  },
  snow: {
    density: 0.025,
    model: (palette, piece) => (piece < 4 ? tuft('#a09478', piece) : pebbles(palette.ground.snow[1], piece)),
  },
  dirt: stony(0.07, 'dirt'),
  road: stony(0.05, 'road'),
  sand: stony(0.02, 'dirt'),
  rock: stony(0.05, 'rock'),
  water: {
    density: 0.05,
    model: (palette, piece) =>
      group(
        strewn(2, 0.3, piece, (pad) => drum(palette.leaves[0], 0.13 - pad * 0.04, 0.01)),
        piece < 3 && ball('#f8c8dc', 0.05, 4).up(0.04),
      ),
  },
};

const baked = new Map<Palette, Map<Surface, Sprite<Pixels>[]>>();

function piecesOf(palette: Palette, surface: Surface, { model }: Decal): Sprite<Pixels>[] {
  const bySurface = baked.get(palette) ?? new Map<Surface, Sprite<Pixels>[]>();
  const pieces =
    bySurface.get(surface) ??
    times(PIECES, (piece) => bake(model(palette, piece).up(0.01), { outline: 0, fill: 0.4, snowy: false }));
  baked.set(palette, bySurface.set(surface, pieces));
  return pieces;
}

/** The surface that shows at a pixel, unless that is close to an edge or out in deep water. */
function settledSurface({ surfaces, depth }: ChunkSamples, x: number, y: number): Surface | undefined {
  const top = surfaces.findLast(({ share }) => share.at(x, y) > 0.4);
  if (top?.surface === 'water') return top.share.at(x, y) > 0.85 && depth.at(x, y) < 0.6 ? 'water' : undefined;
  return top && top.share.at(x, y) > 0.5 ? top.surface : undefined;
}

export function scatterDecals(image: Pixels, palette: Palette, samples: ChunkSamples, left: number, top: number): void {
  for (let row = -REACH; row < CHUNK + REACH; row += SPACING) {
    for (let column = -REACH; column < CHUNK + REACH; column += SPACING) {
      const [worldX, worldY] = [left + column, top + row];
      const x = column + Math.floor(hash(worldX, worldY + 1) * SPACING);
      const y = row + Math.floor(hash(worldX + 1, worldY) * SPACING);
      const surface = settledSurface(samples, x, y);
      const decal = surface && DECAL[surface];
      if (!decal || hash(worldX, worldY) > decal.density * (0.1 + noise(worldX / 70, worldY / 35) ** 2)) continue;
      const piece = piecesOf(palette, surface, decal)[Math.floor(hash(worldX + 2, worldY) * PIECES)];
      if (piece) stamp(image, piece, x, y);
    }
  }
}
