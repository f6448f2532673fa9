// `**`, `Math.cos` and their like are only approximated, and versions of Node differ in the last bit. These use the
// four basic operations alone, whose results are the same everywhere.
import type { Point } from './geometry.ts';

/** Enough for every bit, at angles up to π. */
const SERIES_TERMS = 15;

/** For a small, whole exponent that is not negative. */
export function power(base: number, exponent: number): number {
  let product = 1;
  for (let factors = 0; factors < exponent; factors++) product *= base;
  return product;
}

/** The cosine and sine of a share of a full turn, by their Taylor series. */
export function unitVector(turns: number): Point {
  const angle = 2 * Math.PI * (turns - Math.round(turns));
  let [cosine, sinc] = [1, 1];
  for (let n = 2 * SERIES_TERMS; n > 0; n -= 2) {
    cosine = 1 - (cosine * angle * angle) / (n * (n - 1));
    sinc = 1 - (sinc * angle * angle) / (n * (n + 1));
  }
  return { x: cosine, y: sinc * angle };
}
