import type { Zone } from '../../../sim/zone/zone.ts';
import type { CastleView, Side } from '../protocol.ts';
import { sideAtSwitches } from './crown.ts';
import { castleView } from './view.ts';

export interface Battlefield {
  castle: CastleView;
  atSwitches: Side | null;
}

export function battlefieldOf(zone: Zone): Battlefield | null {
  const { castle } = zone;
  return castle && { castle: castleView(zone, castle, null), atSwitches: sideAtSwitches(zone, castle) };
}
