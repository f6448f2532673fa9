import { MUG } from '../figures/held.ts';
import { BEAM, GOLD, glowing, IRON, PLANK } from '../model/material.ts';
import { both, cycle, times } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { arch, ball, box, drum, lathe, rod, slab } from '../model/shapes.ts';
import {
  CASEMENT,
  chimney,
  door,
  dormer,
  gabledRoof,
  hangingBanner,
  lancet,
  onFront,
  pennant,
  plasterwork,
  timberedStorey,
} from './building-parts.ts';
import { turret } from './fortifications.ts';
import { BARREL, CRATE, logPile } from './furniture.ts';
import { brickwork, CANDLELIGHT, CANVAS, DARKNESS, dressedStone, type PropStyle, shingles } from './style.ts';

const GROUND_FLOOR = 1.3;

export function house({ palette, variant }: PropStyle): Mesh {
  const roof = cycle(palette.roofs, variant);
  const [length, span] = [3.5, 2.6];
  const upstairs = variant % 4 === 3 ? 0.3 : 1.2;
  const eaves = GROUND_FLOOR + upstairs;
  const side = variant % 2 ? 1 : -1;
  const crossGable = group(
    timberedStorey(palette, 1.5, 1.9, upstairs),
    gabledRoof(roof, plasterwork(palette), 1.5, 1.9).up(upstairs),
  );
  return group(
    box(brickwork(palette), length - 0.24, span - 0.24, eaves),
    upstairs > 1 && timberedStorey(palette, length, span, upstairs).up(GROUND_FLOOR),
    gabledRoof(roof, plasterwork(palette), length, span).up(eaves),
    variant % 4 === 2
      ? crossGable.size(1, -1, 1).yaw(90).at(-0.5, 0.95, GROUND_FLOOR)
      : onFront(dormer(palette, roof), side * -0.4, span / 2 - 0.42, eaves + 0.2),
    chimney(palette, 1.3).at(side * 1.15, variant % 4 === 2 ? -0.4 : 0.35, eaves + 0.6),
    onFront(door(palette), side * 0.6, span / 2 - 0.1),
    onFront(CASEMENT, side * -0.7, span / 2 - 0.1, 0.45),
    CASEMENT.at(length / 2 - 0.1, 0, 0.45),
    variant < 4 ? BARREL.size(0.8).at(1.72, 1.24) : logPile(palette.bark).size(0.7).at(1.75, 0.8),
  );
}

function innSign(colour: string): Mesh {
  return group(
    rod(IRON, [0, 0, 0], [0.95, 0, 0], 0.04),
    rod(IRON, [0, 0, 0.4], [0.7, 0, 0], 0.025),
    box(GOLD, 0.72, 0.05, 0.68).at(0.55, 0, -0.74),
    box(colour, 0.62, 0.08, 0.58).at(0.55, 0, -0.69),
    MUG.size(1.5, 0.7, 1.4).at(0.43, 0, -0.56),
  );
}

export function inn({ palette, variant, owner }: PropStyle): Mesh {
  const roof = cycle(palette.roofs, variant);
  const [length, span, eaves] = [5.5, 3.2, 2.85];
  const porch = group(
    timberedStorey(palette, 2, 2.2, 1.35).up(1.5),
    gabledRoof(roof, plasterwork(palette), 2, 2.2, 1.35).up(eaves),
    both((side) => box(BEAM, 0.16, 0.16, 1.5).at(0.9, side * 1)),
  );
  const lantern = group(
    box(CANDLELIGHT, 0.14, 0.14, 0.2, 1.3),
    box(IRON, 0.22, 0.22, 0.1, 0.3).up(0.2),
    mark('lamp').up(0.1),
  );
  const body = group(
    box(brickwork(palette), length - 0.24, span - 0.24, 1.5),
    timberedStorey(palette, length, span, 1.35).up(1.5),
    gabledRoof(roof, plasterwork(palette), length, span).up(eaves),
    porch.size(1, -1, 1).yaw(90).at(0, 1.2),
    onFront(door(palette, 1.1, 1.3), 0, span / 2 - 0.1),
    both((side) => [
      onFront(dormer(palette, roof), side * 1.95, span / 2 - 0.45, eaves + 0.25),
      onFront(CASEMENT, side * 1.9, span / 2 - 0.1, 0.55),
      CASEMENT.at(length / 2 - 0.1, side * 0.7, 0.55),
      chimney(palette, 1.3).at(side * 2, -0.3, eaves + 1.05),
      lantern.at(side * 1, 2.32, 1.05),
    ]),
    onFront(innSign(owner), 2.65, span / 2, 2.1),
    BARREL.at(-2.4, 1.9),
    BARREL.size(0.8).at(-1.85, 1.95),
  );
  return body.at(0, -0.25);
}

