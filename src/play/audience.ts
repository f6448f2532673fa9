import { type Point, within } from '../kernel/geometry.ts';
import type { Audience, Cue } from '../protocol/events.ts';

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

/** Whether what the cue is drawn on is in view. */
export function isVisible(cue: Cue, sees: (id: number) => boolean): boolean {
  switch (cue.type) {
    case 'strike':
      return sees(cue.source) && sees(cue.target);
    case 'damage':
    case 'heal':
      return sees(cue.target);
    case 'emote':
    case 'level-up':
      return sees(cue.source);
  }
}
