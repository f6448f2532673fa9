import type { FittingKind, Siege } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { FIRST_FEATURE_ID } from '../../../sim/zone/bodies/fixtures.ts';
import type { Zone } from '../../../sim/zone/zone.ts';

const FIRST_FITTING_ID = FIRST_FEATURE_ID + 50_000;

export const FIRST_WORK_ID = FIRST_FEATURE_ID + 60_000;

/** A part of the castle that cannot be attacked. */
export interface Fitting extends Point {
  id: number;
  /** Its key among the siege's fittings. */
  key: string;
  number: number;
  facing: number;
  to: Point | null;
  kind: FittingKind;
}

export function placeFittings(siege: Siege): Fitting[] {
  return Object.entries(siege.fittings)
    .flatMap(([key, kind]) => kind.posts.map((post, index) => ({ key, kind, number: index + 1, post })))
    .map(({ key, kind, number, post: { at, facing, to = null } }, index) => {
      return { id: FIRST_FITTING_ID + index, x: at.x, y: at.y, key, number, facing, to, kind };
    });
}

export function fittingWithId({ castle }: Zone, id: number): Fitting | undefined {
  return castle?.fittings[id - FIRST_FITTING_ID];
}

export function fittingsIn({ castle }: Zone): readonly Fitting[] {
  return castle?.fittings ?? [];
}
