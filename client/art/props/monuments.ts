import { flyingMount } from '../creatures/drake.ts';
import { figureModel } from '../figures/figure.ts';
import { blend, darker, lighter } from '../model/colour.ts';
import { BEAM, GOLD, glowing, IRON, mottled, PLANK, ROPE, shiny, textured } from '../model/material.ts';
import { both, cos, cycle, sin, times, type Vector } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { noise } from '../model/noise.ts';
import { arch, around, ball, box, cone, drum, lathe, rod, slab } from '../model/shapes.ts';
import { hangingBanner } from './building-parts.ts';
import { BARREL } from './furniture.ts';
import { boulder, shard } from './stones.ts';
import { brickwork, CANDLELIGHT, DARKNESS, dressedStone, type PropStyle, shingles } from './style.ts';

const WATER = textured('#48b0d0', (along, up) => 0.95 + noise(along * 6, up * 6) ** 3 * 0.5);
const SPRAY = glowing('#c9f1fb');

export function fountain({ palette }: PropStyle): Mesh {
  const trim = dressedStone(palette);
  const arc = (step: number): Vector => [0.68 + step * 0.085, 0, 1.33 - step * step * 0.039];
  const jet = group(
    times(5, (step) => rod(SPRAY, arc(step), arc(step + 1), 0.022)),
    cone(SPRAY, 0.13, 0.06).at(1.1, 0, 0.36),
  );
  return group(
    drum(trim, 1.8, 0.1),
    around(8, () => group(box(brickwork(palette), 0.24, 1.25, 0.45), box(trim, 0.36, 1.32, 0.09).up(0.45)).at(1.4, 0)),
    drum(WATER, 1.45, 0.36),
    lathe(trim, 10, [0.4, 0.3], [0.18, 0.6], [0.18, 1], [0.7, 1.25], [0.72, 1.34]),
    drum(WATER, 0.6, 0.05, 10).up(1.3),
    lathe(trim, 8, [0.12, 1.3], [0.09, 1.75], [0.32, 1.92]),
    ball(GOLD, 0.15).up(2.06),
    around(8, () => jet).yaw(12),
  ).size(0.92);
}

export function statue({ palette, variant, owner }: PropStyle): Mesh {
  const trim = dressedStone(palette);
  const figure = cycle(['knight', 'mage', 'knight', 'priest'] as const, variant);
  const hero = figureModel({ figure, colour: owner, seed: 2, gearTier: 2 }, 'idle', 0);
  return group(
    box(brickwork(palette), 1.7, 1.7, 0.3),
    box(trim, 1.25, 1.25, 0.55, 0.9).up(0.3),
    box(trim, 1.35, 1.35, 0.1).up(0.8),
    box(GOLD, 0.55, 0.06, 0.22).at(0, 0.59, 0.45),
    hero
      .repaint(variant === 2 ? shiny('#6aa896', 0.6) : shiny('#c9a24e'))
      .size(1.35)
      .yaw(65)
      .up(0.9),
  );
}

export function well({ palette }: PropStyle): Mesh {
  const roof = shingles(cycle(palette.roofs, 0));
  return group(
    drum(brickwork(palette), 0.48, 0.45, 10),
    drum('#1e4a6c', 0.38, 0.46, 10),
    around(10, () => box(dressedStone(palette), 0.15, 0.31, 0.1).at(0.43, 0, 0.44)),
    both((side) => [
      box(BEAM, 0.09, 0.09, 1.5).at(side * 0.44, 0),
      slab(roof, 1.1, [0, 1.8], [side * 0.46, 1.44], [side * 0.46, 1.37], [0, 1.7]),
    ]),
    rod(BEAM, [-0.55, 0, 1.12], [0.58, 0, 1.12], 0.045),
    rod(ROPE, [0, 0, 1.12], [0, 0, 0.8], 0.02),
    BARREL.size(0.36).up(0.62),
  );
}

export function banner({ palette, owner }: PropStyle): Mesh {
  return group(
    box(dressedStone(palette), 0.4, 0.4, 0.2, 0.75),
    drum(BEAM, 0.05, 2.5, 6),
    cone(GOLD, 0.085, 0.28, 4).up(2.48),
    hangingBanner(owner).at(0.08, 0, 2.3).yaw(70),
  );
}

export function gravestone({ palette, variant }: PropStyle): Mesh {
  const stone = mottled(lighter(palette.masonry, 0.15), 7, 0.3);
  const cross = group(
    box(stone, 0.13, 0.16, 0.95),
    box(stone, 0.13, 0.54, 0.15).up(0.56),
    box(stone, 0.26, 0.36, 0.14),
  );
  const tablet = group(
    arch(stone, 0.14, 0.52, 0.72),
    times(3, (line) => box(darker(palette.masonry, 0.5), 0.16, 0.28 - (line % 2) * 0.1, 0.03).up(0.48 - line * 0.11)),
  );
  return group(
    (variant % 2 ? cross : tablet).roll(variant * 4 - 6).at(-0.28, 0),
    ball(mottled(palette.ground.dirt[0], 10, 0.3), 0.3)
      .size(1.25, 0.85, 0.35)
      .at(0.12, 0),
  ).yaw(90);
}

