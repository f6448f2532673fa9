import { type Area, centreOf, distance, nearest, nearestIn, type Point } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { fittingsOf, type Soldier } from './field.ts';
import { marchTo } from './melee.ts';

/** Beyond this, no shot lands anywhere near the fight. */
const USEFUL_TILES = 8;

/** Mans a machine of its side, and fires at whichever of its targets lies nearest to the fight. Null if none is of use. */
export function workMachine(soldier: Soldier, fight: Point): number | null {
  const { context, self, castle, siege, side } = soldier;
  const ours = side === 'Defense' ? 'defenders' : 'attackers';
  const free = fittingsOf(soldier, 'machine').filter(
    (other) => other.kind.for === ours && (castle.holderOf(other)?.id ?? self.id) === self.id,
  );
  const machine = nearest(self, free);
  const useful = machine?.kind.targets.filter((area) => distance(nearestIn(area, fight), fight) <= USEFUL_TILES);
  const offAim = (area: Area): number => distance(centreOf(area), fight);
  const [target] = useful?.sort((a, b) => offAim(a) - offAim(b)) ?? [];
  if (!machine || !target) return null;
  if (castle.holderOf(machine)) {
    context.send({ type: 'fire', target: machine.kind.targets.indexOf(target) + 1 });
    return ticks(siege.shots.flightSeconds + 0.5);
  }
  // A person who wants the machine gets it.
  return (
    marchTo(soldier, machine, 2) ?? (context.send({ type: 'operate', target: machine.id, yields: true }) ? null : 3)
  );
}
