import { lighter } from '../model/colour.ts';
import { glowing, IRON } from '../model/material.ts';
import { cycle } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { around, ball, box, cone, drum, lathe, rod } from '../model/shapes.ts';
import { boulder } from './stones.ts';
import { CANDLELIGHT, DARKNESS, type PropStyle } from './style.ts';

export const FLAMES = group(
  around(5, (tongue) =>
    lathe(glowing(tongue % 2 ? '#ff7a24' : '#ffa030'), 5, [0.05, 0], [0.09, 0.09], [0, 0.26 + (tongue % 3) * 0.05]).at(
      0.11,
      0,
    ),
  ),
  lathe(glowing('#ffe070'), 5, [0.08, 0], [0.13, 0.16], [0, 0.52]).at(0.04, 0.04),
);

export function lamp(): Mesh {
  return group(
    lathe(IRON, 6, [0.16, 0], [0.06, 0.3], [0.04, 1.62], [0.12, 1.7]),
    box(CANDLELIGHT, 0.18, 0.18, 0.3, 1.4).up(1.7),
    cone(IRON, 0.25, 0.2, 4).up(2),
    ball(IRON, 0.04, 4).up(2.22),
    mark('lamp').up(1.85),
  );
}

export function brazier(): Mesh {
  return group(
    lathe(IRON, 6, [0.24, 0], [0.08, 0.15], [0.08, 0.62], [0.32, 0.88]),
    around(6, () => cone(IRON, 0.04, 0.16, 4).at(0.28, 0, 0.86)),
    drum(glowing('#d8481c'), 0.25, 0.02, 6).up(0.88),
    group(FLAMES, mark('fire').up(0.1)).up(0.88),
  );
}

export function campfire({ palette }: PropStyle): Mesh {
  return group(
    drum(DARKNESS, 0.38, 0.02, 10),
    around(9, (stone) => boulder(palette.rock, 0.12, stone).at(0.42, 0)),
    around(5, () => rod(palette.bark, [0.32, 0, 0.04], [0.04, 0, 0.26], 0.06)),
    group(FLAMES.size(1.15), mark('fire').up(0.12)).up(0.1),
  );
}

export function cauldron({ variant }: PropStyle): Mesh {
  const brew = cycle(['#6cd850', '#b468e8', '#48c8e0', '#f0a040'], variant);
  return group(
    around(3, () => rod(IRON, [0.34, 0, 0], [0.22, 0, 0.3], 0.045)),
    FLAMES.size(1.5, 1.5, 0.7),
    lathe(IRON, 10, [0.2, 0.18], [0.39, 0.34], [0.4, 0.52], [0.32, 0.66], [0.38, 0.72]),
    drum(glowing(brew), 0.3, 0.01, 10).up(0.72),
    around(3, (bubble) => ball(glowing(lighter(brew, 0.55)), 0.04 + bubble * 0.012, 6).at(0.14, 0, 0.74)),
    mark('smoke').up(0.8),
  );
}
