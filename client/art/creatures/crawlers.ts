import { darker, lighter } from '../model/colour.ts';
import { BONE, glowing, INK, type Paint, shiny } from '../model/material.ts';
import { both, cos, sin, times } from '../model/maths.ts';
import { group, type Mesh, mark, type Parts } from '../model/mesh.ts';
import { around, ball, box, chain, cone, lathe, rod } from '../model/shapes.ts';
import { beadEyes, roundEye } from './eyes.ts';
import type { Motion } from './motion.ts';

interface JointedLegs {
  paint: Paint;
  pairs: number;
  reach: number;
  kneeHeight: number;
  /** The angle between neighbours. */
  fan: number;
}

/** Scuttles on alternate legs, and dies on its back with them curled up. */
function crawler(body: Parts, { paint, pairs, reach, kneeHeight, fan }: JointedLegs, motion: Motion): Mesh {
  const { stride, lift, strike, breath, dead } = motion;
  const legs = both((side) =>
    times(pairs, (pair) => {
      const set = pair % 2 ? side : -side;
      const tip = dead ? -0.2 : Math.max(0, set * lift) * 0.14;
      return chain(
        paint,
        4,
        [0, 0.12, 0.28, 0.055],
        [0, reach * 0.62, dead ? 0.2 : kneeHeight + tip / 2, 0.055],
        [0, reach * (dead ? 0.4 : 1), tip, 0.02],
      )
        .yaw((pair - (pairs - 1) / 2) * fan + set * stride * 12)
        .size(1, side, 1);
    }),
  );
  const whole = group(legs, group(body).up(breath * 0.025));
  return dead ? whole.roll(172).up(0.54) : whole.at(strike * 0.18, 0);
}

function pincer(shell: Paint, tips: Paint, gape: number): Mesh {
  return group(
    ball(shell, 0.14, 6).size(1.25, 0.9, 1),
    rod(tips, [0.08, 0, 0.05], [0.34, 0, 0.03 + gape], 0.085, 0, 5),
    rod(tips, [0.08, 0, -0.05], [0.29, 0, -0.04 - gape], 0.06, 0, 5),
  );
}

export function spider(colour: string, motion: Motion): Mesh {
  const dark = darker(colour, 0.35);
  const eye = glowing('#ff5a3c');
  const spots = times(3, (spot) =>
    ball(lighter(colour, 0.65), 0.11 - spot * 0.015, 6)
      .size(1, 1.3, 0.4)
      .up(0.335)
      .pitch(spot * 32 - 30),
  );
  const head = group(
    mark('head', 0.4),
    ball(dark, 0.2),
    beadEyes(eye, 0.056, [0.16, 0.075, 0.06], motion.dead),
    beadEyes(eye, 0.032, [0.1, 0.14, 0.13], motion.dead),
    both((side) => rod(BONE, [0.16, side * 0.07, -0.06], [0.27, side * 0.04, -0.24], 0.045, 0)),
  );
  const body = [
    group(ball(shiny(colour, 0.4), 0.36, 10), spots)
      .size(1.1, 1, 0.9)
      .at(-0.38, 0, 0.5),
    ball(dark, 0.2).up(0.32),
    head.at(0.24, 0, 0.36 - Math.min(0, motion.strike) * 0.35),
  ];
  return crawler(body, { paint: dark, pairs: 4, reach: 0.82, kneeHeight: 0.62, fan: 32 }, motion);
}

