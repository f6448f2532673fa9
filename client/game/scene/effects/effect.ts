import type { Point } from '../../../../src/kernel/geometry.ts';
import type { Brushes } from '../drawing/brush.ts';

export interface Mark {
  feet: Point;
  chest: Point;
}

/** One moment of an effect. `t` runs from 0 to 1. */
export interface Moment {
  from: Mark;
  to: Mark;
  /** Where its user stood when it began. */
  origin: Point;
  t: number;
  seed: number;
}

export interface Effect {
  seconds: number;
  /** Also that of its caster's rune. */
  colour: string;
  draw: (brushes: Brushes, moment: Moment, colour: string) => void;
}

export type Draw = Effect['draw'];
