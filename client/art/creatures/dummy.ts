import { BEAM, INK, IRON, LINEN, mottled, ROPE } from '../model/material.ts';
import { both } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { ball, box, cone, drum, lathe, rod } from '../model/shapes.ts';
import type { Motion } from './motion.ts';

export function dummy(colour: string, { strike, stride, breath, dead }: Motion): Mesh {
  const sacking = mottled(colour, 14, 0.2);
  const stitchedEye = group(both((tilt) => box(INK, 0.03, 0.11, 0.028).roll(tilt * 45)));
  const target = group(drum('#d8483c', 0.19, 0.03, 10), drum(LINEN, 0.13, 0.045, 10), drum('#d8483c', 0.065, 0.06));
  const figure = group(
    drum(BEAM, 0.06, 1.1, 6),
    lathe(sacking, 8, [0.18, 0.45], [0.26, 0.6], [0.26, 0.92], [0.1, 1.05]),
    drum(ROPE, 0.23, 0.05).up(0.5),
    rod(BEAM, [0, -0.52, 0.92], [0, 0.52, 0.92], 0.05),
    target.pitch(-90).at(0.235, 0, 0.78),
    group(ball(sacking, 0.22), mark('head', 0.42), lathe(IRON, 8, [0.23, 0.1], [0.17, 0.3]).roll(12)).up(1.23),
    both((side) => [
      stitchedEye.at(0.2, side * 0.08, 1.21),
      cone('#e6c45a', 0.12, 0.22, 5)
        .roll(side * 90)
        .at(0, side * 0.62, 0.92),
    ]),
  );
  const stand = [box(BEAM, 0.6, 0.12, 0.09), box(BEAM, 0.12, 0.6, 0.09)];
  return group(stand, dead ? figure.pitch(80).up(0.08) : figure.pitch(strike * -14).roll(breath * 2 + stride * 6));
}
