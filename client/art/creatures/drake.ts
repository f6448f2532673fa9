import { blend, darker, lighter } from '../model/colour.ts';
import { BONE, GOLD, glowing, LEATHER } from '../model/material.ts';
import { between, both, sin, type Vector } from '../model/maths.ts';
import { group, type Mesh, mark, type Parts } from '../model/mesh.ts';
import { ball, box, chain, cone, type Knot, rod, sheet } from '../model/shapes.ts';
import { quadruped } from './beasts.ts';
import { beadEyes } from './eyes.ts';
import type { Motion } from './motion.ts';

const BELLY = '#e8d49a';
const SHOULDER: Vector = [0.2, 0, 0];
const WRIST: Vector = [0.45, 0.85, 0.2];
const WING_TIPS: Vector[] = [
  [0.15, 2.1, 0.05],
  [-0.5, 1.65, -0.08],
  [-0.8, 0.95, -0.08],
  [-0.55, 0, 0],
];

function wings(hide: string, membrane: string, raised: number, span: number): Parts {
  const panels = WING_TIPS.map((tip, index) => {
    const next = WING_TIPS[index + 1];
    if (!next) return sheet(membrane, SHOULDER, WRIST, tip);
    const scallop = between(between(tip, next, 0.5), WRIST, 0.2);
    return [
      rod(hide, WRIST, tip, 0.05, 0.02),
      sheet(lighter(membrane, 0.14), WRIST, tip, scallop),
      sheet(membrane, WRIST, next, scallop),
    ];
  });
  const wing = group(rod(hide, SHOULDER, WRIST, 0.1, 0.06), panels)
    .size(1, span, 1)
    .roll(raised)
    .at(0, 0.25, 0.18);
  return both((side) => wing.size(1, side, 1));
}

function head(hide: string, gape: number, dead: boolean): Mesh {
  return group(
    mark('head', 0.52).at(0.14, 0, 0.04),
    ball(hide, 0.26),
    rod(hide, [0.05, 0, 0], [0.52, 0, -0.05], 0.2, 0.12, 6),
    rod(BELLY, [0, 0, -0.12], [0.44, 0, -0.18 - gape * 0.24], 0.14, 0.07),
    beadEyes(glowing('#ffe14a'), 0.058, [0.16, 0.17, 0.11], dead),
    both((side) => [
      rod(BONE, [-0.05, side * 0.12, 0.15], [-0.4, side * 0.26, 0.44], 0.07, 0),
      cone(BONE, 0.03, -0.13, 4).at(0.42, side * 0.08, -0.11),
    ]),
    gape > 0.9 && [
      rod(glowing('#ff8a28'), [0.35, 0, -0.15], [0.95, 0, -0.24], 0.05, 0.17, 6),
      ball(glowing('#ffd84e'), 0.19, 6).rough(0.1).at(0.98, 0, -0.24),
    ],
  );
}

function trunk(hide: string, spine: Knot[]): Parts {
  return [
    chain(hide, 8, ...spine),
    spine.slice(1).map(([x, y, z, radius]) => cone(BONE, 0.08, 0.2, 4).at(x, y, z + radius * 0.85)),
    ball(BELLY, 0.3).size(1.4, 0.9, 1).at(0.3, 0, -0.05),
  ];
}

export function drake(hide: string, motion: Motion): Mesh {
  const { strike, stride, breath, dead } = motion;
  const neck: Vector = [0.8 + strike * 0.2, 0, dead ? 0.3 : 0.78 - strike * 0.3];
  const spine: Knot[] = [
    [-1.6, stride * 0.25 + 0.15, 0.1, 0.01],
    [-1.05, stride * 0.1, -0.15, 0.12],
    [-0.45, 0, 0, 0.3],
    [0.25, 0, 0.05, 0.38],
    [0.65, 0, 0.35, 0.21],
    [...neck, 0.16],
  ];
  const body = group(
    trunk(hide, spine),
    head(hide, Math.abs(strike), dead)
      .size(1.15)
      .at(neck[0] + 0.1, 0, neck[2] + 0.06),
    wings(hide, blend(hide, '#f0b050', 0.65), dead ? 84 : 42 + breath * 7 - strike * 22, 0.62),
  );
  const legs = { fur: hide, paws: darker(hide, 0.3), length: 0.36, width: 0.27, height: 0.6, radius: 0.18 };
  return quadruped(body.up(0.68), legs, motion).size(0.82);
}

/** The saddle is over the origin. `beat` runs from 0 to 1 in one stroke of the wings. */
export function flyingMount(colour: string, beat: number): Mesh {
  const hide = blend(colour, '#3a6a70', 0.25);
  const spine: Knot[] = [
    [-2, 0, 0.3 + sin(beat * 360 - 90) * 0.14, 0.01],
    [-1.3, 0, 0.05, 0.11],
    [-0.55, 0, 0, 0.29],
    [0.3, 0, 0.05, 0.38],
    [0.8, 0, 0.3, 0.2],
    [1.05, 0, 0.68, 0.15],
  ];
  return group(
    trunk(hide, spine),
    head(hide, 0, false).at(1.15, 0, 0.74),
    wings(hide, '#e9a04a', sin(beat * 360 + 20) * 30 + 8, 1),
    box(GOLD, 0.64, 0.76, 0.06).at(-0.05, 0, 0.12),
    box(LEATHER, 0.6, 0.7, 0.26, 0.7).at(-0.05, 0, 0.16),
    both((side) =>
      both((end) => rod(hide, [end * 0.42, side * 0.22, -0.1], [end * 0.42 - 0.3, side * 0.28, -0.55], 0.14, 0.06, 5)),
    ),
  );
}
