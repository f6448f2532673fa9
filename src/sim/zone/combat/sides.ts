// Who may fight whom.

import { entryOf } from '../../../content/content.ts';
import type { MonsterKind } from '../../../content/schema/creatures.ts';
import { CONTESTED } from '../../../content/world-map.ts';
import { isSafe } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { isWartime } from '../../../features/siege/rules/sides.ts';
import { isBattleOn, sideOf } from '../../../features/siege/zone/allegiance.ts';
import { canSee } from '../movement/sight.ts';
import type { Fighter, Monster, Pet, Structure } from '../state.ts';
import type { Zone } from '../zone.ts';

export function kindOf(zone: Zone, creature: Monster | Pet): MonsterKind {
  return entryOf(zone.content.monsters, creature.monster);
}

export function nameOf(zone: Zone, fighter: Fighter): string {
  if (fighter.kind === 'structure') {
    const name = zone.castle?.siege[fighter.structure].name;
    return fighter.structure === 'lifeStone' ? `${name}` : `${name} ${fighter.number}`;
  }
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

/** Whether they, or their owners, are duelling each other. */
export function areDuelling(zone: Zone, one: Fighter, other: Fighter): boolean {
  const duel = masterOf(zone, one)?.duel;
  return duel?.stage === 'on' && duel.opponent === masterOf(zone, other)?.id;
}

export function isInDuel(zone: Zone, fighter: Fighter): boolean {
  return masterOf(zone, fighter)?.duel?.stage === 'on';
}

/** Whether a duel keeps the two apart: one of them is in it, and the other is not on that one's side. */
export function arePartedByDuel(zone: Zone, one: Fighter, other: Fighter): boolean {
  return (isInDuel(zone, one) || isInDuel(zone, other)) && masterOf(zone, one) !== masterOf(zone, other);
}

/** Why the helper may not heal or shield the target now, whatever the range. */
export function refusalForHelp(zone: Zone, helper: Fighter, target: Fighter): Refusal | null {
  if (target.kind === 'structure') return 'no-target';
  if (truceBetween(zone, helper, target) !== 'friendly') return 'hostile';
  if (arePartedByDuel(zone, helper, target)) return 'in-duel';
  const isFighting = zone.tick < target.fightingUntil && !isSafe(zone.map, target);
  return isFighting && isSafe(zone.map, helper) && !isInDuel(zone, target) ? 'helping-from-safety' : null;
}

function truceWith(zone: Zone, master: Character | undefined, structure: Structure): Refusal | null {
  const side = sideOf(zone, master);
  if (!isBattleOn(zone)) return 'no-battle';
  if (!side) return 'no-side';
  return side === structure.side ? 'friendly' : null;
}

/** Why their sides may not fight on this map, if they may not. */
export function truceBetween(zone: Zone, one: Fighter, other: Fighter): Refusal | null {
  if (other.kind === 'structure') return truceWith(zone, masterOf(zone, one), other);
  if (areDuelling(zone, one, other)) return null;
  const master = masterOf(zone, one);
  const otherMaster = masterOf(zone, other);
  if (!master || !otherMaster) return master === otherMaster ? 'friendly' : null;
  const kin = master.faction === otherMaster.faction;
  if (zone.castle && isWartime(zone.state.siegeStatus.state)) {
    const [side, otherSide] = [sideOf(zone, master), sideOf(zone, otherMaster)];
    if (side && otherSide) return side === otherSide ? 'friendly' : null;
    return kin && side === otherSide ? 'friendly' : 'no-side';
  }
  if (kin) return 'friendly';
  return zone.map.territory === CONTESTED ? null : 'not-contested';
}

/** Whether one defends the castle in a battle, and the other attacks it. */
export function areAtWar(zone: Zone, one: Fighter, other: Fighter): boolean {
  if (!isBattleOn(zone)) return false;
  return (sideOf(zone, masterOf(zone, one)) === 'Defense') !== (sideOf(zone, masterOf(zone, other)) === 'Defense');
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
  if (arePartedByDuel(zone, attacker, target) && !areDuelling(zone, attacker, target)) return 'in-duel';
  if (masterOf(zone, target)?.respiteUntil) return 'after-duel';
  if (target.kind === 'monster' && target.mode === 'return') return 'evading';
  if (!isSafe(zone.map, attacker) && !isSafe(zone.map, target)) return null;
  return isDummy(zone, target) || areDuelling(zone, attacker, target) ? null : 'safe-zone';
}

/** The fighter with this id, if the attacker may harm it now. */
export function attackable(zone: Zone, attacker: Fighter, id: number): Fighter | undefined {
  const target = zone.bodies.get(id);
  return target && !protectionOf(zone, attacker, target) ? target : undefined;
}
