import type { Point } from '../kernel/geometry.ts';
import { VIEW_TILES } from '../protocol/views.ts';
import type { Fighter } from './state.ts';
import type { Zone } from './zone.ts';

export function inView(viewer: Point, other: Point): boolean {
  return Math.abs(viewer.x - other.x) <= VIEW_TILES && Math.abs(viewer.y - other.y) <= VIEW_TILES;
}

/** Walls hide nobody: they stop blows, not the view from above. */
export function canSee(viewer: Fighter, other: Fighter): boolean {
  return viewer.phase === other.phase && inView(viewer, other) && !(other.kind === 'monster' && other.mode === 'gone');
}

export function seenBy(zone: Zone, viewer: Fighter, id: number): Fighter | undefined {
  const other = zone.bodies.get(id);
  return other && canSee(viewer, other) ? other : undefined;
}
