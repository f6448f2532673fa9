import type { ResourceLook } from '../../../src/content/looks.ts';
import { darker, lighter } from '../model/colour.ts';
import { BEAM, glowing, STEEL, shiny } from '../model/material.ts';
import { times } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { around, ball, lathe, rod, slab } from '../model/shapes.ts';
import { logPile } from './furniture.ts';
import { flower } from './plants.ts';
import { boulder } from './stones.ts';

function ore(colour: string): Mesh {
  const nuggets = times(8, (index) =>
    lathe(shiny(colour, 1), 5, [0.1, 0.2], [0.13, 0.46], [0, 0.6 + (index % 3) * 0.05])
      .pitch(-12 - index * 8)
      .yaw(index * 137)
      .up(0.08),
  );
  return group(boulder('#625e6c', 0.44, 1), boulder('#625e6c', 0.2, 2).at(0.1, 0.42), nuggets);
}

function herb(colour: string): Mesh {
  const leaf = ball('#3f9a58', 0.2, 6).size(1.3, 0.55, 0.2).at(0.26, 0).pitch(28);
  return group(
    around(7, () => leaf),
    around(4, () => flower(colour, '#3f9a58', 0.28).size(1.7).pitch(-30)),
    flower(colour, '#3f9a58', 0.36).size(2),
    ball(glowing(lighter(colour, 0.7)), 0.06, 6).up(0.8),
  );
}

function timber(colour: string): Mesh {
  const axe = group(
    rod(BEAM, [0, 0, 0], [0, 0.42, 0.36], 0.03),
    slab(STEEL, 0.05, [-0.08, 0.1], [0.06, 0.16], [0.16, -0.08], [-0.08, -0.14]),
  );
  return group(logPile(darker(colour, 0.1), lighter(colour, 0.55)).size(1.2, 1, 1), axe.yaw(-110).up(0.78));
}

const MODELS: Record<ResourceLook, (colour: string) => Mesh> = { ore, herb, timber };

export function nodeModel(look: ResourceLook, colour: string): Mesh {
  return group(MODELS[look](colour), mark('magic').up(0.5));
}
