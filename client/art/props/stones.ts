import { darker, lighter } from '../model/colour.ts';
import { BONE, glowing, INK, mottled, type Paint, shiny, textured } from '../model/material.ts';
import { both, cycle, times } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { hash, noise } from '../model/noise.ts';
import { around, ball, box, chain, lathe, rod } from '../model/shapes.ts';
import type { PropStyle } from './style.ts';

export function boulder(paint: Paint, radius: number, seed: number): Mesh {
  return ball(paint, radius, 6, 3)
    .yaw(seed * 23)
    .rough(radius * 0.36)
    .size(1.15, 1, 0.9)
    .up(radius * 0.45);
}

export function rock({ palette, variant }: PropStyle): Mesh {
  const stone = mottled(palette.rock, 6, 0.18);
  return group(
    boulder(stone, 0.42 - (variant % 2) * 0.07, variant),
    boulder(stone, 0.22, variant + 1).at(0.36, 0.1),
    boulder(stone, 0.13, variant + 2).at(0.1, 0.44),
  ).yaw(variant * 50 - 60);
}

export function crag({ palette, variant }: PropStyle): Mesh {
  const strata = textured(
    palette.rock,
    (along, up) => 0.8 + noise(along * 0.8, up * 6) * 0.24 + noise(along * 7, up * 7) * 0.08,
  );
  const spire = (radius: number, height: number, seed: number): Mesh =>
    group(
      lathe(
        strata,
        6,
        [radius, 0],
        [radius * 0.92, height * 0.45],
        [radius * 0.74, height * 0.55],
        [radius * 0.6, height],
      ),
      lathe(mottled(palette.moss, 6, 0.2), 6, [radius * 0.6, height], [radius * 0.4, height + 0.1]),
    )
      .yaw(seed * 41 + variant * 17)
      .rough(0.2);
  const tallest = cycle([2.2, 1.5, 2.6, 1.8], variant);
  return group(
    spire(0.85, tallest, 0).at(-0.2, -0.2),
    spire(0.58, tallest * (0.4 + hash(variant, 1) * 0.35), 1).at(0.5, -0.3),
    spire(0.56, tallest * (0.35 + hash(variant, 2) * 0.35), 2).at(-0.3, 0.5),
    boulder(strata, 0.42, variant).at(0.5, 0.5),
    boulder(strata, 0.18, variant + 1).at(0.15, 0.9),
  );
}

export function shard(colour: string, radius: number, height: number): Mesh {
  return group(
    lathe(shiny(colour, 1), 5, [radius * 0.7, 0], [radius, height * 0.72]),
    lathe(glowing(lighter(colour, 0.5)), 5, [radius, height * 0.72], [0, height]),
  );
}

export function crystal({ palette, variant }: PropStyle): Mesh {
  const colour = cycle(palette.crystals, variant);
  return group(
    boulder(darker(palette.rock, 0.2), 0.36, variant).size(1.1, 1.1, 0.5),
    shard(colour, 0.2, 1.15 + variant * 0.12).roll(6),
    around(5, (index) =>
      shard(colour, 0.12, 0.45 + hash(index, variant) * 0.4)
        .pitch(-28)
        .at(0.16, 0),
    ).yaw(variant * 30),
    mark('magic').up(0.7),
  );
}

export function bones({ variant }: PropStyle): Mesh {
  const skull = group(
    ball(BONE, 0.15).up(0.13),
    box(BONE, 0.16, 0.15, 0.08).at(0.1, 0),
    both((side) => ball(INK, 0.045, 4).at(0.115, side * 0.062, 0.16)),
    variant === 2 &&
      both((side) =>
        chain(BONE, 4, [0, side * 0.1, 0.2, 0.045], [0, side * 0.3, 0.24, 0.035], [0.08, side * 0.34, 0.42, 0]),
      ),
  );
  const shin = group(
    rod(BONE, [-0.2, 0, 0.04], [0.2, 0, 0.04], 0.035),
    both((end) => both((side) => ball(BONE, 0.045, 4).at(end * 0.2, side * 0.03, 0.04))),
  );
  if (variant % 2 === 0)
    return group(skull.yaw(30 + variant * 15).at(-0.1, -0.1), shin.yaw(-30).at(0.15, 0.25), shin.yaw(70).at(0.3, -0.1));
  const ribs = times(4, (rib) =>
    both((side) =>
      chain(BONE, 4, [0, 0, 0.03, 0.035], [0, side * 0.24, 0.14, 0.035], [0, side * 0.16, 0.42 - rib * 0.05, 0.012]).at(
        rib * 0.17 - 0.3,
        0,
      ),
    ),
  );
  return group(ribs, shin.size(1.9, 1, 1)).yaw(variant * 45 - 35);
}

export function menhir({ palette, variant }: PropStyle): Mesh {
  const height = 1.5 + variant * 0.14;
  const rune = glowing(cycle(palette.crystals, 0));
  const strokes = times(3, (row) => [
    box(rune, 0.035, 0.04, 0.22).at(0, 0.22, 0.45 + row * 0.3),
    box(rune, 0.2, 0.04, 0.035)
      .pitch(hash(row, variant) * 100 - 50)
      .at(0, 0.22, 0.56 + row * 0.3),
  ]);
  return group(
    group(box(mottled(palette.rock, 5, 0.3), 0.66, 0.42, height, 0.72).rough(0.07), strokes)
      .roll(3)
      .yaw(variant * -14),
    around(4, (index) => boulder(mottled(palette.moss, 8, 0.2), 0.14, index).at(0.32, 0.1)),
  );
}
