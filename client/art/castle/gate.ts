// A gate runs along x, six tiles wide and two deep, and is seen from inside.
import { darker } from '../model/colour.ts';
import { BEAM, GOLD, IRON, mottled, type Paint, STEEL, textured } from '../model/material.ts';
import { both, times, type Vector } from '../model/maths.ts';
import { group, type Mesh, mark, type Parts } from '../model/mesh.ts';
import { hash } from '../model/noise.ts';
import { around, ball, box, drum, lathe, loft, rod, slab } from '../model/shapes.ts';
import { hangingBanner } from '../props/building-parts.ts';
import { arrowSlit, WALL_BRICKS } from '../props/fortifications.ts';
import { FLAMES } from '../props/lights.ts';
import { boulder } from '../props/stones.ts';
import { dressedStone, shingles } from '../props/style.ts';
import { GATE, MOST_WEAR } from '../subjects.ts';
import { type PieceStyle, tumbling } from './style.ts';

const BOARDS = 7;
const BOARD_WIDTH = GATE.leaf / BOARDS;
const VOUSSOIRS = 13;
const BAND_HEIGHTS = [0.35, 1.4];

/** The underside of the arch. It is low, because the attackers stand behind it. */
const clearance = (x: number): number => 2.5 - 0.62 * (x / GATE.half) ** 2;

function timber(seed: number, wear: number): Paint {
  return mottled(darker(seed % 2 ? '#b47638' : '#a4672f', hash(seed, wear) * wear * 0.14), 5, 0.2 + wear * 0.1);
}

/** A shape of `[x, z]` pairs, given some thickness along y. */
function plate(paint: Paint, thickness: number, ...outline: [number, number][]): Mesh {
  return loft(
    paint,
    both((face) => outline.map(([x, z]): Vector => [x, (face * thickness) / 2, z])),
  );
}

/** Counted from the hinge. A battered one has lost its top. */
function board(index: number, side: number, wear: number): Mesh {
  const seed = index * 2 + (side + 1) / 2;
  const [near, far] = [index * BOARD_WIDTH + 0.015, (index + 1) * BOARD_WIDTH - 0.015];
  const isBroken = index > 0 && hash(seed, 4) < wear * 0.2;
  const height = (x: number, salt: number): number =>
    isBroken ? 2.15 - wear * 0.3 - hash(seed, salt) * 0.6 : clearance(GATE.leaf - x) + 0.05;
  const cut = (from: number, to: number): Mesh =>
    plate(timber(seed, wear), 0.16, [from, 0.03], [to, 0.03], [to, height(to, 5)], [from, height(from, 6)]);
  const gashX = near + hash(seed, 7) * 0.2;
  const gashZ = 0.55 + hash(seed, 8) * 0.15;
  return group(
    cut(near, far),
    !isBroken &&
      hash(seed, 3) < wear * 0.3 &&
      plate('#2c1c16', 0.18, [gashX, gashZ], [gashX + 0.16, gashZ + 0.3], [gashX + 0.2, gashZ + 0.7]),
  );
}

function ironwork(wear: number): Parts {
  const band = (z: number, length: number): Parts => [
    box(IRON, length, 0.24, 0.17).at(length / 2, 0, z),
    times(Math.floor(length / BOARD_WIDTH + 0.1), (stud) =>
      both((face) => ball(STEEL, 0.05, 4).at((stud + 0.5) * BOARD_WIDTH, face * 0.12, z + 0.085)),
    ),
  ];
  return [
    BAND_HEIGHTS.map((z) => band(z, wear === MOST_WEAR && z > 1 ? GATE.leaf * 0.58 : GATE.leaf)),
    drum(IRON, 0.11, clearance(GATE.half), 6),
    wear < MOST_WEAR && ball(GOLD, 0.17).at(GATE.leaf - 0.3, 0, 0.95),
  ];
}

/** `side` is −1 for the leaf at the lesser x. */
export function leaf({ phase, wear }: PieceStyle, side: number): Mesh {
  return group(
    times(BOARDS, (index) => board(index, side, wear)),
    ironwork(wear),
  )
    .yaw(-90 * phase)
    .at(-GATE.leaf, GATE.hingeY)
    .size(-side, 1, 1);
}

