import { OPAQUE, type Terrain } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import { canStep, flagsAt } from './grid.ts';

/** The same from both ends. */
export function lineOfSight(terrain: Terrain, a: Point, b: Point): boolean {
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  for (let step = 1; step < steps; step++) {
    const x = Math.round((a.x * (steps - step) + b.x * step) / steps);
    const y = Math.round((a.y * (steps - step) + b.y * step) / steps);
    if (flagsAt(terrain, x, y) & OPAQUE) return false;
  }
  return true;
}

/** The tiles of a straight walk, last step first, or null if something is in the way. */
export function straightPath(terrain: Terrain, from: Point, to: Point): number[] | null {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const path: number[] = [];
  let { x, y } = to;
  for (let step = steps - 1; step >= 0; step--) {
    path.push((y * terrain.width + x) | 0);
    const earlierX = Math.round((from.x * (steps - step) + to.x * step) / steps);
    const earlierY = Math.round((from.y * (steps - step) + to.y * step) / steps);
    if (!canStep(terrain, earlierX, earlierY, x - earlierX, y - earlierY)) return null;
    x = earlierX;
    y = earlierY;
  }
  return path;
}
