import { type Point, within } from '../kernel/geometry.ts';
import { NOBODY } from '../protocol/bodies.ts';
import type { Audience, Cue } from '../protocol/events.ts';
import type { EntityView } from '../protocol/views.ts';

export interface Whereabouts extends Point {
  zone: string;
  phase: number;
}

export interface Listener {
  id: number;
  faction: string;
  /** Null between maps. */
  whereabouts: Whereabouts | null;
}

export function isAmong(audience: Audience, { id, faction, whereabouts: at }: Listener): boolean {
  switch (audience.kind) {
    case 'nobody':
      return false;
    case 'characters':
      return audience.ids.includes(id);
    case 'near':
      return at?.zone === audience.zone && at.phase === audience.phase && within(at, audience, audience.tiles);
    case 'zone':
      return at?.zone === audience.zone;
    case 'faction':
      return audience.faction === faction;
    case 'zones':
      return audience.faction === faction && at !== null && audience.zones.includes(at.zone);
    case 'everyone':
      return true;
  }
}

type Sees = (id: number) => boolean;

/** Null unless what the cue is drawn on is in view. Its other party is named only if that is in view too. */
export function cueAsSeen(cue: Cue, sees: Sees): Cue | null {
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

/** Whom another has selected would tell who is just out of sight. */
export function entityAsSeen(entity: EntityView, viewer: number, sees: Sees): EntityView {
  const tells = 'target' in entity && entity.id !== viewer && entity.target !== null && !sees(entity.target);
  return tells ? { ...entity, target: null } : entity;
}