/** Each stone, about its own middle, and where that is. */
function archStones({ palette, wear }: PieceStyle): { stone: Mesh; at: Vector }[] {
  const width = (2 * GATE.half) / VOUSSOIRS;
  return times(VOUSSOIRS, (index) => {
    const x = (index + 0.5) * width - GATE.half;
    const edge = (end: number, up: number): [number, number] => [
      end * (width / 2 - 0.012),
      clearance(x + (end * width) / 2) - clearance(x) + up,
    ];
    const rise = index % 2 === 0 && hash(index, 2) > wear * 0.28 ? 0.4 : 0.17;
    const stone = plate(dressedStone(palette), 0.44, edge(-1, -0.17), edge(1, -0.17), edge(1, rise), edge(-1, rise));
    return { stone: stone.rough(wear * 0.02), at: [x, GATE.archY, clearance(x) + 0.17] };
  });
}

export function gateArch(style: PieceStyle): Mesh {
  const { owner, wear } = style;
  const crest = group(
    slab(GOLD, 0.06, [-0.29, 0.3], [0.29, 0.3], [0.29, -0.1], [0, -0.36], [-0.29, -0.1]),
    slab(owner, 0.1, [-0.22, 0.23], [0.22, 0.23], [0.22, -0.07], [0, -0.27], [-0.22, -0.07]),
  );
  return group(
    archStones(style).map(({ stone, at }) => stone.at(...at)),
    crest
      .roll(wear * 9)
      .yaw(90)
      .at(0, GATE.archY + 0.25, 2.72),
    wear >= 2 && mark('smoke').at(-1.3, GATE.archY, 2.3),
    wear === MOST_WEAR && [mark('smoke').at(1.5, GATE.archY, 2.3), mark('fire').at(1.5, GATE.archY, 2.5)],
  );
}

/** It ends flat enough to be walked over. */
export function gateRuin(style: PieceStyle): Mesh {
  const { palette, phase } = style;
  const splinters = times(4 * BOARDS, (index) => {
    const x = (Math.floor(index / 2) + 0.5) * BOARD_WIDTH - GATE.leaf;
    const length = 0.65 + hash(index, 11) * 0.4;
    const part = box(timber(index, 2), BOARD_WIDTH * (1 - phase * 0.4), 0.12, length).up(-length / 2);
    const isKept = phase < 0.7 || index % 3 !== 0;
    return isKept && tumbling(part, [x * (1 - phase * 0.12), GATE.hingeY, 0.5 + (index % 2)], phase, index, 3.4);
  });
  const stones = archStones(style).map(({ stone, at: [x, y, z] }, index) =>
    tumbling(stone.size(1, 1 - phase * 0.3, 1 - phase * 0.2), [x * (1 - phase * 0.1), y, z], phase, index + 40, 2.6),
  );
  const heaps = both((side) =>
    times(5, (index) =>
      boulder(dressedStone(palette), (0.14 + hash(index, side + 2) * 0.14) * (0.2 + phase * 0.8), index).at(
        side * (2.7 - hash(index, 6) * 0.6),
        index * 0.45 - 0.8,
      ),
    ),
  );
  const bands = both((side) =>
    tumbling(box(IRON, 1.9, 0.06, 0.16), [side * 1.4, GATE.hingeY, 1.4], phase, side + 71, 2),
  );
  return group(splinters, stones, heaps, bands);
}

/** Two tiles square. It stands in for the wall on either side of a gateway. */
export function gateTower({ palette, owner }: PieceStyle): Mesh {
  const stone = textured(palette.masonry, WALL_BRICKS);
  const trim = dressedStone(palette);
  const height = 2.85;
  const torch = group(
    rod(BEAM, [0, 0, 0], [0.24, 0, 0.4], 0.045),
    lathe(IRON, 6, [0.04, 0.34], [0.13, 0.48]).at(0.24, 0),
    group(FLAMES.size(0.6), mark('lamp').up(0.15)).at(0.24, 0, 0.47),
  );
  return group(
    box(stone, 2.16, 2.16, 0.42),
    box(stone, 2, 2, height),
    box(trim, 2.24, 2.24, 0.24).up(height - 0.2),
    around(4, () =>
      group(times(5, (corbel) => box(trim, 0.16, 0.2, 0.2).at(1.03, corbel * 0.44 - 0.88, height - 0.4))),
    ),
    box(shingles(owner), 2.36, 2.36, 0.45, 0.5).up(height + 0.04),
    box(shingles(owner), 1.18, 1.18, 0.8, 0.02).up(height + 0.49),
    ball(GOLD, 0.1, 6).up(height + 1.3),
    hangingBanner(owner).at(1.03, 0, 2.3).yaw(90),
    both((side) => torch.at(1, side * 0.68, 1.2).yaw(90)),
    arrowSlit(palette).size(0.7).at(0.99, -0.2, 1.98),
  );
}
