import { darker, lighter } from '../model/colour.ts';
import { glowing, LINEN, mottled, textured } from '../model/material.ts';
import { cycle, times } from '../model/maths.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { hash } from '../model/noise.ts';
import { around, ball, chain, cone, dome, lathe, rod } from '../model/shapes.ts';
import type { PropStyle } from './style.ts';

/** Spreads copies over a disc, as a sunflower does its seeds. */
export function strewn(count: number, radius: number, seed: number, make: (index: number) => Mesh): Mesh {
  return group(
    times(count, (index) =>
      make(index)
        .at(radius * Math.sqrt(index / count), 0)
        .yaw(index * 137.5 + seed * 70),
    ),
  );
}

export function bush({ palette, variant }: PropStyle): Mesh {
  const leaf = cycle(palette.leaves, variant);
  const clumps = times(7, (clump) =>
    ball(mottled(darker(leaf, clump ? 0.14 : 0), 9, 0.22), 0.23 + hash(clump, variant) * 0.11, 6)
      .rough(0.08)
      .at(clump ? 0.29 : 0, 0, clump ? 0.2 : 0.42)
      .yaw(clump * 60 + variant * 25),
  );
  const berries = around(9, (berry) =>
    ball(cycle(palette.petals, 3), 0.05, 4)
      .at(0.53, 0)
      .pitch(15 + hash(berry) * 50)
      .up(0.18),
  );
  return group(clumps, variant === 2 && berries);
}

export function cactus({ palette, variant }: PropStyle): Mesh {
  const flesh = textured('#559a58', (along) => 0.92 + Math.sin(along * 55) * 0.12);
  const bloom = ball(cycle(palette.petals, variant), 0.08, 6);
  if (variant === 3) {
    return strewn(3, 0.4, 1, (index) => group(ball(flesh, 0.28).up(0.22), bloom.up(0.52)).size(1 - index * 0.22));
  }
  const height = 1.35 + variant * 0.25;
  const arm = group(
    chain(flesh, 8, [0, 0, 0, 0.11], [0.4, 0, 0.06, 0.12], [0.43, 0, 0.52, 0.12]),
    dome(flesh, 0.12).at(0.43, 0, 0.52),
  );
  return group(
    lathe(flesh, 8, [0.17, 0], [0.2, height - 0.1], [0.13, height + 0.05], [0, height + 0.1]),
    arm.yaw(-40).up(height * 0.5),
    variant > 0 && arm.yaw(130).up(height * 0.34),
    variant !== 1 && bloom.up(height + 0.12),
  );
}

export function mushroom({ palette, variant }: PropStyle): Mesh {
  const cap = variant % 2 ? cycle(palette.crystals, variant >> 1) : cycle(['#d8483c', '#d88a3c'], variant >> 1);
  const spots = times(9, (spot) =>
    ball(glowing(lighter(cap, 0.85)), 0.065, 6)
      .size(0.4, 1, 1)
      .at(0.43, 0)
      .pitch(18 + (spot % 3) * 24)
      .yaw(spot * 83),
  );
  const one = group(
    lathe(LINEN, 8, [0.17, 0], [0.11, 0.25], [0.11, 0.65]),
    group(dome(darker(cap, 0.12), 0.45, 10), spots)
      .size(1, 1, 0.75)
      .up(0.6),
  );
  return group(one.roll(6), one.size(0.5).pitch(-14).at(0.38, 0.1), one.size(0.34).roll(-16).at(-0.05, 0.42)).yaw(
    variant * 30 - 40,
  );
}

export function reeds({ palette, variant }: PropStyle): Mesh {
  const [, green, pale] = palette.ground.grass;
  return strewn(13, 0.38, variant, (stalk) => {
    const height = 0.5 + hash(stalk, variant) * 0.5;
    const head = stalk % 3 === 0 && rod('#74482c', [0, 0, height - 0.2], [0, 0, height], 0.045);
    return group(cone(lighter(stalk % 2 ? green : pale, 0.12), 0.045, height + 0.15, 4), head).pitch(-stalk * 1.3);
  });
}

export function flower(petals: string, stem: string, height: number): Mesh {
  return group(
    rod(stem, [0, 0, 0], [0, 0, height], 0.018),
    around(5, () => ball(petals, 0.045, 4).size(1, 1, 0.5).at(0.05, 0, height)),
    ball('#f8b830', 0.03, 4).up(height + 0.025),
  );
}

export function flowers({ palette, variant }: PropStyle): Mesh {
  const leaf = lighter(palette.ground.lush[2], 0.05);
  return strewn(8, 0.42, variant, (index) =>
    group(
      flower(cycle(palette.petals, variant + (index % 4 === 3 ? 1 : 0)), leaf, 0.16 + hash(index, variant) * 0.16),
      around(3, () => cone(leaf, 0.045, 0.2, 4).pitch(-50)),
    ),
  );
}
