export type Vector = readonly [x: number, y: number, z: number];

const RADIANS = Math.PI / 180;

/** Models measure angles in degrees. */
export const sin = (degrees: number): number => Math.sin(degrees * RADIANS);
export const cos = (degrees: number): number => Math.cos(degrees * RADIANS);
export const angleOf = (y: number, x: number): number => Math.atan2(y, x) / RADIANS;

/** Clamps to the range from 0 to 1. */
export const saturate = (value: number): number => (value < 0 ? 0 : Math.min(value, 1));
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export function between(from: Vector, to: Vector, share: number): Vector {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

export function apart(a: Vector, b: Vector): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

/** Makes a thing for the left side (−1) and the right side (1). */
export function both<T>(make: (side: number) => T): T[] {
  return [make(-1), make(1)];
}

/** The item at an index that wraps around. */
export function cycle<T>(items: readonly [T, ...T[]], index: number): T {
  return items[index % items.length] ?? items[0];
}
