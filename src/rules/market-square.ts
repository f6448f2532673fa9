import type { Spot } from '../content/world-map.ts';
import { type Point, within } from '../kernel/geometry.ts';
import { SERVICE_RANGE } from './ranges.ts';

export function marketSquaresOf({ spots }: { spots: readonly Spot[] }): Spot[] {
  return spots.filter(({ kind }) => kind === 'market');
}

export function isAtMarket({ spots }: { spots: readonly Spot[] }, at: Point): boolean {
  return spots.some((spot) => spot.kind === 'market' && within(at, spot, spot.radius + SERVICE_RANGE));
}
