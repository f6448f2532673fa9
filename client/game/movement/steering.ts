import type { Terrain } from '../../../src/content/world-map.ts';
import { facingToward, type Point } from '../../../src/kernel/geometry.ts';
import { canStep, STEP_X, STEP_Y } from '../../../src/nav/grid.ts';

const UP = { x: -1, y: -1 };
const DOWN = { x: 1, y: 1 };
const LEFT = { x: -1, y: 1 };
const RIGHT = { x: 1, y: -1 };

/** The screen's directions as steps on the map, by key code. */
export const STEERING_KEYS: ReadonlyMap<string, Point> = new Map(
  Object.entries({
    KeyW: UP,
    KeyS: DOWN,
    KeyA: LEFT,
    KeyD: RIGHT,
    ArrowUp: UP,
    ArrowDown: DOWN,
    ArrowLeft: LEFT,
    ArrowRight: RIGHT,
  }),
);

/** The facing that the held keys add up to, or null if they cancel out. */
export function headingOf(keys: Iterable<string>): number | null {
  const sum = { x: 0, y: 0 };
  for (const step of new Set([...keys].map((key) => STEERING_KEYS.get(key)))) {
    sum.x += step?.x ?? 0;
    sum.y += step?.y ?? 0;
  }
  return sum.x === 0 && sum.y === 0 ? null : facingToward({ x: 0, y: 0 }, sum);
}

/** The tile that many steps along a heading, sliding along whatever is in the way. */
export function tileAhead(terrain: Terrain, from: Point, heading: number, steps: number): Point {
  let { x, y } = from;
  for (let step = 0; step < steps; step++) {
    const free = [heading, (heading + 1) % 8, (heading + 7) % 8].find((facing) =>
      canStep(terrain, x, y, STEP_X[facing] ?? 0, STEP_Y[facing] ?? 0),
    );
    if (free === undefined) break;
    x += STEP_X[free] ?? 0;
    y += STEP_Y[free] ?? 0;
  }
  return { x, y };
}
