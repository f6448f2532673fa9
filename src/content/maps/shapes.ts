// Sets of tiles. They may repeat tiles and reach beyond the map's edge.
import { distance, type Point, within } from '../../kernel/geometry.ts';

export const SIDES: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

export function moved(from: Point, by: Point, times = 1): Point {
  return { x: from.x + by.x * times, y: from.y + by.y * times };
}

export function beside(tile: Point): Point[] {
  return SIDES.map((side) => moved(tile, side));
}

/** Both corners are included. */
export function box(from: Point, to: Point): Point[] {
  const tiles: Point[] = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) tiles.push({ x, y });
  }
  return tiles;
}

/** One with an even side lies half a tile toward the origin. */
export function square(centre: Point, side: number): Point[] {
  const corner = { x: centre.x - Math.floor(side / 2), y: centre.y - Math.floor(side / 2) };
  return box(corner, { x: corner.x + side - 1, y: corner.y + side - 1 });
}

export function disc(centre: Point, radius: number): Point[] {
  return square(centre, 2 * Math.floor(radius) + 1).filter((tile) => within(tile, centre, radius));
}

/** Straight from each point to the next. */
export function line(points: readonly Point[]): Point[] {
  return trace(points, (_before, from, to, _after, t) => from + (to - from) * t);
}

/** A Catmull-Rom spline, which bends smoothly through every point. */
export function curve(points: readonly Point[]): Point[] {
  return trace(points, (before, from, to, after, t) => {
    const bend = 2 * before - 5 * from + 4 * to - after + (3 * (from - to) + after - before) * t;
    return from + 0.5 * t * (to - before + bend * t);
  });
}

type Blend = (before: number, from: number, to: number, after: number, t: number) => number;

function trace(points: readonly Point[], blend: Blend): Point[] {
  const tiles: Point[] = [];
  points.forEach((from, index) => {
    const to = points[index + 1] ?? from;
    const before = points[index - 1] ?? from;
    const after = points[index + 2] ?? to;
    const steps = Math.max(1, Math.ceil(3 * distance(from, to)));
    for (let step = 0; step < steps; step++) {
      // `| 0` turns −0 into 0.
      const x = Math.round(blend(before.x, from.x, to.x, after.x, step / steps)) | 0;
      const y = Math.round(blend(before.y, from.y, to.y, after.y, step / steps)) | 0;
      const last = tiles.at(-1);
      if (last?.x !== x || last.y !== y) tiles.push({ x, y });
    }
  });
  return tiles;
}
