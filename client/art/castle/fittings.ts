// These face +x.

import { FLAG_DEVICES } from '../animations.ts';
import { sword } from '../figures/held.ts';
import { BEAM, GOLD, glowing, IRON, LINEN, mottled, PLANK, ROPE, STEEL, shiny, textured } from '../model/material.ts';
import { both, lerp } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { arch, around, ball, box, cone, dome, drum, lathe, rod, slab } from '../model/shapes.ts';
import { door, pennant } from '../props/building-parts.ts';
import { WALL_BRICKS } from '../props/fortifications.ts';
import { boulder } from '../props/stones.ts';
import { brickwork, CANDLELIGHT, DARKNESS, dressedStone, shingles } from '../props/style.ts';
import type { PieceStyle } from './style.ts';

const VELVET = '#a82c3c';
const OAK = mottled('#96602f', 6, 0.2);

/** Low, because people stand on it. */
export function dais({ palette }: PieceStyle): Mesh {
  return group(
    drum(brickwork(palette), 1.75, 0.05, 12),
    drum(dressedStone(palette), 1.45, 0.1, 12),
    drum(GOLD, 1.12, 0.11, 12),
    drum(mottled(VELVET, 5, 0.2), 1.04, 0.12, 12),
    around(8, () => cone(GOLD, 0.09, 0.02, 4).size(4, 1, 1).at(0.42, 0, 0.12)),
  );
}

export function crown({ frame }: PieceStyle): Mesh {
  const point = group(
    box(GOLD, 0.06, 0.33, 0.22).at(0.37, 0),
    slab(GOLD, 0.06, [-0.16, 0.2], [0.16, 0.2], [0, 0.56]).pitch(-10).at(0.34, 0),
    ball(glowing('#fff3c0'), 0.055, 6).at(0.44, 0, 0.57),
    ball(shiny('#38b8e8', 1), 0.06, 4).at(0.41, 0, 0.15),
  );
  return group(
    drum(LINEN, 0.45, 0.07, 16),
    dome(VELVET, 0.34).size(1, 1, 1.2).up(0.08),
    around(8, () => point),
  ).yaw(frame * 7.5);
}

/** Pressed down and alight while it is held. */
export function floorSwitch({ palette, frame, owner }: PieceStyle): Mesh {
  const [height, rune] = frame ? [0.07, glowing('#fff0b0')] : [0.16, GOLD];
  return group(
    drum(dressedStone(palette), 1.3, 0.05),
    drum(frame ? glowing(owner) : DARKNESS, 1.02, 0.06),
    drum(IRON, 0.82, height),
    around(4, () => box(rune, 0.62, 0.08, 0.02).at(0, 0.31, height)).yaw(45),
    drum(rune, 0.14, height + 0.03),
    around(4, () =>
      group(drum(IRON, 0.12, 0.14, 6), cone(rune, 0.09, frame ? 0.42 : 0.12, 4).up(0.14)).at(1.12, 0),
    ).yaw(45),
  );
}

export function lever({ palette, phase }: PieceStyle): Mesh {
  const handle = group(rod(STEEL, [0, 0, 0], [0, 0, 0.95], 0.05), ball(shiny('#dc4436'), 0.14).up(1));
  return group(
    box(brickwork(palette), 0.7, 0.9, 0.2),
    box(dressedStone(palette), 0.6, 0.8, 0.08).up(0.2),
    both((side) => arch(IRON, 0.08, 0.56, 0.32).at(side * 0.12, 0, 0.28)),
    rod(GOLD, [-0.2, 0, 0.38], [0.2, 0, 0.38], 0.06, 0.06, 6),
    handle.roll(lerp(-38, 38, phase)).up(0.38),
  );
}

