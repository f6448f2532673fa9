// What several characters are shown of one zone in one tick. It shares nothing with the zone's state.
import type { Point } from '../../../kernel/geometry.ts';
import { askAll } from '../../../kernel/hooks.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Cue } from '../../../protocol/events.ts';
import type { ViewFields } from '../../../protocol/extensions.ts';
import type { EntityView, View } from '../../../protocol/views.ts';
import { canSee, cueAsSeen, seenBy } from '../movement/sight.ts';
import type { Zone } from '../zone.ts';
import { EntityViewCache } from './entity-view-cache.ts';
import { selfView } from './self-view.ts';

export interface Viewers {
  viewers: number[];
  /** Members of viewers' teams, wherever those viewers are. */
  companions: number[];
}

/** What a team's members know of each other, wherever they are. */
export type Condition = Pick<
  Character,
  'id' | 'name' | 'class' | 'spec' | 'level' | 'map' | 'x' | 'y' | 'life' | 'health' | 'maxHealth' | 'mana' | 'phase'
>;

export interface ViewerFrame extends Pick<View, 'zone' | 'map' | 'phase' | 'self' | 'windows'> {
  boards: Partial<ViewFields>[];
  /** Indexes into the zone frame's entities. */
  shown: number[];
  cues: Cue[];
}

/** What would be missed of a tick that is not shown. It costs far less than a frame. */
export interface Glance extends Pick<View, 'zone' | 'map' | 'phase'>, Point {
  id: number;
  cues: Cue[];
}

export interface ZoneFrame {
  entities: EntityView[];
  viewerFrames: ViewerFrame[];
  companions: Condition[];
}

export function conditionOf(character: Character): Condition {
  const { id, name, spec, level, map, x, y, life, health, maxHealth, mana, phase } = character;
  return { id, name, class: character.class, spec, level, map, x, y, life, health, maxHealth, mana, phase };
}

function cuesSeen(zone: Zone, sees: (id: number) => boolean): Cue[] {
  const cues: Cue[] = [];
  for (const cue of zone.cues) {
    const seen = cueAsSeen(cue, sees);
    if (seen) cues.push(seen);
  }
  return cues;
}

function presentOf(zone: Zone, ids: readonly number[]): Character[] {
  return ids.flatMap((id) => zone.bodies.character(id) ?? []);
}

function viewerFrameOf(zone: Zone, viewer: Character, cache: EntityViewCache): ViewerFrame {
  const shown = cache.shownTo(viewer);
  const sees = (id: number): boolean => {
    const body = zone.bodies.get(id);
    return body ? canSee(viewer, body) : shown.some((index) => cache.entities[index]?.id === id);
  };
  const cues = cuesSeen(zone, sees);
  return {
    zone: zone.state.id,
    map: zone.map.id,
    phase: viewer.phase,
    self: selfView(zone, viewer),
    windows: askAll(zone.rules.views.windows, zone, viewer).flat(),
    boards: askAll(zone.rules.views.zone, zone, viewer),
    shown,
    cues,
  };
}

export function zoneFrameOf(zone: Zone, ids: Viewers): ZoneFrame {
  const viewers = presentOf(zone, ids.viewers);
  const cache = viewers.length > 0 ? new EntityViewCache(zone) : null;
  return {
    entities: cache?.entities ?? [],
    viewerFrames: cache ? viewers.map((viewer) => viewerFrameOf(zone, viewer, cache)) : [],
    companions: presentOf(zone, ids.companions).map(conditionOf),
  };
}

export function glancesOf(zone: Zone, viewers: readonly number[]): Glance[] {
  return presentOf(zone, viewers).map((viewer) => {
    const { id, phase, x, y } = viewer;
    const cues = cuesSeen(zone, (other) => seenBy(zone, viewer, other) !== undefined);
    return { id, zone: zone.state.id, map: zone.map.id, phase, x, y, cues };
  });
}
