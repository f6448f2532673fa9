import type { CastleView, Side } from '../../protocol/siege.ts';
import { sideAtSwitches } from '../../zone/castle/crown.ts';
import { castleView } from '../../zone/castle/view.ts';
import type { Zone } from '../../zone/zone.ts';

export interface Battlefield {
  castle: CastleView;
  atSwitches: Side | null;
}

export function battlefieldOf(zone: Zone): Battlefield | null {
  const { castle } = zone;
  return castle && { castle: castleView(zone, castle, null), atSwitches: sideAtSwitches(zone, castle) };
}
