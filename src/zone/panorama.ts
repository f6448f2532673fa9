// What several characters are shown of one zone in one tick. It shares nothing with the zone's state.
import { NEVER } from '../kernel/time.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Cue } from '../protocol/events.ts';
import type { EntityView, MemberView, View } from '../protocol/views.ts';
import { castleView } from './castle/view.ts';
import { Gallery } from './gallery.ts';
import { selfView } from './self-view.ts';
import { canSee, cueAsSeen } from './sight.ts';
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

function glimpseOf(zone: Zone, viewer: Character, gallery: Gallery): Glimpse {
  const shown = gallery.shownTo(viewer);
  const sees = (id: number): boolean => {
    const body = zone.bodies.get(id);
    return body ? canSee(viewer, body) : shown.some((index) => gallery.entities[index]?.id === id);
  };
  const cues: Cue[] = [];
  for (const cue of zone.cues) {
    const seen = cueAsSeen(cue, sees);
    if (seen) cues.push(seen);
  }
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
  const present = (ids: number[]): Character[] => ids.flatMap((id) => zone.bodies.character(id) ?? []);
  const viewers = present(lookers.viewers);
  const gallery = viewers.length > 0 ? new Gallery(zone) : null;
  return {
    entities: gallery?.entities ?? [],
    glimpses: gallery ? viewers.map((viewer) => glimpseOf(zone, viewer, gallery)) : [],
    companions: present(lookers.companions).map(conditionOf),
  };
}
