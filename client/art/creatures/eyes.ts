import { INK, type Paint } from '../model/material.ts';
import { both, type Vector } from '../model/maths.ts';
import { group, type Mesh, type Parts } from '../model/mesh.ts';
import { ball, box } from '../model/shapes.ts';

/** A pair of eyes, the right one at `place`. */
export function beadEyes(paint: Paint, radius: number, place: Vector, dead: boolean): Parts {
  const eye = dead ? box(INK, radius * 1.6, radius * 2.2, 0.025) : ball(paint, radius, 6);
  return both((side) => eye.at(place[0], side * place[1], place[2]));
}

export function roundEye(radius: number, dead: boolean): Mesh {
  const cross = both((side) =>
    box(INK, radius * 0.6, radius * 1.7, radius * 0.4)
      .up(-radius * 0.2)
      .roll(side * 45),
  );
  const pupil = group(dead ? cross : ball(INK, radius * 0.58, 6));
  return group(ball('#fffaf0', radius, 6), pupil.at(radius * 0.62, 0, radius * 0.15));
}
