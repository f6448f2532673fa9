import { clamp, type Point } from '../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../art/projection.ts';

/** The ground that a prop stands on: its middle, and half its extent along each axis, in tiles. */
export interface Footprint extends Point {
  halfX: number;
  halfY: number;
}

const NUDGE = 0.01;

/**
 * What has the greater depth is drawn later. Depth is x + y, which misjudges someone at the far end of a long building,
 * so they are moved just before or behind it.
 */
export function depthAmong(buildings: readonly Footprint[], { x, y }: Point): number {
  let depth = x + y;
  for (const building of buildings) {
    const [dx, dy] = [x - building.x, y - building.y];
    if (Math.abs(dx) > building.halfX + 2 || Math.abs(dy) > building.halfY + 2) continue;
    const middle = building.x + building.y;
    const inFront = dx >= building.halfX || dy >= building.halfY;
    if (inFront && depth <= middle) depth = middle + NUDGE;
    if (!inFront && depth >= middle) depth = middle - NUDGE;
  }
  return depth;
}

/** The depth of a line on the ground where it crosses a column of pixels. Beyond an end, it is that end's. */
export function depthAlong([from, to]: readonly [Point, Point], column: number): number {
  const [first, last] = [tileToPixel(from.x, from.y).x, tileToPixel(to.x, to.y).x];
  const share = Math.abs(last - first) < 1 ? 0.5 : clamp((column - first) / (last - first), 0, 1);
  return (from.x + from.y) * (1 - share) + (to.x + to.y) * share;
}