export function shrine({ palette, variant }: PropStyle): Mesh {
  const trim = dressedStone(palette);
  const candle = group(drum('#f1eadb', 0.035, 0.14, 5), cone(CANDLELIGHT, 0.035, 0.1, 4).up(0.15));
  return group(
    box(brickwork(palette), 0.95, 0.95, 0.2),
    box(trim, 0.66, 0.66, 0.4).up(0.2),
    around(4, () => group(drum(trim, 0.055, 0.85, 6).at(0.27, 0.27, 0.6), candle.at(0.4, 0.4, 0.2))),
    box(trim, 0.74, 0.74, 0.08).up(1.45),
    box(shingles(cycle(palette.roofs, variant)), 0.82, 0.82, 0.45, 0.05).up(1.53),
    ball(GOLD, 0.08, 6).up(2.02),
    shard(cycle(palette.crystals, variant), 0.13, 0.46).up(0.66),
    mark('magic').up(0.9),
  );
}

export function pillar({ palette, variant }: PropStyle): Mesh {
  const trim = dressedStone(palette);
  const height = cycle([2, 1.1, 2, 0.6], variant);
  const column = drum(trim, 0.25, height, 10).warp(([x, y, z]) => [x, y, z > 0 && height < 2 ? z + x * 0.6 : z]);
  return group(
    box(brickwork(palette), 0.76, 0.76, 0.18),
    lathe(trim, 10, [0.34, 0.18], [0.25, 0.32]),
    column.up(0.18),
    height < 2
      ? boulder(trim, 0.17, variant).at(0.36, 0.34, 0.05)
      : [lathe(trim, 10, [0.25, 2], [0.36, 2.18]), box(trim, 0.72, 0.72, 0.14).up(2.18)],
    variant > 1 &&
      times(8, (leaf) =>
        ball(palette.moss, 0.1, 4)
          .at(0.25, 0, 0.25 + (leaf * height) / 10)
          .yaw(leaf * 28 - 40),
      ),
  );
}

export function roost({ owner }: PropStyle): Mesh {
  const nest = around(12, (twig) =>
    rod(twig % 2 ? '#dcb24c' : '#b88a3c', [0.62, -0.35, 0.05], [0.7, 0.35, 0.12], 0.09),
  );
  return group(
    around(4, () =>
      group(box(BEAM, 0.16, 0.16, 0.75).at(0.75, 0.75), rod(BEAM, [0.75, -0.75, 0.05], [0.75, 0.75, 0.65], 0.05)),
    ),
    box(PLANK, 1.85, 1.85, 0.12).up(0.7),
    group(nest, drum('#c89c44', 0.62, 0.06, 10)).up(0.82),
    flyingMount(owner, 0.25).size(0.66).yaw(75).up(1.22),
  );
}

export function portal({ palette }: Pick<PropStyle, 'palette'>, lit = true): Mesh {
  const glow = lit ? '#7c8cff' : '#4a4860';
  const voussoirs = times(9, (index) =>
    group(
      box(dressedStone(palette), 0.34, 0.33, 0.28),
      index % 2 === 0 && box(glowing(lit ? '#b8f0ff' : glow), 0.37, 0.09, 0.12).up(0.08),
    )
      .up(0.6)
      .roll(index * 22.5 - 90)
      .up(1.3),
  );
  const veil = times(4, (ring) =>
    arch(
      glowing(lit ? blend('#4a3cc0', '#b8e4ff', ring / 3.4) : blend('#242034', glow, ring / 3.4)),
      0.04 + ring * 0.02,
      1.26 - ring * 0.27,
      1.95 - ring * 0.42,
    ).up(ring * 0.2),
  );
  const motes = times(9, (mote) =>
    ball(glowing(lighter(glow, 0.85)), 0.035, 4).at(
      0.08,
      cos(mote * 75) * (0.12 + mote * 0.045),
      1 + sin(mote * 75) * (0.2 + mote * 0.07),
    ),
  );
  return group(
    drum(DARKNESS, 0.72, 0.02, 12),
    drum(glowing(glow), 0.62, 0.03, 12),
    drum(dressedStone(palette), 0.54, 0.04, 12),
    both((side) => [
      box(brickwork(palette), 0.36, 0.3, 1.2).at(0, side * 0.74),
      box(dressedStone(palette), 0.48, 0.42, 0.2).at(0, side * 0.74),
    ]),
    voussoirs,
    veil,
    lit
      ? [motes, mark('magic').up(1)]
      : both((side) => rod(IRON, [0.2, side * 0.7, 0.3], [0.2, side * -0.7, 1.5], 0.07)),
  ).yaw(55);
}
