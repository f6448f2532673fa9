import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import { type Point, within } from '../../../../../src/kernel/geometry.ts';
import { type MapProjection, toCanvas } from '../../../map/projection.ts';

/** Discs that are nearer than this would hide each other's counts. */
const APART_PIXELS = 18;

export interface Headcount extends Point {
  side: Side;
  count: number;
}

/** In the canvas's pixels, the largest first so that none is hidden. A group takes in the smaller ones of its side beside it. */
export function mergedOn<T extends Headcount>(projection: MapProjection, groups: readonly T[]): T[] {
  const merged: T[] = [];
  for (const group of groups.toSorted((a, b) => b.count - a.count)) {
    const at = toCanvas(projection, group);
    const larger = merged.find((other) => other.side === group.side && within(other, at, APART_PIXELS));
    if (larger) larger.count += group.count;
    else merged.push({ ...group, ...at });
  }
  return merged.sort((a, b) => b.count - a.count);
}