export function scorpion(colour: string, motion: Motion): Mesh {
  const shell = shiny(colour, 0.5);
  const dark = darker(colour, 0.3);
  const curl = motion.dead ? 6 : 28 + motion.strike * 5;
  const tail = times(7, (segment) => {
    const link =
      segment < 6
        ? ball(segment % 2 ? shell : dark, 0.125 - segment * 0.006, 6)
        : group(ball(shell, 0.12, 6), cone(INK, 0.06, 0.3, 4).pitch(90));
    const radius = 10.5 / curl;
    return link
      .pitch(-segment * curl)
      .at(
        -0.42 - sin(segment * curl) * radius + motion.strike * segment * 0.07,
        0,
        0.3 + (1 - cos(segment * curl)) * radius,
      );
  });
  const body = [
    times(4, (plate) =>
      ball(plate % 2 ? dark : shell, 0.24 - plate * 0.018)
        .size(0.9, 1, 0.68)
        .at(0.18 - plate * 0.16, 0, 0.28),
    ),
    mark('head', 0.62).at(0.15, 0, 0.5),
    beadEyes(glowing('#ffe14a'), 0.045, [0.35, 0.08, 0.37], motion.dead),
    tail,
    both((side) => [
      chain(
        dark,
        5,
        [0.24, side * 0.14, 0.26, 0.06],
        [0.36, side * 0.38, 0.28, 0.055],
        [0.54, side * 0.34, 0.26, 0.05],
      ),
      pincer(shell, dark, 0.05 + motion.breath * 0.04)
        .roll(side * 60)
        .yaw(side * -18)
        .at(0.6, side * 0.33, 0.26),
    ]),
  ];
  return crawler(body, { paint: dark, pairs: 3, reach: 0.56, kneeHeight: 0.36, fan: 30 }, motion);
}

export function crab(colour: string, motion: Motion): Mesh {
  const shell = shiny(colour, 0.45);
  const pale = lighter(colour, 0.55);
  const raised = motion.dead ? 0 : 28 - motion.strike * 48;
  const body = [
    mark('head', 0.52).at(0.2, 0, 0.5),
    ball(shell, 0.36, 10).size(0.9, 1.2, 0.55).up(0.36),
    ball(pale, 0.33).size(0.92, 1.15, 0.42).up(0.27),
    box(INK, 0.04, 0.12, 0.03).at(0.31, 0, 0.34),
    both((side) => [
      times(3, (spike) =>
        cone(pale, 0.05, 0.12, 4)
          .roll(side * -45)
          .at(0.1 - spike * 0.13, side * 0.33, 0.44),
      ),
      rod(shell, [0.18, side * 0.1, 0.45], [0.23, side * 0.13, 0.66], 0.035),
      roundEye(0.085, motion.dead).at(0.23, side * 0.13, 0.69),
      rod(shell, [0.12, side * 0.3, 0.3], [0.36, side * 0.48, 0.38], 0.07),
      pincer(shell, pale, 0.04 + motion.breath * 0.05)
        .size(side > 0 ? 1.45 : 1.1)
        .pitch(raised)
        .yaw(side * -20)
        .at(0.42, side * 0.48, 0.36 + raised * 0.003),
    ]),
  ];
  return crawler(body, { paint: darker(colour, 0.15), pairs: 3, reach: 0.72, kneeHeight: 0.38, fan: 24 }, motion);
}

export function slime(colour: string, { stride, lift, strike, breath, dead, animation }: Motion): Mesh {
  const jelly = shiny(colour, 1);
  const eyes = both((side) =>
    roundEye(0.1, dead)
      .yaw(side * 12)
      .at(0.31, side * 0.15, 0.42),
  );
  const blob = group(
    mark('head', 0.55).up(0.36),
    lathe(jelly, 12, [0.36, 0], [0.46, 0.1], [0.45, 0.28], [0.35, 0.5], [0.18, 0.65], [0.06, 0.73], [0, 0.84]),
    ball(glowing(lighter(colour, 0.75)), 0.06, 6).at(0.06, 0.23, 0.58),
    box(darker(colour, 0.7), 0.06, 0.14, 0.04 + Math.abs(strike) * 0.1).at(0.425, 0, 0.18),
  );
  const drops = around(4, (drop) =>
    ball(jelly, 0.06 + (drop % 2) * 0.03, 6)
      .size(1.2, 1.2, 0.7)
      .at(dead ? 0.7 : 0.48, 0.2, 0.03),
  );
  if (dead) return group(blob.size(1.3, 1.3, 0.25), drops, group(eyes).up(-0.42).pitch(20).up(0.1));
  const stretch = 1 + (animation === 'idle' ? breath * -0.08 : stride * -0.16 + strike * 0.3);
  const hop = Math.max(0, -lift * 0.12 - stride * 0.26, strike * 0.15);
  return group(
    group(blob, eyes)
      .size(stretch ** -0.5, stretch ** -0.5, stretch)
      .pitch(Math.max(0, strike) * -18)
      .at(strike * 0.25, 0, hop),
    hop === 0 && drops,
  );
}
