import type { Point } from '../../../../src/kernel/geometry.ts';

/** A number from 0 to 1 that is always the same for the same two. */
export function scatter(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function shifted(point: Point, x: number, y: number): Point {
  return { x: point.x + x, y: point.y + y };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Moves a value toward a goal, by at most one step. */
export function approach(value: number, goal: number, step: number): number {
  return value < goal ? Math.min(goal, value + step) : Math.max(goal, value - step);
}

/** A point of the ellipse that a circle on the ground makes. `radius` is half its width. */
export function around(centre: Point, radius: number, turns: number): Point {
  const angle = turns * 2 * Math.PI;
  return shifted(centre, Math.cos(angle) * radius, (Math.sin(angle) * radius) / 2);
}