export function catapult({ palette, owner, phase, frame }: PieceStyle): Mesh {
  const wheel = group(
    drum(IRON, 0.42, 0.1, 10),
    drum(PLANK, 0.36, 0.14, 10).up(-0.02),
    drum(STEEL, 0.1, 0.24, 6).up(-0.07),
  );
  const arm = group(
    box(OAK, 1.75, 0.15, 0.15).at(-0.8, 0, -0.07),
    lathe(IRON, 8, [0.14, 0], [0.3, 0.2]).at(-1.65, 0, 0.02),
    frame === 0 && boulder(palette.rock, 0.25, 1).at(-1.65, 0, 0.16),
  );
  const side = (y: number): Mesh =>
    group(
      box(OAK, 2.5, 0.18, 0.2).up(0.34),
      box(OAK, 0.18, 0.18, 1.15).at(0.42, 0, 0.5),
      rod(BEAM, [1.15, 0, 0.5], [0.45, 0, 1.45], 0.09),
      both((end) =>
        wheel
          .up(-0.05)
          .roll(90)
          .at(end * 0.85, y * 0.18, 0.42),
      ),
    ).at(0, y * 0.56);
  return group(
    both(side),
    both((end) => box(BEAM, 0.18, 1.2, 0.16).at(end * 1.1, 0, 0.36)),
    box(OAK, 0.22, 1.45, 0.2).at(0.42, 0, 1.5),
    box(owner, 0.3, 0.6, 0.28).at(0.42, 0, 1.46),
    rod(ROPE, [0.15, -0.5, 0.52], [0.15, 0.5, 0.52], 0.15, 0.15, 8),
    arm.pitch(lerp(-12, -90, phase)).at(0.15, 0, 0.55),
    pennant(owner, 0.9).at(0.42, -0.62, 1.65),
  );
}

/** A porch against the wall behind it, tall enough to show from the wall's other side. */
export function postern({ palette, owner, frame }: PieceStyle): Mesh {
  return group(
    box(textured(palette.masonry, WALL_BRICKS), 0.5, 1.3, 2.45),
    slab(dressedStone(palette), 0.54, [-0.7, 2.45], [0.7, 2.45], [0, 2.95]),
    both((side) => slab(shingles(owner), 0.74, [0, 3.08], [side * 0.86, 2.48], [side * 0.86, 2.38], [0, 2.96])),
    door(palette, 0.72, 1.4).at(0.22, 0),
    frame
      ? [box(CANDLELIGHT, 0.16, 0.16, 0.24).at(0.34, 0, 1.72), mark('lamp').at(0.34, 0, 1.85)]
      : [box(DARKNESS, 0.16, 0.16, 0.24).at(0.34, 0, 1.72), box(IRON, 0.1, 1, 0.14).at(0.33, 0, 0.7)],
    cone(IRON, 0.17, 0.14, 4).at(0.34, 0, 1.96),
  ).at(-0.3, 0);
}

const DEVICES: Record<(typeof FLAG_DEVICES)[number], Mesh> = {
  attack: group(
    both((side) =>
      sword(2)
        .yaw(90)
        .up(-0.35)
        .roll(side * 40),
    ),
  ),
  defend: slab(LINEN, 0.1, [-0.3, 0.34], [0.3, 0.34], [0.28, -0.1], [0, -0.42], [-0.28, -0.1]),
  wait: group(both((end) => slab(LINEN, 0.1, [0, 0], [0.24, end * 0.34], [-0.24, end * 0.34]))),
};

/** The standard that marks a side's order. */
export function flag({ owner, frame }: PieceStyle): Mesh {
  return group(
    drum(BEAM, 0.055, 3.5, 6).at(-0.1, 0),
    cone(GOLD, 0.1, 0.34, 4).at(-0.1, 0, 3.48),
    box(GOLD, 0.1, 1.2, 0.08).up(3.25),
    slab(owner, 0.05, [-0.52, 3.25], [0.52, 3.25], [0.52, 2.2], [0, 1.85], [-0.52, 2.2]),
    DEVICES[FLAG_DEVICES[frame] ?? 'wait'].at(0.06, 0, 2.68),
  );
}
