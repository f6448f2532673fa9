// Things held in a hand, which is at the origin. They point up.
import { lighter } from '../model/colour.ts';
import { BONE, GOLD, glowing, IRON, LEATHER, LINEN, type Paint, STEEL, shiny } from '../model/material.ts';
import { both, cos, sin, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { around, ball, box, chain, cone, drum, type Knot, lathe, rod, slab } from '../model/shapes.ts';
import type { Tool } from './poses.ts';

const WOOD = '#c08a45';
const BRIGHT_STEEL = shiny('#e2ebf5', 1);

const shaft = (from: number, to: number): Mesh => rod(LEATHER, [0, 0, from], [0, 0, to], 0.035);

export function sword(tier: number): Mesh {
  const length = 0.68 + tier * 0.11;
  const breadth = 0.07 + tier * 0.012;
  const blade = lathe(
    tier === 3 ? shiny('#b6f0ff', 1) : BRIGHT_STEEL,
    4,
    [breadth, 0.12],
    [breadth + 0.01, length - 0.18],
    [0, length],
  );
  return group(
    shaft(-0.13, 0.1),
    box(tier > 0 ? GOLD : IRON, 0.24 + tier * 0.04, 0.08, 0.06).up(0.08),
    blade.yaw(45).size(1, 0.6, 1),
  );
}

export function shield(colour: string, tier: number): Mesh {
  const kite = (paint: Paint, thickness: number): Mesh =>
    slab(paint, thickness, [-0.23, 0.25], [0, 0.31], [0.23, 0.25], [0.21, -0.08], [0, -0.36], [-0.21, -0.08]);
  const device = tier === 3 ? GOLD : LINEN;
  const face =
    tier === 0
      ? group(drum(WOOD, 0.25, 0.05, 10), drum(colour, 0.2, 0.07, 10), ball(STEEL, 0.08, 6).up(0.06)).pitch(-90)
      : group(
          kite(tier === 1 ? STEEL : GOLD, 0.05),
          kite(colour, 0.08).size(1, 0.82, 0.84),
          box(device, 0.1, 0.055, 0.4).up(-0.2),
          box(device, 0.1, 0.26, 0.055).up(0.04),
        ).size(0.9 + tier * 0.07);
  return face.at(0.11, 0, 0.08).yaw(-25);
}

export function gemStaff(gem: string, tier: number): Mesh {
  if (tier === 0) return group(shaft(-0.5, 0.72), ball(WOOD, 0.085, 6).up(0.76));
  return group(
    shaft(-0.5, 0.8),
    lathe(GOLD, 6, [0.03, 0.72], [0.1, 0.86]),
    ball(glowing(gem), 0.075 + tier * 0.02, 6).up(0.96),
    tier === 3 && around(3, () => chain(GOLD, 4, [0.06, 0, 0.82, 0.035], [0.2, 0, 0.98, 0.035], [0.1, 0, 1.2, 0])),
  );
}

export function sunStaff(tier: number): Mesh {
  const rays = times(8, (ray) =>
    cone(GOLD, 0.04, 0.14 + tier * 0.045, 4)
      .roll(ray * 45)
      .up(0.96),
  );
  return group(gemStaff('#fff3b0', Math.min(tier, 2)), tier > 0 && rays);
}

export function bow(tier: number): Mesh {
  const reach = 0.46 + tier * 0.05;
  const knots = times(7, (step): Knot => [cos(step * 25 - 75) * 0.3 - 0.28, 0, sin(step * 25 - 75) * reach, 0.035]);
  return group(
    chain(tier === 3 ? GOLD : WOOD, 4, ...knots),
    rod(LINEN, [-0.2, 0, -reach * 0.96], [-0.2, 0, reach * 0.96], 0.012),
    tier >= 2 && both((end) => ball(tier === 3 ? glowing('#c8ffb0') : GOLD, 0.06, 4).at(-0.2, 0, end * reach)),
  )
    .yaw(-25)
    .at(0.06, -0.02, 0.05);
}

export function halberd(colour: string): Mesh {
  const axe = slab(BRIGHT_STEEL, 0.04, [0, 1], [0.22, 0.9], [0.27, 1.06], [0.22, 1.22], [0, 1.12]);
  return group(
    shaft(-0.52, 1.2),
    cone(BRIGHT_STEEL, 0.06, 0.3, 4).up(1.18),
    axe,
    cone(lighter(colour, 0.1), 0.08, 0.18).up(0.76),
  )
    .pitch(16)
    .roll(10);
}

export const CLUB = group(
  lathe(LEATHER, 6, [0.04, -0.12], [0.06, 0.25], [0.14, 0.65], [0.07, 0.76]),
  around(5, () => cone(BONE, 0.04, 0.22, 4).pitch(90).up(0.6)),
);
export const HAMMER = group(shaft(-0.1, 0.44), box(shiny('#7b8496'), 0.32, 0.16, 0.17).up(0.36));
export const MUG = group(
  drum(WOOD, 0.11, 0.22),
  drum(IRON, 0.116, 0.04).up(0.04),
  ball('#fffaf0', 0.115, 6).size(1, 1, 0.6).up(0.23),
).at(0.08, -0.06, -0.04);
const BREAD = ball('#d99c4e', 0.11, 6).size(1, 1.7, 1).at(0.04, -0.08, 0.08);
const SICKLE = group(
  shaft(-0.08, 0.22),
  chain(BRIGHT_STEEL, 4, [0, 0, 0.2, 0.035], [-0.06, 0, 0.38, 0.044], [0.08, 0, 0.52, 0.04], [0.28, 0, 0.46, 0]),
);

function fishingRod(grip: number): Mesh {
  const line = group(rod(LINEN, [0, 0, 0], [0, 0, -1.7], 0.012), ball('#f04a38', 0.06, 6).up(-1.7));
  return group(rod(WOOD, [0, 0, -0.25], [0, 0, 1.6], 0.04, 0.018), line.pitch(-grip).up(1.6));
}

/** `grip` is the pitch at which the tool will be held; a fishing line must hang straight all the same. */
export function toolModel(tool: Tool, grip: number): Mesh {
  return tool === 'rod' ? fishingRod(grip) : { bread: BREAD, mug: MUG, hammer: HAMMER, sickle: SICKLE }[tool];
}
