import { type Area, clamp, type Point } from '../../../src/kernel/geometry.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import { lastAnswer } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';

export function nearestIn({ x1, y1, x2, y2 }: Area, { x, y }: Point): Point {
  return { x: clamp(x, x1, x2), y: clamp(y, y1, y2) };
}

export function groundUnder({ features, world }: WorldAndFeatures, entity: EntityView): Area {
  const { x, y } = entity;
  return lastAnswer(features, ({ rules }) => rules?.footprint?.(world, entity)) ?? { x1: x, y1: y, x2: x, y2: y };
}
