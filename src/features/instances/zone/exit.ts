// Leaving a dungeon or raid from anywhere in it.

import { wayOutOf } from '../../../nav/way-out.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { REVIVED_SHARE } from '../../../rules/condition.ts';
import { revive } from '../../../sim/zone/combat/death.ts';
import type { Rule } from '../../../sim/zone/commands/verdict.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { sendTo } from '../../../sim/zone/movement/arrival.ts';

/** The dead rise first, as they could at the entrance for nothing. */
export function sendOut(zone: Zone, character: Character): void {
  if (character.life !== 'alive') revive(zone, character, REVIVED_SHARE);
  sendTo(zone, character, wayOutOf(zone.content, character), character.returnTo ? 'browser' : 'portal', null);
}

export const exit: Rule<'exit'> = (zone, actor) => {
  if (!zone.state.copy) return 'not-inside';
  if (actor.life === 'alive' && zone.tick < actor.fightingUntil) return 'fighting';
  return () => sendOut(zone, actor);
};

/** For someone who has lost their party, and with it whoever could raise them. */
export function raiseAtEntrance(zone: Zone, character: Character): void {
  if (!zone.state.copy || character.life === 'alive') return;
  zone.bodies.move(character, zone.map.entry.x, zone.map.entry.y);
  revive(zone, character, REVIVED_SHARE);
}
