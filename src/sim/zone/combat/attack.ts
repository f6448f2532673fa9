import type { Visual } from '../../../content/looks.ts';
import { facingToward } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { buildOf } from '../../../rules/builds.ts';
import { auraOf } from '../../../rules/condition.ts';
import { type Rule, unableToAct } from '../commands/check.ts';
import { alertPet } from '../creatures/pet-keeping.ts';
import { canStrike, footingBy } from '../movement/walking.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { hit } from './harm.ts';
import { protectionOf } from './sides.ts';
import { factorOf } from './stats.ts';
import { followUp } from './triggers.ts';

export interface Weapon {
  range: number;
  seconds: number;
  visual: Visual;
}

/** Strikes a target in reach if the next blow is due, and has the fighter woken for the one after. */
export function swing(zone: Zone, fighter: Fighter, target: Fighter, weapon: Weapon): void {
  if (zone.tick >= fighter.strikeAt && !auraOf(fighter, 'stun')) {
    fighter.strikeAt = zone.tick + ticks(weapon.seconds / factorOf(zone.content, fighter, 'haste'));
    fighter.facing = facingToward(fighter, target);
    zone.cues.push({ type: 'strike', source: fighter.id, target: target.id, visual: weapon.visual });
    followUp(zone, fighter, target, hit(zone, fighter, target, fighter.power), null);
  }
  zone.bodies.wake(fighter, fighter.strikeAt);
}

export const attack: Rule<'attack'> = (zone, actor, command) => {
  const target = zone.bodies.get(command.target);
  const refusal = unableToAct(actor) ?? (target ? protectionOf(zone, actor, target) : null);
  if (refusal || !target) return refusal ?? 'no-target';
  const { range } = buildOf(zone.content, actor).attack;
  if (!zone.navigator.connected(actor, footingBy(zone, actor, target)) && !canStrike(zone, actor, target, range))
    return 'unreachable';
  return () => {
    if (actor.task?.kind !== 'cast' || actor.target !== target.id) actor.task = null;
    actor.target = target.id;
    actor.stance = 'pursue';
    actor.pose = 'stand';
    alertPet(zone, actor);
  };
};
