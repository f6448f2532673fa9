import type { Zone } from '../../../sim/zone/zone.ts';
import { armiesIn } from '../army/state.ts';
import type { Plan } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import type { CastleView } from '../protocol/views.ts';
import { sideAtSwitches } from './crown.ts';
import { castleView } from './view.ts';

export interface Battlefield {
  castle: CastleView;
  atSwitches: Side | null;
  plans: Partial<Record<Side, Plan>>;
}

export function battlefieldOf(zone: Zone): Battlefield | null {
  const { castle } = zone;
  if (!castle) return null;
  const { heldPlans, armies } = castle.state;
  const plans = { ...heldPlans, ...Object.fromEntries(armiesIn(armies).map(([side, { plan }]) => [side, plan])) };
  return { castle: castleView(zone, castle, null), atSwitches: sideAtSwitches(zone, castle), plans };
}
