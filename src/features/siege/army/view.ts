import type { Character } from '../../../protocol/bodies.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { ArmyView } from '../protocol/army.ts';
import { SIDES } from '../protocol/sides.ts';
import { sideOf } from '../zone/allegiance.ts';
import type { Castle } from '../zone/state.ts';
import { commands } from './armies.ts';
import { squadOf } from './state.ts';

export function armyView(zone: Zone, { state }: Castle, viewer: Character): ArmyView | null {
  const side = sideOf(zone, viewer);
  const army = side && state.armies[side];
  if (!army) return null;
  const own = squadOf(army, viewer.id);
  return {
    plan: army.plan,
    reason: army.reason,
    held: side in state.heldPlans,
    commands: commands(zone, viewer),
    squads: army.squads
      .map(({ members, alive, at, job, order }, index) => ({
        number: index + 1,
        size: members.length,
        alive,
        at: at && { ...at },
        job: { ...job },
        order: order && { ...order },
      }))
      .filter(({ size }) => size > 0),
    own: own
      ? {
          number: army.squads.indexOf(own) + 1,
          members: own.members.flatMap((id) => zone.bodies.character(id)?.name ?? []),
        }
      : null,
    seen: army.seen.map((group) => ({ ...group })),
    truces: [...army.truces],
    offersMade: [...army.offers],
    offersReceived: SIDES.filter((other) => state.armies[other]?.offers.includes(side)),
  };
}
