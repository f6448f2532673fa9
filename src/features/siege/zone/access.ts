// Who may be inside the castle in Ready and Start: defenders, and those who are still on the side that they got in with.
import type { Character } from '../../../protocol/bodies.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { isDefender, isInsideCastle, isWartime } from '../rules/sides.ts';
import { isBattleOn, sideOf } from './allegiance.ts';
import { putOut } from './moving.ts';
import type { CastleState } from './state.ts';

function standingOf(zone: Zone, character: Character): CastleState['admitted'][number] {
  return isDefender(zone.state.siegeStatus, character) ? 'Defense' : (sideOf(zone, character) ?? 'none');
}

/** Records the side of one who is inside. Before the battle only a defender can get in, unless the operator placed it. */
export function recordEntry(zone: Zone, character: Character, isPlaced = false): void {
  const { castle } = zone;
  if (!castle || !isWartime(zone.state.siegeStatus.state)) return;
  const { admitted } = castle.state;
  if (!isInsideCastle(castle.siege, character)) {
    if (character.id in admitted) delete admitted[character.id];
    return;
  }
  const standing = standingOf(zone, character);
  if (isPlaced || isBattleOn(zone) || standing === 'Defense') admitted[character.id] = standing;
}

/** For one who has arrived, or whose side may have changed. The operator may give a side to one inside who had none. */
export function checkEntry(zone: Zone, character: Character, isStaged = false): void {
  const { castle } = zone;
  if (!castle || !isWartime(zone.state.siegeStatus.state) || !isInsideCastle(castle.siege, character)) return;
  const standing = standingOf(zone, character);
  const { admitted } = castle.state;
  if (isStaged && admitted[character.id] === 'none') admitted[character.id] = standing;
  if (standing !== 'Defense' && standing !== admitted[character.id]) putOut(zone, castle, character);
}
