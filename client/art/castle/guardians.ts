import { figureModel } from '../figures/figure.ts';
import { blend, darker, lighter } from '../model/colour.ts';
import { GOLD, glowing, type Material, shiny, textured } from '../model/material.ts';
import { times } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { hash, noise } from '../model/noise.ts';
import { around, drum, lathe, slab } from '../model/shapes.ts';
import { boulder, shard } from '../props/stones.ts';
import { brickwork, dressedStone } from '../props/style.ts';
import { MOST_WEAR } from '../subjects.ts';
import { type PieceStyle, tumbling } from './style.ts';

const PLINTH = 0.72;
const RUNE = '#9cf0ff';

function marble(wear: number): Material {
  const cracked = (along: number, up: number): number =>
    Math.abs(noise(along * 3, up * 3) - 0.5) < wear * 0.016 ? 0.35 : 1;
  return { ...textured(blend('#bfc0bc', '#7e7a76', wear / (MOST_WEAR + 1)), cracked), shine: 0.35 };
}

function plinth({ palette }: PieceStyle, rune: string): Mesh {
  return group(
    drum(brickwork(palette), 0.78, 0.2),
    lathe(dressedStone(palette), 8, [0.64, 0.2], [0.56, 0.6], [0.68, 0.64], [0.68, PLINTH]),
    around(8, () => slab(glowing(rune), 0.06, [0, 0.27], [0.09, 0.41], [0, 0.55], [-0.09, 0.41]).at(0.55, 0)),
  );
}

function chips(count: number, wear: number): Mesh[] {
  return times(count, (index) =>
    boulder(marble(wear), 0.07 + hash(index, 1) * 0.07, index)
      .at(0.85 + hash(index, 2) * 0.25, 0)
      .yaw(index * 67 - 30),
  );
}

export function statue(style: PieceStyle): Mesh {
  const { owner, wear } = style;
  const knight = figureModel({ figure: 'knight', colour: owner, seed: 2, gearTier: 3 }, 'idle', 0);
  const wing = group(
    times(5 - wear, (feather) =>
      slab(
        wear < 2 ? GOLD : shiny('#a8843e', 0.4),
        0.06,
        [0, 0],
        [0.5, -0.13],
        [1.2 - feather * 0.13, 0],
        [0.5, 0.13],
      ).roll(62 - feather * 19),
    ),
  );
  return group(
    plinth(style, RUNE),
    knight
      .repaint(marble(wear))
      .size(1.45)
      .roll(wear * 1.5)
      .up(PLINTH),
    [-1, 1].map((side) => wing.at(-0.4, 0.2, 1.95).size(1, side, 1)),
    chips(wear * 3, wear),
    mark('magic').up(1.9),
  );
}

export function statueRuin(style: PieceStyle): Mesh {
  const stone = marble(MOST_WEAR);
  const lumps = times(12, (index) => {
    const lump = boulder(stone, 0.3 - hash(index, 5) * 0.14, index).size(1 - style.phase * 0.25);
    const from = 0.15 + style.phase * 0.85;
    return tumbling(lump, [from, 0, PLINTH + 0.5 + index * 0.16], style.phase, index, 0.6).yaw(index * 137);
  });
  const shins = [-1, 1].map((side) =>
    drum(stone, 0.17, 0.36 + side * 0.1, 6)
      .rough(0.12)
      .at(0, side * 0.2, PLINTH),
  );
  return group(plinth(style, '#3a3e4c'), shins, lumps);
}

function cradle({ palette }: PieceStyle): Mesh {
  return group(
    drum(darker(palette.masonry, 0.3), 0.5, 0.1, 6),
    around(6, (index) => boulder(dressedStone(palette), 0.15, index).at(0.46, 0)),
  );
}

export function lifeStone(style: PieceStyle): Mesh {
  const { owner, phase, frame } = style;
  const colour = lighter(owner, 0.2);
  return group(
    cradle(style),
    shard(colour, 0.14 + phase * 0.18, 0.45 + phase * 1.45).up(0.08),
    times(frame, (index) =>
      shard(colour, 0.12, 0.35 + phase * 0.45)
        .pitch(-26)
        .at(0.2, 0, 0.05)
        .yaw(index * 144),
    ),
    phase === 1 && [lathe(GOLD, 5, [0.31, 0.9], [0.33, 1.02]), mark('magic').up(1.1)],
  );
}

export function lifeStoneRuin(style: PieceStyle): Mesh {
  const sliver = shard(darker(style.owner, 0.3), 0.08, 0.36);
  return group(
    cradle(style),
    times(9, (index) => tumbling(sliver, [0, 0, 0.3 + index * 0.14], style.phase, index, 2)),
  );
}
