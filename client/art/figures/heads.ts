import { FIGURES, type Figure } from '../../../src/content/looks.ts';
import { darker } from '../model/colour.ts';
import { INK } from '../model/material.ts';
import { both, cycle } from '../model/maths.ts';
import { group, type Mesh, type Parts } from '../model/mesh.ts';
import { ball, box, chain, rod } from '../model/shapes.ts';
import { PERSONS } from '../subjects.ts';
import type { Mood } from './poses.ts';

export interface Person {
  /** From 0 to `PERSONS` − 1. Outfits choose their details by it. */
  index: number;
  skin: string;
  hair: string;
  style: 'bearded' | 'long' | 'short' | 'braided';
}

export function personFor(figure: Figure, seed: number): Person {
  const index = seed % PERSONS;
  // Offset by outfit, so that no hair style always comes with the same colours.
  const offset = FIGURES.indexOf(figure);
  return {
    index,
    skin: cycle(['#f3bd94', '#c98a5c', '#f8d0b0', '#96603e', '#e6a878'], index + offset * 2),
    hair: cycle(['#a8522a', '#3a2c2c', '#e2b04a', '#f1eadb', '#6b4226', '#c8642c'], index + offset * 3 + (offset >> 2)),
    style: cycle(['bearded', 'long', 'short', 'braided'], index),
  };
}

function eyes(mood: Mood): Parts {
  const closed = mood === 'asleep' || mood === 'merry';
  return both((side) => [
    closed
      ? box(INK, 0.04, 0.09, 0.035).at(0.234, side * 0.1, -0.01)
      : box(INK, 0.04, 0.055, 0.095).at(0.232, side * 0.095, -0.04),
    mood === 'angry' && rod(INK, [0.255, side * 0.035, 0.05], [0.22, side * 0.16, 0.1], 0.02),
  ]);
}

/** A head without hair, centred on the origin. */
export function face({ skin, hair, style }: Person, mood: Mood): Mesh {
  const mouthOpen = mood === 'merry' || mood === 'angry';
  return group(
    ball(skin, 0.255, 10),
    eyes(mood),
    ball(darker(skin, 0.06), 0.038, 4).at(0.25, 0, -0.065),
    mouthOpen && box('#8a2c34', 0.05, 0.09, 0.055).at(0.205, 0, -0.165),
    style === 'bearded' && ball(hair, 0.17, 6).size(0.85, 1.1, 0.8).at(0.11, 0, -0.21),
  );
}

export function fringe({ hair }: Person): Parts {
  return both((side) =>
    ball(hair, 0.12, 6)
      .size(1, 1.2, 0.6)
      .at(0.13, side * 0.1, 0.18),
  );
}

/** The hair that shows below a helmet or a hood. */
export function tresses({ hair, style }: Person): Parts {
  if (style === 'long')
    return both((side) =>
      ball(hair, 0.15, 6)
        .size(1.1, 0.8, 1.7)
        .at(-0.08, side * 0.19, -0.14),
    );
  return (
    style === 'braided' &&
    both((side) =>
      chain(
        hair,
        5,
        [0, side * 0.24, -0.02, 0.075],
        [0.1, side * 0.27, -0.22, 0.065],
        [0.2, side * 0.22, -0.42, 0.035],
      ),
    )
  );
}

export function bareHead(person: Person, mood: Mood): Mesh {
  return group(face(person, mood), ball(person.hair, 0.275).at(-0.06, 0, 0.04), fringe(person), tresses(person));
}
