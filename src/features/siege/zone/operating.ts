import { nearest, withinSquare } from '../../../kernel/geometry.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { type CheckResult, type Rule, unableToAct } from '../../../sim/zone/commands/check.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { fittingBehaviourOf, isPresent, refusalForPulling } from './fitting-behaviours.ts';
import type { Fitting } from './fittings.ts';
import { fittingsIn, fittingWithId } from './fittings.ts';
import { findWork } from './structures.ts';

function use(zone: Zone, actor: Character, fitting: Fitting, yields = false): CheckResult {
  const refusal = unableToAct(actor);
  if (refusal || !zone.castle || !isPresent(zone, fitting) || actor.phase !== 0) return refusal ?? 'no-target';
  if (!withinSquare(actor, fitting, fitting.kind.reach)) return 'too-far';
  // A postern is not used from the other side of its wall.
  if (fitting.kind.behaviour === 'passage' && !zone.navigator.connected(actor, fitting)) return 'no-line-of-sight';
  return fittingBehaviourOf(fitting).use?.(zone, zone.castle, actor, fitting, yields) ?? 'not-usable';
}

export const operate: Rule<'operate'> = (zone, actor, { target, yields }) => {
  const fitting = fittingWithId(zone, target);
  return fitting ? use(zone, actor, fitting, yields) : 'no-target';
};

export const lever: Rule<'lever'> = (zone, actor, { gate, open }) => {
  const levers = fittingsIn(zone).filter(({ kind }) => kind.behaviour === 'lever');
  const fitting = gate === undefined ? nearest(actor, levers) : levers.find(({ number }) => number === gate);
  if (!fitting || !zone.castle) return 'too-far';
  // Someone who names a gate learns first that it is not theirs to work, and is spared the walk.
  const result = (gate === undefined ? null : refusalForPulling(zone, actor, fitting)) ?? use(zone, actor, fitting);
  const isSoAlready = findWork(zone.castle, 'gate', fitting.number)?.open === open;
  return typeof result !== 'string' && isSoAlready ? { result: {} } : result;
};
