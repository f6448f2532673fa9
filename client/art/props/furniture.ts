import { MUG } from '../figures/held.ts';
import { BEAM, IRON, mottled, PLANK, ROPE, shiny, textured } from '../model/material.ts';
import { both, cycle, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { hash, noise } from '../model/noise.ts';
import { arch, around, ball, box, drum, lathe, rod, slab } from '../model/shapes.ts';
import { CANVAS, type PropStyle } from './style.ts';

const HEARTWOOD = '#e0bc84';
const STRAW = textured('#dcb24c', (along, up) => 0.8 + noise(along * 26, up * 4) * 0.35);
const SACK = group(ball('#d0b888', 0.22).size(1, 1, 1.1).up(0.2), lathe('#d0b888', 6, [0.05, 0.4], [0.11, 0.52]));

export const BARREL = group(
  lathe(PLANK, 10, [0.24, 0], [0.3, 0.22], [0.3, 0.46], [0.24, 0.68]),
  [0.13, 0.5].map((z) => drum(IRON, 0.3, 0.05, 10).up(z)),
);

export const CRATE = group(
  box(PLANK, 0.58, 0.58, 0.58),
  around(4, () =>
    group(
      box(BEAM, 0.08, 0.08, 0.6).at(0.27, 0.27),
      box(BEAM, 0.08, 0.6, 0.07).at(0.27, 0, 0.54),
      rod(BEAM, [0.29, -0.26, 0.02], [0.29, 0.26, 0.56], 0.04),
    ),
  ),
);

/** Lies along x, centred on the origin. */
export function log(bark: string, radius: number, length: number, heart = HEARTWOOD): Mesh {
  const cut = drum(heart, radius * 0.76, length + 0.03).up(-0.015);
  return group(drum(mottled(bark, 8, 0.3), radius, length), cut)
    .up(-length / 2)
    .pitch(90);
}

export function logPile(bark: string, heart = HEARTWOOD): Mesh {
  const one = log(bark, 0.14, 0.75, heart);
  return group(
    times(3, (row) =>
      times(3 - row, (index) =>
        one.at(hash(row, index) * 0.12 - 0.06, (index - 1 + row / 2) * 0.27, 0.13 + row * 0.23),
      ),
    ),
  );
}

export function barrel({ variant }: PropStyle): Mesh {
  if (variant === 3) return group(BARREL.at(-0.14, -0.14), BARREL.size(0.68).at(0.28, 0.2));
  return group(BARREL, variant === 2 && around(5, () => ball('#e04632', 0.085, 6).at(0.12, 0, 0.72)));
}

export function crate({ variant }: PropStyle): Mesh {
  return group(
    CRATE.yaw(variant * 7 - 8),
    variant === 1 && CRATE.size(0.66).yaw(30).up(0.6),
    variant === 2 && SACK.size(0.9).at(0.1, 0.42),
  );
}

export function table({ variant }: PropStyle): Mesh {
  const plate = group(
    drum(CANVAS, 0.15, 0.025),
    ball(variant % 2 ? '#b85a34' : '#d99c4e', 0.09, 6)
      .size(1.3, 1, 0.8)
      .up(0.07),
  );
  return group(
    lathe(BEAM, 6, [0.26, 0], [0.08, 0.12], [0.08, 0.5]),
    drum(PLANK, 0.5, 0.08, 12).up(0.48),
    group(MUG.size(0.75).at(-0.28, 0.1, 0.03), plate.at(0.14, 0.1), variant > 1 && MUG.size(0.75).at(0, -0.22, 0.03))
      .yaw(variant * 80)
      .up(0.56),
  );
}

export function bench(): Mesh {
  return group(
    box(PLANK, 0.94, 0.34, 0.07).up(0.24),
    both((end) => box(BEAM, 0.09, 0.3, 0.24).at(end * 0.34, 0)),
  );
}

export function haystack({ variant }: PropStyle): Mesh {
  if (variant % 2 === 0) {
    const heap = lathe(STRAW, 10, [0.5, 0], [0.54, 0.3], [0.42, 0.7], [0.2, 1], [0, 1.1]).rough(0.07);
    return group(heap, drum(BEAM, 0.03, 1.35, 4)).size(1 - variant * 0.06);
  }
  const bale = group(
    box(STRAW, 0.82, 0.42, 0.36).rough(0.04),
    both((end) => box(BEAM, 0.03, 0.45, 0.38).at(end * 0.2, 0)),
  );
  return group(
    both((side) => bale.at(0, side * 0.22)),
    bale.yaw(variant * 30).up(0.36),
  );
}

export function cart({ palette, variant }: PropStyle): Mesh {
  const wheel = group(
    around(10, () => box(BEAM, 0.08, 0.25, 0.08).at(0.35, 0, -0.04)),
    times(3, (spoke) => box(ROPE, 0.68, 0.05, 0.04).yaw(spoke * 60)),
    ball(IRON, 0.08, 6),
  ).roll(90);
  const load = cycle(
    [
      ball(STRAW, 0.5).size(1.15, 0.72, 0.85).rough(0.08).up(0.25),
      group(both((end) => BARREL.size(0.85).at(end * 0.28, 0))),
      group(times(3, (sack) => SACK.at(sack * 0.36 - 0.36, (sack % 2) * 0.16 - 0.08))),
      logPile(palette.bark).size(1.6, 0.85, 0.9),
    ],
    variant,
  );
  const bed = group(
    box(PLANK, 1.25, 0.76, 0.08),
    load.up(0.08),
    both((side) => [
      box(PLANK, 1.25, 0.05, 0.3).at(0, side * 0.38),
      box(PLANK, 0.05, 0.76, 0.3).at(side * 0.6, 0),
      rod(BEAM, [0.5, side * 0.3, 0], [1.3, side * 0.26, -0.1], 0.045),
    ]),
  );
  return group(
    bed.pitch(-7).up(0.42),
    both((side) => wheel.at(-0.05, side * 0.47, 0.39)),
  ).at(-0.3, 0);
}

function wares(variant: number): Mesh {
  if (variant % 3 === 1) {
    const flask = (colour: string): Mesh => group(ball(shiny(colour), 0.1, 6).up(0.09), drum(CANVAS, 0.035, 0.27, 5));
    return group(
      times(10, (index) =>
        flask(cycle(['#e8485c', '#48a0f0', '#68d060'], index)).at(
          (index >> 1) * 0.33 - 0.66,
          (index % 2) * 0.28 - 0.14,
        ),
      ),
    );
  }
  if (variant % 3 === 2) {
    return group(
      times(6, (bolt) =>
        log(cycle(['#c8423b', '#e8c050', '#4a78c8', '#8558b8'], bolt), 0.11, 0.5, CANVAS)
          .yaw(90)
          .at(bolt * 0.27 - 0.68, 0, 0.1),
      ),
    );
  }
  const fruit = (index: number): Mesh =>
    ball(cycle(['#e04632', '#f2b632', '#8cc43e'], Math.floor(index / 9)), 0.095, 6);
  return group(
    times(27, (index) =>
      fruit(index).at(Math.floor(index / 3) * 0.185 - 0.74, (index % 3) * 0.17 - 0.17, 0.06 + hash(index) * 0.07),
    ),
  );
}

export function stall({ variant }: PropStyle): Mesh {
  const colour = cycle(['#d8483c', '#8558b8', '#3f9468', '#e09a30', '#3c7cc4', '#c8508c'], variant);
  const awning = times(7, (stripe) => {
    const cloth = stripe % 2 ? CANVAS : colour;
    return group(
      slab(cloth, 0.28, [-0.6, 1.96], [-0.1, 1.86], [0.45, 1.58], [-0.6, 1.9]),
      arch(cloth, 0.03, 0.28, 0.2).roll(180).yaw(90).at(0, 0.45, 1.59),
    ).at(stripe * 0.28 - 0.84, 0);
  });
  return group(
    box(PLANK, 1.8, 0.66, 0.55).at(0, 0.16),
    both((side) => both((front) => box(BEAM, 0.08, 0.08, 1.74 - front * 0.16).at(side * 0.9, front * 0.44 - 0.04))),
    awning,
    wares(variant).at(0, 0.18, 0.55),
  );
}

export function anvil({ palette }: PropStyle): Mesh {
  const steel = shiny('#6a7284', 0.7);
  return group(
    lathe(palette.bark, 8, [0.36, 0], [0.3, 0.3]),
    drum(HEARTWOOD, 0.26, 0.31),
    box(steel, 0.4, 0.28, 0.2, 0.5).up(0.31),
    box(steel, 0.4, 0.2, 0.17, 1.3).up(0.48),
    rod(steel, [0.22, 0, 0.57], [0.54, 0, 0.62], 0.09, 0.01, 6),
  );
}

export function signpost({ variant }: PropStyle): Mesh {
  const board = group(
    slab('#c89858', 0.06, [-0.25, 0], [0.4, 0], [0.56, 0.12], [0.4, 0.24], [-0.25, 0.24]),
    times(4, (letter) => box(BEAM, 0.08, 0.08, 0.05).at(0, letter * 0.13 - 0.1, 0.095)),
  ).at(0.07, 0);
  return group(
    box(BEAM, 0.11, 0.11, 1.5),
    board.yaw(variant * 8).up(1.15),
    board
      .size(1, variant % 2 ? 1 : -1, 1)
      .yaw(85)
      .up(0.82),
  );
}
