// What several characters are shown of one zone in one tick. It shares nothing with the zone's state.
import type { Point } from '../kernel/geometry.ts';
import { NEVER } from '../kernel/time.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Cue } from '../protocol/events.ts';
import type { EntityView, MemberView, View } from '../protocol/views.ts';
import { castleView } from './castle/view.ts';
import { Gallery } from './gallery.ts';
import { selfView } from './self-view.ts';
import { canSee, cueAsSeen, seenBy } from './sight.ts';
import type { Zone } from './zone.ts';

export interface Lookers {
  viewers: number[];
  /** Members of viewers' parties, wherever those viewers are. */
  companions: number[];
}

export type Condition = Omit<MemberView, 'online' | 'here'> & { phase: number };

export interface Glimpse extends Pick<View, 'zone' | 'map' | 'phase' | 'self' | 'castle'> {
  /** Indexes into the panorama's entities. */
  shown: number[];
  cues: Cue[];
}

/** What would be missed of a tick that is not shown. It costs far less than a glimpse. */
export interface Glance extends Pick<View, 'zone' | 'map' | 'phase'>, Point {
  id: number;
  cues: Cue[];
}

export interface Panorama {
  entities: EntityView[];
  glimpses: Glimpse[];
  companions: Condition[];
}

export function conditionOf(character: Character): Condition {
  const { id, name, level, map, x, y, life, health, maxHealth, mana, phase, afkSince } = character;
  const afk = afkSince !== NEVER;
  return { id, name, class: character.class, level, map, x, y, life, health, maxHealth, mana, afk, phase };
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

function glimpseOf(zone: Zone, viewer: Character, gallery: Gallery): Glimpse {
  const shown = gallery.shownTo(viewer);
  const sees = (id: number): boolean => {
    const body = zone.bodies.get(id);
    return body ? canSee(viewer, body) : shown.some((index) => gallery.entities[index]?.id === id);
  };
  const cues = cuesSeen(zone, sees);
  const castle = zone.castle && castleView(zone, zone.castle, viewer);
  return {
    zone: zone.state.id,
    map: zone.map.id,
    phase: viewer.phase,
    self: selfView(zone, viewer),
    castle,
    shown,
    cues,
  };
}

export function panoramaOf(zone: Zone, lookers: Lookers): Panorama {
  const viewers = presentOf(zone, lookers.viewers);
  const gallery = viewers.length > 0 ? new Gallery(zone) : null;
  return {
    entities: gallery?.entities ?? [],
    glimpses: gallery ? viewers.map((viewer) => glimpseOf(zone, viewer, gallery)) : [],
    companions: presentOf(zone, lookers.companions).map(conditionOf),
  };
}

export function glancesOf(zone: Zone, viewers: readonly number[]): Glance[] {
  return presentOf(zone, viewers).map((viewer) => {
    const { id, phase, x, y } = viewer;
    const cues = cuesSeen(zone, (other) => seenBy(zone, viewer, other) !== undefined);
    return { id, zone: zone.state.id, map: zone.map.id, phase, x, y, cues };
  });
}
