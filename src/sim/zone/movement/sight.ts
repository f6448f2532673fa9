import type { Point } from '../../../kernel/geometry.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Cue } from '../../../protocol/events.ts';
import { VIEW_TILES } from '../../../protocol/views.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';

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

/** Null unless what the cue is drawn on is in view. Its other party is named only if that is in view too. */
export function cueAsSeen(cue: Cue, sees: (id: number) => boolean): Cue | null {
  switch (cue.type) {
    case 'strike':
      return sees(cue.source) && sees(cue.target) ? cue : null;
    case 'damage':
    case 'heal':
      if (!sees(cue.target)) return null;
      return sees(cue.source) ? cue : { ...cue, source: NOBODY };
    case 'emote':
      if (!sees(cue.source)) return null;
      return cue.target === null || sees(cue.target) ? cue : { ...cue, target: null };
    case 'level-up':
      return sees(cue.source) ? cue : null;
  }
}
