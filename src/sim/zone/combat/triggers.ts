// Effects that go off when something else happens.
import type { Trigger } from '../../../content/schema/effects.ts';
import { chance } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { holds } from '../../../rules/auras.ts';
import { buildOf, type OwnTrigger, triggersOf } from '../../../rules/builds.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { type Outcome, takeEffect } from './effects.ts';

function tryTrigger(zone: Zone, owner: Character, other: Fighter, trigger: OwnTrigger, ability: string | null): void {
  const { key, everySeconds, when, effects } = trigger;
  if ((trigger.ability ?? ability) !== ability || owner.life !== 'alive') return;
  if (everySeconds > 0 && zone.tick < (owner.cooldowns[key] ?? 0)) return;
  if (!holds(when, owner, other) || (trigger.chance < 1 && !chance(zone.state.random, trigger.chance))) return;
  if (everySeconds > 0) owner.cooldowns[key] = zone.tick + ticks(everySeconds);
  for (const effect of effects) takeEffect(zone, owner, other, effect);
}

export function setOff(zone: Zone, owner: Fighter, on: Trigger['on'], other: Fighter, ability: string | null): void {
  if (owner.kind !== 'character') return;
  // An aura that a trigger gives must not go off for the same cause.
  const { auras } = owner;
  for (const trigger of buildOf(zone.content, owner).triggers)
    if (trigger.on === on) tryTrigger(zone, owner, other, trigger, ability);
  for (const { id } of auras) {
    const aura = id === undefined ? undefined : zone.content.auras.get(id);
    if (!aura) continue;
    for (const trigger of triggersOf(aura)) if (trigger.on === on) tryTrigger(zone, owner, other, trigger, ability);
  }
}

/** `ability` is null for an automatic attack. */
export function followUp(zone: Zone, source: Fighter, target: Fighter, outcome: Outcome, ability: string | null): void {
  if (outcome === null) return;
  if (outcome === 'heal') {
    setOff(zone, source, 'heal', target, ability);
    return;
  }
  if (ability === null) setOff(zone, source, 'attack', target, null);
  setOff(zone, source, 'hit', target, ability);
  if (outcome === 'crit') setOff(zone, source, 'crit', target, ability);
  if (target.life === 'alive') setOff(zone, target, 'hurt', source, null);
  else setOff(zone, source, 'kill', target, ability);
}
