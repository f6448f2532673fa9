// The walls and furnishings of dungeons.
import { lighter } from '../model/colour.ts';
import { BONE, mottled, textured } from '../model/material.ts';
import { group, type Mesh } from '../model/mesh.ts';
import { hash } from '../model/noise.ts';
import { arch, ball, box, cone, lathe } from '../model/shapes.ts';
import type { Palette } from '../palettes.ts';
import { WALL_BRICKS } from './fortifications.ts';
import { boulder } from './stones.ts';
import { CANDLELIGHT, DARKNESS, dressedStone, type PropStyle } from './style.ts';

const VAULT_HEIGHT = 1.8;

/** The cap overlaps the next piece's, so that no seam shows between their sprites. */
function masonry(palette: Palette, height: number): Mesh {
  return group(
    box(textured(palette.masonry, WALL_BRICKS), 1, 1, height),
    box(lighter(palette.masonry, 0.22), 1.04, 1.04, 0.06).up(height),
  );
}

export function vaultWall({ palette, variant }: PropStyle): Mesh {
  const niche = group(
    arch(dressedStone(palette), 0.08, 0.6, 0.95).up(-0.06),
    arch(DARKNESS, 0.12, 0.42, 0.8),
    variant === 0 && group(box(BONE, 0.07, 0.07, 0.2), cone(CANDLELIGHT, 0.07, 0.22, 5).up(0.2)).at(0.08, 0),
  ).at(0.49, 0, 0.55);
  return group(masonry(palette, VAULT_HEIGHT), variant < 2 && [niche, niche.yaw(90)]);
}

export function lowWall({ palette, variant }: PropStyle): Mesh {
  return group(masonry(palette, 0.3), variant === 0 && boulder(palette.masonry, 0.13, 1).at(0.1, -0.15, 0.36));
}

export function sarcophagus({ palette, variant }: PropStyle): Mesh {
  const stone = dressedStone(palette);
  const effigy = lighter(palette.masonry, 0.55);
  const lid = group(
    box(stone, 0.6, 1, 0.1, 0.9),
    box(effigy, 0.28, 0.55, 0.1, 0.7).at(0, 0.12, 0.1),
    ball(effigy, 0.11).at(0, -0.27, 0.16),
  );
  return group(
    box(mottled(palette.masonry, 5, 0.2), 0.52, 0.92, 0.42),
    box(DARKNESS, 0.4, 0.8, 0.01).up(0.42),
    (variant === 0 ? lid.yaw(24).at(0.12, 0) : lid).up(0.43),
  ).yaw(variant % 2 ? 90 : 0);
}

export function stalagmite({ palette, variant }: PropStyle): Mesh {
  const stone = mottled(palette.rock, 5, 0.22);
  const spike = (radius: number, height: number): Mesh =>
    lathe(stone, 6, [radius, 0], [radius * 0.62, height * 0.45], [radius * 0.12, height]).rough(0.08);
  return group(
    spike(0.45, 1.3 + hash(variant, 3) * 0.7).at(-0.08, -0.08),
    spike(0.26, 0.8).at(0.3, 0.05),
    spike(0.22, 0.55).at(0, 0.34),
  ).yaw(variant * 35 - 50);
}
