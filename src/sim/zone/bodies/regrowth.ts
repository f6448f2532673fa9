import type { Point } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Zone } from '../zone.ts';

/** So many can live off one place at its usual pace. */
const USUAL_COMPANY = 12;
const GREATEST_HASTE = 5;

/** The ticks until a monster or a deposit is back. The more people there are about, the fewer. */
export function regrowthAt(zone: Zone, place: Point, usualSeconds: number): number {
  const company = zone.bodies.headcountAround(place);
  return ticks(usualSeconds / Math.min(GREATEST_HASTE, Math.max(1, company / USUAL_COMPANY)));
}
