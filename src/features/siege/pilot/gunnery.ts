import type { Point } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { targetNear } from '../rules/front.ts';
import type { Fitting } from '../zone/fittings.ts';
import type { Soldier } from './field.ts';
import { stationNear } from './formation.ts';
import { marchTo, standGround, strikeBack } from './melee.ts';

/** Fires the machine at the target that lies nearest to the fight, or loads it if someone else does. */
export function workMachine(soldier: Soldier, machine: Fitting, fight: Point): number {
  const { context, self, castle, siege } = soldier;
  const operator = castle.holderOf(machine)?.id;
  if (operator === self.id) {
    context.send({ type: 'fire', target: targetNear(machine.kind, fight) });
    return ticks(siege.shots.flightSeconds + 0.5);
  }
  const march = strikeBack(soldier) ?? marchTo(soldier, stationNear(soldier, machine, machine.kind.reach), 0);
  // A person who wants the machine gets it.
  const isTaken = march === null && !operator && !context.send({ type: 'operate', target: machine.id, yields: true });
  return march ?? (isTaken ? 3 : standGround(soldier));
}
