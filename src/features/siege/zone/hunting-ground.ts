import type { Character } from '../../../protocol/bodies.ts';
import { sendOut } from '../../../sim/zone/movement/arrival.ts';
import { tell, type Zone } from '../../../sim/zone/zone.ts';
import { mayHunt } from '../rules/sides.ts';

/** Those of them who are in the castle's hunting ground by right. */
export function huntersAmong({ content, map, state }: Zone, characters: readonly Character[]): Character[] {
  return map.id === content.siege?.huntingGround
    ? characters.filter((hunter) => mayHunt(state.siegeStatus, hunter))
    : [];
}

/** Sends out those of them who have lost that right. */
export function checkHunters(zone: Zone, hunters: readonly Character[]): void {
  for (const hunter of hunters) {
    if (mayHunt(zone.state.siegeStatus, hunter)) continue;
    tell(zone, hunter, { type: 'HUNT_BARRED', actor: hunter.name });
    sendOut(zone, hunter);
  }
}
