import { lighter } from '../model/colour.ts';
import { BEAM, courses, mottled, PLANK, ROPE, textured } from '../model/material.ts';
import { both, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { hash } from '../model/noise.ts';
import { arch, around, box, drum, lathe, rod, slab } from '../model/shapes.ts';
import type { Palette } from '../palettes.ts';
import { JOINS } from '../subjects.ts';
import { hangingBanner, pennant } from './building-parts.ts';
import { brickwork, CANVAS, DARKNESS, dressedStone, type PropStyle, shingles } from './style.ts';

const SIDES = [
  { bit: JOINS.plusX, yaw: 0 },
  { bit: JOINS.plusY, yaw: 90 },
  { bit: JOINS.minusX, yaw: 180 },
  { bit: JOINS.minusY, yaw: 270 },
];
const WALL_HEIGHT = 1.9;
export const WALL_BRICKS = courses({ width: 0.5, height: 0.3, joint: 0.68, variety: 0.24, tiling: true });

const WALL_WALK = textured('#94683f', courses({ width: 1, height: 0.25, joint: 0.65, variety: 0, tiling: true }));

/** Copies of a part that reaches along +x: one toward each neighbour. */
function towardNeighbours(neighbours: number, part: Mesh): Mesh {
  return group(SIDES.map(({ bit, yaw }) => (neighbours & bit) !== 0 && part.yaw(yaw)));
}

export function arrowSlit(palette: Palette): Mesh {
  return group(arch(dressedStone(palette), 0.1, 0.34, 0.68).up(-0.06), arch(DARKNESS, 0.14, 0.16, 0.52));
}

function shaft(palette: Palette, radius: number, height: number): Mesh {
  const trim = dressedStone(palette);
  return group(
    lathe(brickwork(palette), 12, [radius * 1.18, 0], [radius, 0.8], [radius, height - 0.4]),
    lathe(trim, 12, [radius, height - 0.55], [radius * 1.18, height - 0.25], [radius * 1.18, height]),
    around(12, () => box(trim, radius * 0.18, radius * 0.14, 0.25).at(radius * 1.04, 0, height - 0.65)),
    around(4, () => arrowSlit(palette).at(radius * 0.96, 0, height - 1.4)),
  );
}

export function turret(palette: Palette, colour: string, radius: number, height: number): Mesh {
  return group(
    shaft(palette, radius, height),
    lathe(shingles(colour), 12, [radius * 1.18 + 0.18, 0], [radius * 0.7, radius * 0.6], [0, radius * 1.3 + 0.5]).up(
      height,
    ),
    pennant(colour).up(height + radius * 1.3 + 0.3),
  );
}

export function tower({ palette, variant, owner }: PropStyle): Mesh {
  const [radius, height] = [1.3, 3.7];
  const banners = [0, 90].map((yaw) =>
    hangingBanner(owner)
      .size(0.85)
      .at(radius + 0.03, 0, 2.1)
      .yaw(yaw),
  );
  if (variant < 3) return group(turret(palette, owner, radius, height), banners);
  return group(
    shaft(palette, radius, height),
    drum(PLANK, radius, 0.02, 12).up(height),
    around(12, () => box(dressedStone(palette), 0.24, 0.46, 0.38).at(radius + 0.06, 0, height)),
    pennant(owner, 1.5).up(height),
    banners,
  );
}

export function wall({ palette, variant, owner, neighbours }: PropStyle): Mesh {
  const stone = textured(palette.masonry, WALL_BRICKS);
  const trim = lighter(palette.masonry, 0.34);
  const face = group(
    box(stone, 0.14, 1, 0.42).at(0.5, 0),
    box(trim, 0.26, 1.02, 0.16).at(0.44, 0, WALL_HEIGHT - 0.1),
    box(trim, 0.22, 0.52, 0.34).at(0.45, 0, WALL_HEIGHT + 0.06),
    variant === 0 &&
      hangingBanner(owner)
        .size(0.72)
        .at(0.54, 0, WALL_HEIGHT - 0.22),
    variant === 3 && arrowSlit(palette).at(0.49, 0, 0.9),
  );
  // The walk overlaps the next piece's, so that no seam shows between their sprites.
  const walk = box(WALL_WALK, 1.04, 1.04, 0.02).up(WALL_HEIGHT);
  return group(box(stone, 1, 1, WALL_HEIGHT), walk, towardNeighbours(~neighbours, face));
}

/** A lone piece of fence or palisade runs along x. */
const orAlongX = (neighbours: number): number => neighbours || JOINS.plusX | JOINS.minusX;

export function palisade({ palette, variant, neighbours }: PropStyle): Mesh {
  const stake = (seed: number): Mesh => {
    const height = 1.35 + hash(seed, variant) * 0.3;
    return group(
      drum(mottled(lighter(palette.bark, 0.1 + hash(variant, seed) * 0.14), 6, 0.25), 0.18, height, 6),
      lathe('#d8b47c', 6, [0.18, height], [0, height + 0.3]),
      [0.4, 1].map((z) => drum(ROPE, 0.19, 0.05, 6).up(z)),
    );
  };
  return group(
    stake(4),
    SIDES.map(
      ({ bit, yaw }, side) =>
        (orAlongX(neighbours) & bit) !== 0 &&
        stake(side)
          .at(1 / 3, 0)
          .yaw(yaw),
    ),
  );
}

export function fence({ palette, variant, neighbours }: PropStyle): Mesh {
  const wood = lighter(palette.bark, 0.28);
  const rails = group([0.24, 0.52].map((z) => box(wood, 0.52, 0.06, 0.1).at(0.26, 0, z)));
  return group(
    box(palette.bark, 0.15, 0.15, 0.72).roll(variant * 2 - 3),
    box(wood, 0.17, 0.17, 0.08, 0.4).up(0.72),
    towardNeighbours(orAlongX(neighbours), rails),
  );
}

export function tent({ variant, owner }: PropStyle): Mesh {
  const flap = slab(DARKNESS, 0.1, [-0.32, 0], [0.32, 0], [0, 0.85]);
  if (variant % 2 === 0) {
    return group(
      lathe(mottled(CANVAS, 3, 0.12), 8, [1, 0], [0.92, 0.95]),
      lathe(owner, 8, [1.06, 0.8], [1.06, 0.98], [0.38, 1.5], [0, 2]),
      flap.pitch(4).at(0.91, 0).yaw(90),
      pennant(owner, 0.75).up(1.9),
    );
  }
  const stripes = times(5, (stripe) =>
    slab(
      stripe % 2 ? owner : mottled('#dcc8a0', 3, 0.15),
      0.34,
      [-0.92, 0],
      [0.92, 0],
      [0.62, 0.62],
      [0, 1.35],
      [-0.62, 0.62],
    ).at(stripe * 0.34 - 0.68, 0),
  );
  const poles = both((end) => [box(BEAM, 0.07, 0.07, 1.55).at(end * 0.89, 0)]);
  return group(stripes, flap.size(1, 1.4, 1.2).at(0.82, 0), poles, rod(BEAM, [-1, 0, 1.38], [1, 0, 1.38], 0.045)).yaw(
    90,
  );
}
