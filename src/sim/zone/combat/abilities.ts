import { entryOf } from '../../../content/content.ts';
import type { Ability, Effect } from '../../../content/schema/classes.ts';
import { facingToward, within } from '../../../kernel/geometry.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import type { Character, Task } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { SHARED_COOLDOWN } from '../../../rules/abilities.ts';
import { REVIVED_SHARE } from '../../../rules/condition.ts';
import { isBoss } from '../../../rules/ranks.ts';
import { type Rule, unableToAct } from '../commands/check.ts';
import { beginTask } from '../commands/tasks.ts';
import { alertPet, summonPet } from '../creatures/pet-keeping.ts';
import { seenBy } from '../movement/sight.ts';
import { aimAt } from '../movement/walking.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { revive } from './death.ts';
import { heal, hit, provoke } from './harm.ts';
import { addAura } from './pulse.ts';
import { isDummy, kindOf, protectionOf, refusalForHelp, truceBetween } from './sides.ts';
import { taunt } from './threat.ts';

/** A target that walks this far out of range during a cast is still hit. */
const CASTING_SLACK = 3;

export const useAbility: Rule<'ability'> = (zone, actor, command) => {
  const ability = zone.content.abilities.get(command.ability);
  if (ability?.class !== actor.class) return 'unknown-ability';
  const target = aimOf(zone, actor, ability, command.target);
  const refusal = unableToAct(actor) ?? unreadiness(zone, actor, ability);
  if (refusal || !target) return refusal ?? 'no-target';
  return (
    refusalFor(zone, actor, ability, target, 0) ??
    (() => {
      actor.readyAt = zone.tick + SHARED_COOLDOWN;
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
      else beginTask(zone, actor, { kind: 'cast', subject: ability.id, target: target.id }, ability.castSeconds);
    })
  );
};

export function finishCast(zone: Zone, actor: Character, task: Task): void {
  const ability = entryOf(zone.content.abilities, task.subject);
  const target = seenBy(zone, actor, task.target);
  if (target && !refusalFor(zone, actor, ability, target, CASTING_SLACK)) unleash(zone, actor, ability, target);
}

function unreadiness(zone: Zone, actor: Character, ability: Ability): Refusal | null {
  if (actor.level < ability.level) return 'level-too-low';
  if (actor.task?.kind === 'cast') return 'busy';
  if (zone.tick < Math.max(actor.readyAt, actor.cooldowns[ability.id] ?? 0)) return 'not-ready';
  if (actor.mana < ability.mana) return 'no-mana';
  return actor.hasPet && ability.effects.some(({ type }) => type === 'call-pet') ? 'pet-present' : null;
}

function aimOf(zone: Zone, actor: Character, ability: Ability, chosen: number | null): Fighter | undefined {
  if (ability.target === 'self' || ability.target === 'around') return actor;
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
  const aim = aimAt(actor, target);
  if (!within(actor, aim, ability.range + slack)) return 'too-far';
  return lineOfSight(zone.map, actor, aim) ? null : 'no-line-of-sight';
}

function unleash(zone: Zone, actor: Character, ability: Ability, target: Fighter): void {
  actor.mana -= ability.mana;
  if (ability.cooldownSeconds > 0) actor.cooldowns[ability.id] = zone.tick + ticks(ability.cooldownSeconds);
  zone.cues.push({ type: 'strike', source: actor.id, target: target.id, visual: ability.visual });
  const hostile = ability.target === 'enemy' || ability.target === 'around';
  for (const touched of hostile ? victimsOf(zone, actor, ability, target) : [target]) {
    // A pet goes with its owner, who may just have fallen.
    if (touched.kind === 'pet' && !zone.bodies.get(touched.id)) continue;
    for (const effect of ability.effects) {
      // A blow may have ended a sparring match.
      if (hostile && protectionOf(zone, actor, touched)) break;
      if (hostile) provoke(zone, actor, touched);
      takeEffect(zone, actor, effect, touched);
    }
  }
}

/** Area damage spares people who are not part of the fight, so that nobody starts a feud by accident. */
function victimsOf(zone: Zone, actor: Character, ability: Ability, centre: Fighter): Fighter[] {
  if (ability.radius === 0) return centre === actor ? [] : [centre];
  const burst = aimAt(actor, centre);
  const near = zone.bodies.fightersNear(burst, ability.radius).filter(({ kind }) => kind !== 'structure');
  const structures = zone.bodies.structures.filter((other) => within(burst, aimAt(burst, other), ability.radius));
  return near.concat(structures).filter((other) => {
    const involved =
      other.kind === 'monster' ||
      other.kind === 'structure' ||
      other.id === actor.target ||
      actor.attackers.includes(other.id) ||
      askAny(zone.hooks.areAtWar, zone, actor, other);
    const exposed = other === centre || (involved && lineOfSight(zone.map, burst, aimAt(burst, other)));
    return exposed && !protectionOf(zone, actor, other);
  });
}

function takeEffect(zone: Zone, actor: Character, effect: Effect, target: Fighter): void {
  if (effect.type === 'revive') {
    if (target.kind === 'character' && target.life !== 'alive') revive(zone, target, REVIVED_SHARE);
    return;
  }
  if (target.life !== 'alive') return;
  if (effect.type === 'damage') hit(zone, actor, target, actor.power * effect.power);
  else if (effect.type === 'heal') heal(zone, actor, target, actor.power * effect.power);
  else if (effect.type === 'aura') castAura(zone, actor, effect, target);
  else if (effect.type === 'call-pet') {
    actor.hasPet = true;
    summonPet(zone, actor);
  } else if (target.kind === 'monster' && !isDummy(zone, target)) taunt(zone, target, actor);
}

function castAura(zone: Zone, actor: Character, effect: Extract<Effect, { type: 'aura' }>, target: Fighter): void {
  const kind = effect.aura;
  const hinders = kind === 'stun' || kind === 'root' || kind === 'slow';
  if (hinders && target.kind === 'monster' && isBoss(kindOf(zone, target))) return;
  const amount = kind === 'slow' || kind === 'guard' ? effect.power : Math.round(actor.power * effect.power);
  addAura(zone, target, { kind, amount, source: actor.id, until: zone.tick + ticks(effect.seconds) });
}
