// Fittings face +x, and are turned onto the wall that carries them.
import { BEAM, GOLD, mottled, type Paint, PLANK } from '../model/material.ts';
import { both, sin, times, type Vector } from '../model/maths.ts';
import { group, type Mesh, mark } from '../model/mesh.ts';
import { arch, ball, box, rod, sheet, slab } from '../model/shapes.ts';
import type { Palette } from '../palettes.ts';
import { brickwork, CANDLELIGHT, DARKNESS, dressedStone, shingles } from './style.ts';

export const CASEMENT = group(
  box(BEAM, 0.1, 0.52, 0.6),
  both((side) => both((row) => box(CANDLELIGHT, 0.12, 0.16, 0.19).at(0, side * 0.105, 0.2 + row * 0.12))),
  box(PLANK, 0.24, 0.6, 0.12).at(0.1, 0, -0.1),
  times(5, (plant) => ball(plant % 2 ? '#4f9038' : '#ee5f78', 0.08, 4).at(0.16, plant * 0.12 - 0.24, 0.06)),
);

export function door(palette: Palette, width = 0.74, height = 1.16): Mesh {
  return group(
    arch(BEAM, 0.12, width + 0.2, height + 0.1),
    arch(PLANK, 0.16, width, height),
    ball(GOLD, 0.045, 4).at(0.1, width * 0.28, height * 0.45),
    box(dressedStone(palette), 0.6, width + 0.36, 0.09),
  );
}

export function lancet(palette: Palette, pane: Paint, width: number, height: number): Mesh {
  return group(
    arch(dressedStone(palette), 0.1, width + 0.2, height + 0.18).up(-0.08),
    arch(pane, 0.14, width, height),
    box(DARKNESS, 0.16, 0.04, height),
    box(DARKNESS, 0.16, width, 0.04).up(height * 0.55),
  );
}

/** Hangs down from the origin. */
export function hangingBanner(colour: string): Mesh {
  return group(
    slab(colour, 0.05, [-0.32, 0], [0.32, 0], [0.32, -1.2], [0, -1.5], [-0.32, -1.2]),
    box(GOLD, 0.1, 0.8, 0.07),
    slab(GOLD, 0.08, [0, -0.35], [0.18, -0.65], [0, -0.95], [-0.18, -0.65]),
  );
}

export function pennant(colour: string, height = 1): Mesh {
  const hem = (step: number, edge: number): Vector => [
    step * 0.14,
    sin(step * 75) * 0.07 - step * 0.08,
    height - 0.28 + edge * (0.21 - step * 0.028),
  ];
  return group(
    rod(BEAM, [0, 0, 0], [0, 0, height], 0.04),
    ball(GOLD, 0.07, 6).up(height),
    times(6, (step) => sheet(colour, hem(step, 1), hem(step + 1, 1), hem(step + 1, -1), hem(step, -1))),
  );
}

export function chimney(palette: Palette, height: number, width = 0.5): Mesh {
  return group(
    box(brickwork(palette), width, width, height),
    box(dressedStone(palette), width + 0.12, width + 0.12, 0.14).up(height),
    box(DARKNESS, width - 0.16, width - 0.16, 0.02).up(height + 0.14),
    mark('smoke').up(height + 0.2),
  );
}

export const plasterwork = ({ plaster }: Palette): Paint => mottled(plaster, 3, 0.12);

/** Stands on the origin, with its ridge along x. `length` and `span` are those of the walls under it. */
export function gabledRoof(colour: string, gable: Paint, length: number, span: number, rise = span * 0.56): Mesh {
  const eaves = span / 2 + 0.28;
  const drop = (0.28 * rise * 2) / span;
  const end = length / 2 + 0.22;
  return group(
    slab(gable, length, [-span / 2, 0], [span / 2, 0], [0, rise]),
    both((side) => [
      slab(
        shingles(colour),
        end * 2,
        [0, rise + 0.16],
        [side * eaves, 0.16 - drop],
        [side * eaves, 0.03 - drop],
        [0, rise],
      ),
      both((which) => rod(BEAM, [which * end, 0, rise + 0.1], [which * end, side * eaves, 0.1 - drop], 0.095)),
      rod(BEAM, [length / 2, side * span * 0.28, rise * 0.4], [length / 2, 0, 0], 0.06),
    ]),
    box(BEAM, end * 2 + 0.16, 0.16, 0.14).up(rise + 0.1),
    box(BEAM, 0.12, 0.12, rise).at(length / 2, 0),
  );
}

export function dormer(palette: Palette, roof: string): Mesh {
  return group(
    slab(plasterwork(palette), 0.9, [-0.36, 0], [0.36, 0], [0.36, 0.55], [0, 0.9], [-0.36, 0.55]),
    both((side) => slab(shingles(roof), 1.1, [0, 1.02], [side * 0.52, 0.52], [side * 0.52, 0.44], [0, 0.92])),
    CASEMENT.size(0.8).at(0.43, 0, 0.2),
  );
}

/** Posts and rails, with a brace and a window in alternate bays. */
function framing(length: number, height: number): Mesh {
  const bays = Math.round((length / 0.85 - 1) / 2) * 2 + 1;
  const bay = length / bays;
  return group(
    times(bays + 1, (post) => box(BEAM, 0.12, 0.13, height).at(0, post * bay - length / 2)),
    [0, height - 0.1].map((z) => box(BEAM, 0.15, length + 0.1, 0.14).up(z)),
    times(bays, (index) => {
      const y = (index + 0.5) * bay - length / 2;
      const slant = index < bays / 2 ? -bay / 2 : bay / 2;
      return index % 2 ? CASEMENT.at(0, y, 0.3) : rod(BEAM, [0, y + slant, 0.1], [0, y - slant, height - 0.1], 0.065);
    }),
  );
}

export function timberedStorey(palette: Palette, length: number, span: number, height: number): Mesh {
  return group(
    box(plasterwork(palette), length, span, height),
    framing(span, height).at(length / 2, 0),
    framing(length, height)
      .yaw(90)
      .at(0, span / 2),
  );
}

/** Moves a fitting onto a front wall. */
export const onFront = (fitting: Mesh, x: number, y: number, z = 0): Mesh => fitting.yaw(90).at(x, y, z);
