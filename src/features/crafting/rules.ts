import type { Spot } from '../../content/world-map.ts';
import { type Point, within } from '../../kernel/geometry.ts';
import { TOUCH_RANGE } from '../../rules/ranges.ts';

export function isAtWorkshop(spots: readonly Spot[], at: Point): boolean {
  return spots.some((spot) => spot.kind === 'workshop' && within(at, spot, spot.radius + TOUCH_RANGE));
}
