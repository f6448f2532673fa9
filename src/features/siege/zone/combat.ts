// What the siege changes in combat: sides replace factions, and gates and statues can be struck.

import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { masterOf } from '../../../sim/zone/combat/sides.ts';
import type { Fighter, Structure } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { isWartime } from '../rules/sides.ts';
import { isBattleOn, sideOf } from './allegiance.ts';
import { bracedShareOf } from './bracing.ts';

function truceWith(zone: Zone, master: Character | undefined, structure: Structure): Refusal | null {
  const side = sideOf(zone, master);
  if (!isBattleOn(zone)) return 'no-battle';
  if (!side) return 'no-side';
  return side === structure.side ? 'friendly' : null;
}

/** Whether one defends the castle in a battle, and the other attacks it. */
export function areAtWar(zone: Zone, one: Fighter, other: Fighter): boolean {
  if (!isBattleOn(zone)) return false;
  return (sideOf(zone, masterOf(zone, one)) === 'Defense') !== (sideOf(zone, masterOf(zone, other)) === 'Defense');
}

export function truceInSiege(zone: Zone, one: Fighter, other: Fighter): Refusal | null | undefined {
  if (other.kind === 'structure') return truceWith(zone, masterOf(zone, one), other);
  if (!zone.castle || !isWartime(zone.state.siegeStatus.state)) return undefined;
  if (one.kind !== 'character' || other.kind !== 'character') return undefined;
  const [side, otherSide] = [sideOf(zone, one), sideOf(zone, other)];
  if (side && side === otherSide) return 'friendly';
  if (side && otherSide) return zone.castle.state.armies[side]?.truces.includes(otherSide) ? 'under-truce' : null;
  return one.faction === other.faction && side === otherSide ? 'friendly' : 'no-side';
}

export function nameOfStructure({ castle }: Zone, { structure, number }: Structure): string | undefined {
  const name = castle?.siege[structure].name;
  return name && (structure === 'lifeStone' ? name : `${name} ${number}`);
}

export function damageToStructure({ castle }: Zone, structure: Structure, strength: number): number | undefined {
  if (!castle) return undefined;
  const { share, halvingDefense } = castle.siege.blows;
  return (
    (strength * share * halvingDefense * (1 - bracedShareOf(castle, structure))) / (halvingDefense + structure.defense)
  );
}
