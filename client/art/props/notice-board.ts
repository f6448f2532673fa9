import { BEAM, PLANK } from '../model/material.ts';
import { both } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { ball, box, slab } from '../model/shapes.ts';
import { CANVAS, shingles } from './style.ts';

const INK = '#5a4634';
const WAX = '#c8423b';

function notice(paper: string, width: number, height: number): Mesh {
  return group(
    box(paper, 0.02, width, height),
    [0.2, 0.4, 0.6].map((row) => box(INK, 0.03, width * (0.8 - row * 0.4), 0.022).up(height * row)),
    ball(WAX, 0.035, 6).at(0.01, 0, height * 0.88),
  );
}

/** It faces +x, under a roof in its owner's colour. */
export function noticeBoardModel(owner: string): Mesh {
  return group(
    both((side) => box(BEAM, 0.12, 0.12, 1.6).at(0, side * 0.66)),
    box(PLANK, 0.07, 1.3, 0.95).up(0.5),
    box(BEAM, 0.13, 1.4, 0.08).up(0.45),
    notice(CANVAS, 0.34, 0.48).roll(5).at(0.06, -0.36, 0.8),
    notice('#ecd49a', 0.32, 0.42).roll(-7).at(0.07, 0, 0.6),
    notice('#fffaf0', 0.3, 0.42).roll(3).at(0.06, 0.39, 0.86),
    slab(shingles(owner), 1.62, [-0.22, 0], [0.22, 0], [0, 0.26]).yaw(90).up(1.56),
  );
}
