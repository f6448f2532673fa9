// The ground that a castle's parts take up.
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { WorkRecord } from '../../../src/features/siege/protocol.ts';
import { footprintOf } from '../../../src/features/siege/rules/works.ts';
import { type Area, clamp, type Point } from '../../../src/kernel/geometry.ts';
import type { EntityView } from '../../../src/protocol/views.ts';

export function nearestIn({ x1, y1, x2, y2 }: Area, { x, y }: Point): Point {
  return { x: clamp(x, x1, x2), y: clamp(y, y1, y2) };
}

export function groundUnder(siege: Siege | null, entity: EntityView): Area {
  const { x, y } = entity;
  if (!siege || entity.kind !== 'structure' || entity.structure === 'lifeStone') return { x1: x, y1: y, x2: x, y2: y };
  return footprintOf(siege, entity.structure, entity);
}

/** Whatever has become of their gates. */
export function gatewaysOf(siege: Siege | null, map: string): Area[] {
  return siege?.map === map ? siege.gate.posts.map((post) => footprintOf(siege, 'gate', post)) : [];
}

export function barriersOf(siege: Siege, works: readonly WorkRecord[]): Area[] {
  return works.flatMap(({ kind, number, alive, open }) => {
    const post = siege[kind].posts[number - 1];
    return post && siege[kind].behaviour === 'barrier' && alive && !open ? [footprintOf(siege, kind, post)] : [];
  });
}
