import type { Ability } from '../../../content/schema/classes.ts';
import { facingToward, within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import type { Character, Task } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { SHARED_COOLDOWN } from '../../../rules/abilities.ts';
import { holds } from '../../../rules/auras.ts';
import { abilitiesOf, buildOf } from '../../../rules/builds.ts';
import { type Rule, unableToAct } from '../commands/check.ts';
import { beginTask } from '../commands/tasks.ts';
import { alertPet } from '../creatures/pet-keeping.ts';
import { seenBy } from '../movement/sight.ts';
import { aimAt } from '../movement/walking.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import type { Outcome } from './effects.ts';
import { enemiesAround, partyAround, takeEffect } from './effects.ts';
import { protectionOf, refusalForHelp, truceBetween } from './sides.ts';
import { factorOf } from './stats.ts';
import { followUp, setOff } from './triggers.ts';

/** A target that walks this far out of range during a cast is still hit. */
const CASTING_SLACK = 3;

function learned({ content }: Zone, actor: Character, id: string): Ability | undefined {
  return buildOf(content, actor).abilities.find((ability) => ability.id === id);
}

export const useAbility: Rule<'ability'> = (zone, actor, command) => {
  const ability = learned(zone, actor, command.ability);
  if (!ability)
    return abilitiesOf(zone.content, actor).some(({ id }) => id === command.ability)
      ? 'level-too-low'
      : 'unknown-ability';
  const target = aimOf(zone, actor, ability, command.target);
  const refusal = unableToAct(actor) ?? unreadiness(zone, actor, ability);
  if (refusal || !target) return refusal ?? 'no-target';
  return (
    refusalFor(zone, actor, ability, target, 0) ??
    (() => {
      const haste = factorOf(zone.content, actor, 'haste');
      actor.readyAt = zone.tick + Math.ceil(SHARED_COOLDOWN / haste);
      actor.pose = 'stand';
      actor.task = null;
      if (target !== actor) actor.facing = facingToward(actor, target);
      // A blow to the side, such as a taunt, does not turn it from the target that it is pursuing.
      if (ability.target === 'enemy' && actor.stance !== 'pursue') {
        actor.target = target.id;
        if (actor.stance === 'peace') actor.stance = 'strike';
        alertPet(zone, actor);
      }
      if (ability.castSeconds === 0) unleash(zone, actor, ability, target);
      else
        beginTask(zone, actor, { kind: 'cast', subject: ability.id, target: target.id }, ability.castSeconds / haste);
    })
  );
};

export function finishCast(zone: Zone, actor: Character, task: Task): void {
  const ability = learned(zone, actor, task.subject);
  const target = seenBy(zone, actor, task.target);
  if (ability && target && !refusalFor(zone, actor, ability, target, CASTING_SLACK))
    unleash(zone, actor, ability, target);
}

function unreadiness(zone: Zone, actor: Character, ability: Ability): Refusal | null {
  if (actor.task?.kind === 'cast') return 'busy';
  if (zone.tick < Math.max(actor.readyAt, actor.cooldowns[ability.id] ?? 0)) return 'not-ready';
  if (actor.mana < ability.mana) return 'no-mana';
  return actor.hasPet && ability.effects.some(({ type }) => type === 'call-pet') ? 'pet-present' : null;
}

function aimOf(zone: Zone, actor: Character, ability: Ability, chosen: number | null): Fighter | undefined {
  if (ability.target === 'self' || ability.target === 'around' || ability.target === 'party') return actor;
  const target = seenBy(zone, actor, chosen ?? actor.target);
  if (chosen !== null || ability.target !== 'ally') return target;
  return target?.life === 'alive' && isFriend(zone, actor, target) ? target : actor;
}

function isFriend(zone: Zone, actor: Character, target: Fighter): boolean {
  return target.kind !== 'structure' && truceBetween(zone, actor, target) === 'friendly';
}

function refusalFor(zone: Zone, actor: Character, ability: Ability, target: Fighter, slack: number): Refusal | null {
  const objection = (ability.target === 'enemy' ? protectionOf : refusalForHelp)(zone, actor, target);
  if (objection) return objection;
  if (ability.target === 'fallen' && target.life === 'alive') return 'not-dead';
  if (ability.target !== 'fallen' && target.life !== 'alive') return 'target-dead';
  if (!holds(ability.requires, actor, target)) return 'not-now';
  const aim = aimAt(actor, target);
  if (!within(actor, aim, ability.range + slack)) return 'too-far';
  return lineOfSight(zone.map, actor, aim) ? null : 'no-line-of-sight';
}

function targetsOf(zone: Zone, actor: Character, { target, radius }: Ability, aim: Fighter): Fighter[] {
  if (target === 'party') return partyAround(zone, actor, radius);
  if (target !== 'enemy' && target !== 'around') return [aim];
  return radius > 0 ? enemiesAround(zone, actor, aim, radius) : aim === actor ? [] : [aim];
}

/** An effect that names whom it goes to happens once, however many targets there are. */
function unleash(zone: Zone, actor: Character, ability: Ability, aim: Fighter): void {
  // An enemy may have drained it during the cast.
  actor.mana = Math.max(0, actor.mana - ability.mana);
  if (ability.cooldownSeconds > 0) actor.cooldowns[ability.id] = zone.tick + ticks(ability.cooldownSeconds);
  zone.cues.push({ type: 'strike', source: actor.id, target: aim.id, visual: ability.visual });
  const targets = targetsOf(zone, actor, ability, aim);
  const heard = (outcome: Outcome, recipient: Fighter): void => followUp(zone, actor, recipient, outcome, ability.id);
  for (const effect of ability.effects)
    for (const target of effect.to ? [aim] : targets) takeEffect(zone, actor, target, effect, heard);
  setOff(zone, actor, 'use', aim, ability.id);
}
