// Being moved about the castle's map at a stroke.
import type { Area, Point } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { tileIn } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { detach } from '../../../rules/condition.ts';
import { revive } from '../../../sim/zone/combat/death.ts';
import { dismissPet, summonPet } from '../../../sim/zone/creatures/pet-keeping.ts';
import type { CommandOverrides } from '../../../sim/zone/rules.ts';
import { tell, type Zone } from '../../../sim/zone/zone.ts';
import type { Side } from '../protocol/sides.ts';
import { respawnAreaOf } from '../rules/works.ts';
import { isBattleOn, sideOf } from './allegiance.ts';
import type { Castle } from './state.ts';
import { recordsOf } from './structures.ts';

export function relocate(zone: Zone, character: Character, { x, y }: Point): void {
  detach(character);
  dismissPet(zone, character);
  character.flying = false;
  character.corpse &&= { x, y };
  zone.bodies.move(character, x, y);
  summonPet(zone, character);
  zone.notices.push({ type: 'moved', to: character.id });
}

function sendInto(zone: Zone, character: Character, area: Area): void {
  relocate(zone, character, tileIn(zone.map, zone.state.random, area));
}

export function putOut(zone: Zone, { siege }: Castle, character: Character): void {
  sendInto(zone, character, siege.camp);
  tell(zone, character, { type: 'PUT_OUT', actor: character.name });
}

export function sendToRespawn(zone: Zone, castle: Castle, character: Character, side: Side): void {
  delete castle.state.respawns[character.id];
  sendInto(zone, character, respawnAreaOf(castle.siege, recordsOf(castle.state), side));
}

/** Starts the wait for its respawn, if it has fallen in the battle. */
export function noteBattleDeath(zone: Zone, character: Character): void {
  const side = sideOf(zone, character);
  if (!zone.castle || !side || !isBattleOn(zone)) return;
  const { defenders, attackers } = zone.castle.siege.respawnSeconds;
  zone.castle.state.respawns[character.id] = zone.tick + ticks(side === 'Defense' ? defenders : attackers);
}

/** One who has a side waits out its time, and comes back alive at its side's respawn area. */
export const respawn: CommandOverrides['release'] = (zone, actor) => {
  const { castle } = zone;
  const side = sideOf(zone, actor);
  if (!castle || !side || actor.life !== 'dead') return undefined;
  if (zone.tick < (castle.state.respawns[actor.id] ?? 0)) return 'not-ready';
  return () => {
    sendToRespawn(zone, castle, actor, side);
    revive(zone, actor, 1);
  };
};
