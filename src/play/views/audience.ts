import { type Point, within } from '../../kernel/geometry.ts';
import type { Audience } from '../../protocol/events.ts';

export interface Whereabouts extends Point {
  zone: string;
  map: string;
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
    case 'maps':
      return audience.faction === faction && at !== null && audience.maps.includes(at.map);
    case 'everyone':
      return true;
  }
}
