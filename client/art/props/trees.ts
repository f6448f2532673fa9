import { blend, darker, lighter } from '../model/colour.ts';
import { mottled } from '../model/material.ts';
import { angleOf, cycle, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { hash } from '../model/noise.ts';
import { around, ball, chain, type Knot, lathe, rod, sheet } from '../model/shapes.ts';
import type { PropStyle } from './style.ts';

function trunk(bark: string, height: number): Mesh {
  return group(
    lathe(bark, 6, [0.26, 0], [0.16, 0.3], [0.13, height]),
    around(4, () => rod(bark, [0.05, 0, 0.22], [0.38, 0.1, 0], 0.1, 0.04)),
    around(3, () => rod(bark, [0, 0, height * 0.6], [0.5, 0, height], 0.09, 0.05)),
  );
}

/** A ball of leafy clumps, about a tile in radius and paler toward the top. */
function crown(colour: string, seed: number): Mesh {
  const clumps = times(26, (clump) =>
    ball(mottled(lighter(colour, Math.max(0, 0.16 - clump * 0.012)), 9, 0.24), 0.3 + hash(clump, seed) * 0.18, 6)
      .rough(0.12)
      .yaw(clump * 50)
      .at(0.76, 0)
      .pitch(85 - Math.sqrt(clump) * 23)
      .yaw(clump * 137 + seed * 40),
  );
  return group(ball(darker(colour, 0.15), 0.78), clumps).size(1.05, 1.05, 0.9);
}

const stature = (variant: number): number => cycle([1, 0.86, 1.1, 0.94, 1.04, 0.9], variant);

export function oak({ palette, variant }: PropStyle): Mesh {
  const leaves = crown(cycle(palette.leaves, variant), variant);
  return group(trunk(palette.bark, 1.6).yaw(variant * 50), leaves.up(2.1)).size(stature(variant));
}

export function blossom({ palette, variant }: PropStyle): Mesh {
  const pink = cycle(['#f0a0b4', '#f6c4d0', '#e88cb0', '#f4b0b0'], variant);
  const fallen = around(11, (petal) =>
    ball(pink, 0.055, 4)
      .size(1, 1, 0.3)
      .at(0.35 + hash(petal, variant) * 0.6, 0),
  );
  return group(trunk(palette.bark, 1.6), crown(pink, variant + 9).up(2.1), fallen).size(stature(variant) * 0.84);
}

export function pine({ palette, variant }: PropStyle): Mesh {
  const needles = cycle(palette.needles, variant);
  const tiers = times(5, (tier) =>
    lathe(lighter(needles, tier * 0.025), 14, [1 - tier * 0.17, 0], [0, 1.1])
      .warp(([x, y, z]) => {
        const notch = z > 0 ? 0 : Math.round((angleOf(y, x) * 14) / 360 - 0.5) & 1;
        return [x * (1 - notch * 0.22), y * (1 - notch * 0.22), z + notch * 0.12];
      })
      .yaw(tier * 37 + variant * 20)
      .up(0.6 + tier * 0.5),
  );
  return group(lathe(palette.bark, 6, [0.2, 0], [0.12, 0.9]), tiers).size(stature(variant));
}

function frond(colour: string): Mesh {
  const height = (step: number): number => step * 0.22 - step * step * 0.052;
  const breadth = (step: number): number => cycle([0.03, 0.2, 0.26, 0.24, 0.16, 0], step);
  const half = group(
    times(5, (step) =>
      sheet(
        colour,
        [step * 0.28, 0, height(step)],
        [step * 0.28 + 0.28, 0, height(step + 1)],
        [step * 0.28 + 0.24, breadth(step + 1), height(step + 1) - breadth(step + 1) * 0.5],
        [step * 0.28 + 0.05, breadth(step) * 0.75, height(step) - breadth(step) * 0.4],
      ),
    ),
  );
  return group(half, half.size(1, -1, 1));
}

export function palm({ palette, variant }: PropStyle): Mesh {
  const leaf = cycle(palette.leaves, variant);
  const lean = (ring: number): number => ring * ring * 0.009;
  const rings = times(8, (ring) =>
    rod(
      lighter(palette.bark, (ring % 2) * 0.12),
      [lean(ring), 0, ring * 0.32],
      [lean(ring + 1), 0, ring * 0.32 + 0.34],
      0.13 - ring * 0.006,
      0.17 - ring * 0.007,
      6,
    ),
  );
  const top = group(
    around(7, () => frond(darker(leaf, 0.08)).pitch(-6)),
    around(5, () => frond(lighter(leaf, 0.1)).size(0.8).pitch(28)).yaw(20),
    around(3, () => ball('#6a4424', 0.12, 6).at(0.18, 0, -0.16)),
  );
  return group(rings, top.at(lean(8), 0, 2.58))
    .yaw(variant * 100 - 50)
    .size(stature(variant));
}

export function willow({ palette, variant }: PropStyle): Mesh {
  const leaf = cycle(palette.leaves, variant);
  const curtain = (count: number, reach: number, top: number): Mesh =>
    around(count, (strand) => {
      const drop = 0.95 + hash(strand, variant + count) * 0.55;
      const paint = mottled(blend(darker(leaf, 0.12), lighter(leaf, 0.16), hash(count, strand)), 10, 0.25);
      return lathe(paint, 5, [0, -drop], [0.15, -drop * 0.6], [0.22, -0.1], [0.08, 0.16])
        .pitch(7)
        .at(reach, 0, top);
    });
  const cap = crown(leaf, variant).size(0.8, 0.8, 0.5);
  return group(trunk(palette.bark, 2).size(1.3, 1.3, 1), cap.up(2.4), curtain(15, 0.95, 2.15)).size(stature(variant));
}

export function deadTree({ palette, variant }: PropStyle): Mesh {
  const bark = mottled(blend(palette.bark, '#9a9088', 0.25), 8, 0.3);
  const spine: Knot[] = [
    [0, 0, 0, 0.24],
    [0.06, 0, 0.45, 0.15],
    [-0.08, 0.05, 1.2, 0.13],
    [0.12, 0, 1.85, 0.08],
    [0, 0.1, 2.55, 0.015],
  ];
  const bough = group(
    chain(bark, 5, [0, 0, 0, 0.085], [0.45, 0.05, 0.2, 0.065], [0.68, -0.05, 0.62, 0.04], [0.92, 0, 0.8, 0.01]),
    rod(bark, [0.45, 0.05, 0.2], [0.85, 0.25, 0.22], 0.04, 0.01),
  );
  return group(
    chain(bark, 6, ...spine),
    around(4, () => rod(bark, [0.05, 0, 0.25], [0.46, 0.1, 0], 0.11, 0.03)),
    times(4, (limb) =>
      bough
        .size(1.05 - limb * 0.14)
        .yaw(limb * 155 + hash(limb, variant) * 50)
        .up(0.85 + limb * 0.28),
    ),
  )
    .yaw(variant * 85)
    .size(stature(variant));
}
