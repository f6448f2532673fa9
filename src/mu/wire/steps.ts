import { facingToward, type Point } from '../../kernel/geometry.ts';

/** By MU's number for each direction. */
const STEPS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
];
const ORIGIN = { x: 0, y: 0 };

export function stepFrom({ x, y }: Point, direction: number): Point {
  const step = STEPS[direction % STEPS.length] ?? ORIGIN;
  return { x: x + step.x, y: y + step.y };
}

export function directionOf(facing: number): number {
  return (facing + 3) % STEPS.length;
}

export function facingOf(direction: number): number {
  return facingToward(ORIGIN, stepFrom(ORIGIN, direction));
}

/** The tiles of a walk, without the first. Each nibble of `directions` is a step, the high one first. */
export function tilesOf(from: Point, stepCount: number, directions: Buffer): Point[] {
  const nibbles = [...directions].flatMap((byte) => [byte >> 4, byte & 15]).slice(0, stepCount);
  let at = from;
  return nibbles.map((direction) => {
    at = stepFrom(at, direction);
    return at;
  });
}
