export interface Point {
  x: number;
  y: number;
}

export const YARDS_PER_TILE = 2;

/** The straight line between tile centres, in tiles. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function within(a: Point, b: Point, tiles: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= tiles * tiles;
}

/** The first of the nearest. */
export function nearest<T extends Point>(from: Point, candidates: Iterable<T>): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const apart = distance(from, candidate);
    if (apart < least) {
      least = apart;
      best = candidate;
    }
  }
  return best;
}

/** Eighths of a turn: 0 looks along +x, 2 along +y, 4 along −x and 6 along −y. */
export function facingToward(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) > 2 * Math.abs(dy)) return dx > 0 ? 0 : 4;
  if (Math.abs(dy) > 2 * Math.abs(dx)) return dy > 0 ? 2 : 6;
  if (dx > 0) return dy > 0 ? 1 : 7;
  return dy > 0 ? 3 : 5;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Both corners are included. */
export interface Area {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

export function contains({ x1, y1, x2, y2 }: Area, { x, y }: Point): boolean {
  return x >= x1 && x <= x2 && y >= y1 && y <= y2;
}

export function centreOf({ x1, y1, x2, y2 }: Area): Point {
  return { x: (x1 + x2) >> 1, y: (y1 + y2) >> 1 };
}

/** No farther than this along either axis: a square, where `within` is a disc. */
export function withinSquare(a: Point, b: Point, tiles: number): boolean {
  return Math.abs(a.x - b.x) <= tiles && Math.abs(a.y - b.y) <= tiles;
}

export function nearestIn({ x1, y1, x2, y2 }: Area, { x, y }: Point): Point {
  return { x: clamp(x, x1, x2), y: clamp(y, y1, y2) };
}
