import { BEAM, courses, GOLD, IRON, PLANK, ROPE, textured } from '../model/material.ts';
import { both, sin, times, type Vector } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { ball, box, chain, drum, loft, type Pair, rod, sheet } from '../model/shapes.ts';
import { FERRY_DECK } from '../subjects.ts';
import { pennant } from './building-parts.ts';
import { BARREL, CRATE } from './furniture.ts';
import { CANDLELIGHT, CANVAS } from './style.ts';

const STRIPE = '#2f8a8c';
const STRAKES = textured('#8a5632', courses({ width: 1.4, height: 0.14, joint: 0.6, variety: 0.2 }));
const STARBOARD: Pair[] = [
  [2.6, 0.08],
  [1.9, 0.8],
  [0.8, 1.22],
  [-1.2, 1.22],
  [-2.3, 0.8],
];
const OUTLINE: Pair[] = [...STARBOARD, ...STARBOARD.map(([x, y]): Pair => [x, -y]).reverse()];

const ring = (scale: number, z: number): Vector[] => OUTLINE.map(([x, y]) => [x * scale, y * scale, z]);

function rail(): Mesh {
  const tops = ring(0.98, FERRY_DECK + 0.3);
  return group(
    tops.map((top, index) => [
      rod(STRIPE, top, tops[(index + 1) % tops.length] ?? top, 0.06),
      box(BEAM, 0.11, 0.11, 0.42).at(top[0], top[1], FERRY_DECK),
    ]),
  );
}

/** It hangs above the passengers' heads, because they are drawn over it. */
function sail(): Mesh {
  const at = (column: number, row: number): Vector => [
    0.12 + sin(row * 50) * 0.4 + sin(column * 36) * 0.14,
    column * 0.44 - 1.1,
    3.7 - row * 0.5,
  ];
  const panels = times(5, (column) =>
    times(3, (row) =>
      sheet(
        column % 2 ? STRIPE : CANVAS,
        at(column, row),
        at(column + 1, row),
        at(column + 1, row + 1),
        at(column, row + 1),
      ),
    ),
  );
  return group(panels, rod(BEAM, [0.1, -1.25, 3.72], [0.1, 1.25, 3.72], 0.055)).yaw(20);
}

/** Its bow points along +x. */
export function ferryModel(): Mesh {
  return group(
    loft('#bfe6e8', [ring(0.96, 0), ring(0.96, 0.01)]),
    loft(STRAKES, [ring(0.86, 0), ring(1, FERRY_DECK - 0.02)]),
    loft(PLANK, [ring(0.96, FERRY_DECK - 0.02), ring(0.96, FERRY_DECK)]),
    rail(),
    chain(BEAM, 6, [2.3, 0, 0.1, 0.13], [2.75, 0, 0.7, 0.11], [2.75, 0, 1.2, 0.08]),
    ball(GOLD, 0.14).at(2.78, 0, 1.28),
    group(drum(BEAM, 0.09, 3.9), sail(), pennant(STRIPE, 0.7).up(3.8)).at(0.9, 0),
    both((side) => rod(ROPE, [0.9, 0, 3.7], [-1.2, side * 1.2, FERRY_DECK + 0.3], 0.014)),
    group(BARREL.size(0.85).at(-1.85, 0.4), CRATE.size(0.85).at(-1.8, -0.35)).up(FERRY_DECK),
    group(
      drum(IRON, 0.035, 1.2, 4),
      box(CANDLELIGHT, 0.16, 0.16, 0.24, 1.3).up(1.2),
      box(IRON, 0.28, 0.28, 0.12, 0.2).up(1.44),
      mark('lamp').up(1.3),
    ).at(-2.25, 0, FERRY_DECK),
  );
}
