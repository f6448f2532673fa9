// Leaving a dungeon or raid from anywhere in it.

import type { Character } from '../../../protocol/bodies.ts';
import { REVIVED_SHARE } from '../../../rules/condition.ts';
import { revive } from '../../../sim/zone/combat/death.ts';
import type { Rule } from '../../../sim/zone/commands/check.ts';
import { sendOut } from '../../../sim/zone/movement/arrival.ts';
import type { Zone } from '../../../sim/zone/zone.ts';

export const exit: Rule<'exit'> = (zone, actor) => {
  if (!zone.state.copy) return 'not-inside';
  if (actor.life === 'alive' && zone.tick < actor.fightingUntil) return 'fighting';
  return () => sendOut(zone, actor);
};

/** For someone who has lost their party, and with it whoever could raise them. */
export function raiseAtEntrance(zone: Zone, character: Character): void {
  // Someone whom the dungeon browser took in is about to be sent back instead.
  if (!zone.state.copy || character.life === 'alive' || character.returnTo) return;
  zone.bodies.move(character, zone.map.entry.x, zone.map.entry.y);
  revive(zone, character, REVIVED_SHARE);
}