export function workshop({ palette, variant }: PropStyle): Mesh {
  const roof = cycle(palette.roofs, variant + 1);
  const hearth = group(
    box(brickwork(palette), 1.1, 1.1, 1.2),
    box(brickwork(palette), 1.1, 1.1, 0.6, 0.6).up(1.2),
    chimney(palette, 1.6, 0.62).up(1.75),
    onFront(
      group(
        arch(DARKNESS, 0.06, 0.76, 0.72),
        arch(glowing('#ff8a30'), 0.09, 0.56, 0.5),
        arch(CANDLELIGHT, 0.12, 0.34, 0.26),
      ),
      0,
      0.55,
      0.3,
    ),
    mark('lamp').at(0, 0.6, 0.5),
  );
  const leanTo = slab(shingles(roof), 1.5, [0, 1.75], [1.5, 1.25], [1.5, 1.35], [0, 1.85]).yaw(-90);
  return group(
    group(
      box(brickwork(palette), 2.3, 2.5, 0.7),
      timberedStorey(palette, 2.3, 2.5, 1.15).up(0.7),
      gabledRoof(roof, plasterwork(palette), 2.5, 2.3).size(1, -1, 1).yaw(90).up(1.85),
      onFront(door(palette, 1.15, 1.5).size(2.2, 1, 1), 0, 1.3),
    ).at(-0.7, 0),
    leanTo.at(0.45, -0.65),
    box(BEAM, 0.12, 0.12, 1.38).at(1.82, -1.25),
    hearth.at(1.25, 0.6),
    logPile(palette.bark).at(1.5, -0.55),
    CRATE.size(0.7).at(-1.7, 1.4),
  );
}

export function hall({ palette, owner }: PropStyle): Mesh {
  const [length, span, eaves] = [6.3, 3.7, 3.1];
  const stone = brickwork(palette);
  const trim = dressedStone(palette);
  const glass = lancet(palette, CANDLELIGHT, 0.4, 1.25);
  const rose = group(
    drum(trim, 0.46, 0.08, 12),
    drum(CANDLELIGHT, 0.34, 0.11, 12),
    times(3, (bar) => box(DARKNESS, 0.68, 0.04, 0.13).yaw(bar * 60)),
  ).pitch(-90);
  const portal = group(
    box(stone, 2.2, 2.3, eaves + 0.3),
    gabledRoof(owner, stone, 2.2, 2.3, 1.4).up(eaves + 0.3),
    arch(trim, 0.14, 1.85, 2.2).at(1.1, 0),
    door(palette, 1.3, 1.9).at(1.16, 0),
    rose.at(1.12, 0, 2.85),
  );
  const belfry = group(
    drum(trim, 0.45, 1.1, 6),
    lathe(shingles(owner), 6, [0.7, 1.1], [0.3, 1.5], [0, 2.2]),
    arch(DARKNESS, 0.84, 0.26, 0.5).up(0.5),
    pennant(owner).up(2.05),
  );
  return group(
    box(stone, length, span, eaves),
    box(trim, length + 0.16, span + 0.16, 0.35),
    box(trim, length + 0.16, span + 0.16, 0.16).up(eaves - 0.3),
    gabledRoof(owner, stone, length, span).up(eaves),
    belfry.up(eaves + 1.75),
    onFront(portal, 0, 1.45),
    both((side) => [
      onFront(glass, side * 1.85, span / 2, 1.05),
      glass.at(length / 2, side * 0.8, 1.05),
      turret(palette, owner, 0.52, 3.7).at(side * 2.9, span / 2),
      onFront(hangingBanner(owner).size(0.8), side * 2.9, span / 2 + 0.56, 2.2),
    ]),
  ).at(0, -0.3);
}

export function windmill({ palette, variant }: PropStyle): Mesh {
  const sail = group(
    box(BEAM, 0.09, 0.09, 2.15),
    box(CANVAS, 0.03, 0.5, 1.6).at(0, 0.29, 0.5),
    times(5, (slat) => box(BEAM, 0.06, 0.58, 0.035).at(0.01, 0.27, 0.5 + slat * 0.4)),
  );
  const sails = group(
    times(4, (index) => sail.roll(index * 90 + 25 + variant * 12)),
    ball(IRON, 0.17),
    rod(BEAM, [0, 0, 0], [-0.7, 0, 0], 0.11),
  );
  return group(
    lathe(brickwork(palette), 10, [1.38, 0], [1.24, 1.3]),
    drum(PLANK, 1.42, 0.1, 10).up(1.3),
    lathe(plasterwork(palette), 10, [1.2, 1.3], [0.88, 3.3]),
    lathe(shingles(cycle(palette.roofs, variant)), 10, [1.14, 3.25], [0.72, 4], [0, 4.6]),
    onFront(door(palette), 0, 1.27),
    CASEMENT.pitch(9).at(1.08, 0, 1.85),
    sails.pitch(6).at(1.3, 0, 3.35).yaw(75),
  );
}
