// Who may fight whom.
import { entryOf } from '../../content/content.ts';
import type { MonsterKind } from '../../content/schema/creatures.ts';
import { CONTESTED } from '../../content/world-map.ts';
import { isSafe } from '../../nav/grid.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { canSee } from '../sight.ts';
import type { Fighter, Monster, Pet } from '../state.ts';
import type { Zone } from '../zone.ts';

export function kindOf(zone: Zone, creature: Monster | Pet): MonsterKind {
  return entryOf(zone.content.monsters, creature.monster);
}

export function nameOf(zone: Zone, fighter: Fighter): string {
  return fighter.kind === 'character' ? fighter.name : kindOf(zone, fighter).name;
}

export function isDummy(zone: Zone, fighter: Fighter): boolean {
  return fighter.kind === 'monster' && kindOf(zone, fighter).behaviour === 'dummy';
}

/** The character that answers for a fighter: itself, or a pet's owner. */
export function masterOf(zone: Zone, fighter: Fighter): Character | undefined {
  if (fighter.kind === 'monster') return undefined;
  return fighter.kind === 'character' ? fighter : zone.bodies.character(fighter.owner);
}

/** Whether they, or their owners, are duelling each other. */
export function areDuelling(zone: Zone, one: Fighter, other: Fighter): boolean {
  const duel = masterOf(zone, one)?.duel;
  return duel?.stage === 'on' && duel.opponent === masterOf(zone, other)?.id;
}

/** Why their sides may not fight on this map, if they may not. */
export function truceBetween(zone: Zone, one: Fighter, other: Fighter): Refusal | null {
  if (areDuelling(zone, one, other)) return null;
  const faction = masterOf(zone, one)?.faction;
  const otherFaction = masterOf(zone, other)?.faction;
  if (faction === otherFaction) return 'friendly';
  return faction && otherFaction && zone.map.territory !== CONTESTED ? 'not-contested' : null;
}

/** Why the attacker may not harm the target now, whatever the range. Every kind of damage asks this. */
export function protectionOf(zone: Zone, attacker: Fighter, target: Fighter): Refusal | null {
  if (!canSee(attacker, target) || (target.kind === 'character' && (target.ride || target.flying))) return 'no-target';
  if (target.life !== 'alive') return 'target-dead';
  const truce = truceBetween(zone, attacker, target);
  if (truce) return truce;
  if (target.kind === 'monster' && target.mode === 'return') return 'evading';
  if (!isSafe(zone.map, attacker) && !isSafe(zone.map, target)) return null;
  return isDummy(zone, target) || areDuelling(zone, attacker, target) ? null : 'safe-zone';
}

/** The fighter with this id, if the attacker may harm it now. */
export function fairGame(zone: Zone, attacker: Fighter, id: number): Fighter | undefined {
  const target = zone.bodies.get(id);
  return target && !protectionOf(zone, attacker, target) ? target : undefined;
}
