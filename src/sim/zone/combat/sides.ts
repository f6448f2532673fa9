// Who may fight whom.

import { entryOf } from '../../../content/content.ts';
import type { MonsterKind } from '../../../content/schema/creatures.ts';
import { CONTESTED } from '../../../content/world-map.ts';
import { ask } from '../../../kernel/hooks.ts';
import { isSafe } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { canSee } from '../movement/sight.ts';
import type { Fighter, Monster, Pet } from '../state.ts';
import type { Zone } from '../zone.ts';

export function kindOf(zone: Zone, creature: Monster | Pet): MonsterKind {
  return entryOf(zone.content.monsters, creature.monster);
}

export function nameOf(zone: Zone, fighter: Fighter): string {
  if (fighter.kind === 'structure') return ask(zone.hooks.nameOfStructure, zone, fighter) ?? '';
  return fighter.kind === 'character' ? fighter.name : kindOf(zone, fighter).name;
}

export function isDummy(zone: Zone, fighter: Fighter): boolean {
  return fighter.kind === 'monster' && kindOf(zone, fighter).behaviour === 'dummy';
}

/** The character that answers for a fighter: itself, or a pet's owner. */
export function masterOf(zone: Zone, fighter: Fighter): Character | undefined {
  if (fighter.kind === 'character') return fighter;
  return fighter.kind === 'pet' ? zone.bodies.character(fighter.owner) : undefined;
}

/** Whether they, or their owners, are sparring with each other. */
export function areSparring(zone: Zone, one: Fighter, other: Fighter): boolean {
  if (one.kind === 'monster' || other.kind === 'monster') return false;
  const master = masterOf(zone, one);
  const partner = master && ask(zone.hooks.sparringPartnerOf, master);
  return partner !== undefined && partner === masterOf(zone, other)?.id;
}

export function isSparring(zone: Zone, fighter: Fighter): boolean {
  const master = masterOf(zone, fighter);
  return master !== undefined && ask(zone.hooks.sparringPartnerOf, master) !== undefined;
}

/** Why the helper may not heal or shield the target now, whatever the range. */
export function refusalForHelp(zone: Zone, helper: Fighter, target: Fighter): Refusal | null {
  if (target.kind === 'structure') return 'no-target';
  if (truceBetween(zone, helper, target) !== 'friendly') return 'hostile';
  const separation = ask(zone.hooks.separation, zone, helper, target);
  if (separation) return separation;
  const isFighting = zone.tick < target.fightingUntil && !isSafe(zone.map, target);
  return isFighting && isSafe(zone.map, helper) && !isSparring(zone, target) ? 'helping-from-safety' : null;
}

/** Why their sides may not fight on this map, if they may not. */
export function truceBetween(zone: Zone, one: Fighter, other: Fighter): Refusal | null {
  if (other.kind === 'structure') return ask(zone.hooks.truce, zone, one, other) ?? null;
  const master = masterOf(zone, one);
  const otherMaster = masterOf(zone, other);
  if (!master || !otherMaster) return master === otherMaster ? 'friendly' : null;
  if (areSparring(zone, master, otherMaster)) return null;
  const ruled = ask(zone.hooks.truce, zone, master, otherMaster);
  if (ruled !== undefined) return ruled;
  if (master.faction === otherMaster.faction) return 'friendly';
  return zone.map.territory === CONTESTED ? null : 'not-contested';
}

/** Why the attacker may not harm the target now, whatever the range. Every kind of damage asks this, or the next. */
export function protectionOf(zone: Zone, attacker: Fighter, target: Fighter): Refusal | null {
  return canSee(attacker, target) ? protectionUnseen(zone, attacker, target) : 'no-target';
}

export function protectionUnseen(zone: Zone, attacker: Fighter, target: Fighter): Refusal | null {
  if (attacker.phase !== target.phase || (target.kind === 'character' && (target.ride || target.flying)))
    return 'no-target';
  if (target.life !== 'alive') return 'target-dead';
  const truce = truceBetween(zone, attacker, target);
  if (truce) return truce;
  const separation = ask(zone.hooks.separation, zone, attacker, target);
  if (separation && !areSparring(zone, attacker, target)) return separation;
  const immunity = ask(zone.hooks.immunity, zone, target);
  if (immunity) return immunity;
  if (target.kind === 'monster' && target.mode === 'return') return 'evading';
  if (!isSafe(zone.map, attacker) && !isSafe(zone.map, target)) return null;
  return isDummy(zone, target) || areSparring(zone, attacker, target) ? null : 'safe-zone';
}

/** The fighter with this id, if the attacker may harm it now. */
export function attackable(zone: Zone, attacker: Fighter, id: number): Fighter | undefined {
  const target = zone.bodies.get(id);
  return target && !protectionOf(zone, attacker, target) ? target : undefined;
}
