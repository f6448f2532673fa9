import { blend, darker, lighter } from '../model/colour.ts';
import { BONE, INK } from '../model/material.ts';
import { both, times } from '../model/maths.ts';
import { group, type Mesh, mark, type Parts } from '../model/mesh.ts';
import { ball, chain, cone, rod } from '../model/shapes.ts';
import { beadEyes } from './eyes.ts';
import type { Motion } from './motion.ts';

interface Legs {
  fur: string;
  paws: string;
  /** Half the distance between front and hind legs, and between left and right. */
  length: number;
  width: number;
  height: number;
  radius: number;
}

/** Trots on diagonal pairs, lunges with the whole body, and dies on its side. */
export function quadruped(body: Parts, legs: Legs, { stride, lift, strike, breath, dead }: Motion): Mesh {
  const { fur, paws, length, width, height, radius } = legs;
  const limbs = both((side) =>
    both((end) => {
      const x = end * length + side * end * stride * 0.2 + end * Math.max(0, strike) * 0.16;
      const z = Math.max(0, side * end * lift) * 0.13;
      return [
        rod(fur, [end * length, side * width, height], [x, side * width, z + 0.04], radius, radius * 0.62, 6),
        ball(paws, radius * 0.78, 6, 3)
          .size(1.25, 1, 0.8)
          .at(x + 0.02, side * width, z + 0.05),
      ];
    }),
  );
  const whole = group(limbs, group(body).up(breath * 0.022));
  if (dead)
    return whole
      .up(-height)
      .roll(-84)
      .up(width + radius);
  return whole
    .at(length, 0)
    .pitch(Math.max(0, strike) * 13)
    .at(strike * 0.26 - length, 0);
}

export function wolf(fur: string, motion: Motion): Mesh {
  const pale = lighter(fur, 0.65);
  const wag = motion.breath * 0.16 - 0.08;
  const head = group(
    mark('head', 0.4).at(0.08, 0, 0.03),
    ball(fur, 0.21),
    rod(pale, [0.08, 0, -0.03], [0.36, 0, -0.05], 0.115, 0.065, 6),
    rod(pale, [0.06, 0, -0.1], [0.3, 0, -0.11 - Math.abs(motion.strike) * 0.14], 0.07, 0.04),
    ball(INK, 0.048, 4).at(0.36, 0, -0.02),
    both((side) => cone(darker(fur, 0.3), 0.09, 0.24, 4).at(-0.05, side * 0.115, 0.12)),
    beadEyes(INK, 0.034, [0.16, 0.1, 0.075], motion.dead),
  );
  const body = [
    rod(fur, [-0.3, 0, 0.46], [0.24, 0, 0.5], 0.17, 0.23, 7),
    ball(fur, 0.19).at(-0.28, 0, 0.45),
    ball(pale, 0.25, 6).rough(0.05).at(0.26, 0, 0.52),
    rod(fur, [-0.34, 0, 0.5], [-0.56, wag / 2, 0.56], 0.05, 0.11, 5),
    rod(pale, [-0.56, wag / 2, 0.56], [-0.8, wag, 0.7], 0.11, 0, 5),
    head.at(0.48, 0, 0.7 + Math.min(0, motion.strike) * 0.2),
  ];
  return quadruped(body, { fur, paws: pale, length: 0.27, width: 0.12, height: 0.45, radius: 0.1 }, motion);
}

export function boar(fur: string, motion: Motion): Mesh {
  const bristle = darker(fur, 0.45);
  const snout = blend(fur, '#f0a0a0', 0.7);
  const head = group(
    mark('head', 0.44).at(0.1, 0, 0.02),
    ball(fur, 0.26),
    rod(fur, [0.08, 0, -0.02], [0.36, 0, -0.08], 0.19, 0.11, 6),
    rod(snout, [0.34, 0, -0.08], [0.41, 0, -0.09], 0.125, 0.125, 8),
    both((side) => [
      ball(INK, 0.026, 4).at(0.41, side * 0.048, -0.08),
      chain(
        BONE,
        5,
        [0.24, side * 0.12, -0.14, 0.044],
        [0.34, side * 0.23, -0.06, 0.042],
        [0.36, side * 0.24, 0.14, 0],
      ),
      cone(bristle, 0.1, 0.22, 4)
        .roll(side * -35)
        .at(-0.03, side * 0.16, 0.15),
    ]),
    beadEyes(INK, 0.036, [0.19, 0.13, 0.11], motion.dead),
  );
  const body = [
    ball(fur, 0.33).size(1.5, 0.92, 1).at(-0.04, 0, 0.46),
    times(6, (tuft) =>
      cone(bristle, 0.1, 0.24, 4)
        .pitch(25)
        .at(0.28 - tuft * 0.125, 0, 0.74 - (tuft - 1.5) ** 2 * 0.011),
    ),
    chain(snout, 4, [-0.5, 0, 0.52, 0.03], [-0.63, 0.04, 0.6, 0.03], [-0.57, 0, 0.7, 0.015]),
    head.pitch(motion.strike * 26).at(0.42, 0, 0.47),
  ];
  return quadruped(body, { fur, paws: bristle, length: 0.26, width: 0.16, height: 0.36, radius: 0.1 }, motion);
}

export function bear(fur: string, motion: Motion): Mesh {
  const muzzle = lighter(fur, 0.5);
  const head = group(
    mark('head', 0.44).at(0.06, 0, 0.02),
    ball(fur, 0.28, 10),
    rod(muzzle, [0.14, 0, -0.05], [0.38, 0, -0.06], 0.15, 0.1, 6),
    rod(muzzle, [0.1, 0, -0.14], [0.32, 0, -0.15 - Math.abs(motion.strike) * 0.13], 0.1, 0.06, 6),
    ball(INK, 0.06, 6).at(0.38, 0, -0.01),
    both((side) => [
      ball(fur, 0.105, 6).at(-0.03, side * 0.2, 0.22),
      ball(muzzle, 0.06, 4).at(0.035, side * 0.2, 0.23),
    ]),
    beadEyes(INK, 0.036, [0.225, 0.12, 0.09], motion.dead),
  );
  const body = [
    ball(fur, 0.41, 10).size(1.15, 0.95, 1).rough(0.04).at(-0.22, 0, 0.62),
    ball(darker(fur, 0.08), 0.4, 10).rough(0.04).at(0.18, 0, 0.7),
    ball(fur, 0.1, 6).at(-0.7, 0, 0.68),
    head.at(0.6, 0, 0.8),
  ];
  const standing = quadruped(
    body,
    { fur, paws: darker(fur, 0.35), length: 0.32, width: 0.22, height: 0.55, radius: 0.18 },
    motion,
  );
  const rearing = Math.max(0, -motion.strike) * 60;
  return standing
    .at(0.4, 0)
    .pitch(rearing)
    .at(-0.4 + rearing * 0.008, 0);
}
