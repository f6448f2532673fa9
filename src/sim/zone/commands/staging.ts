import { entryOf } from '../../../content/content.ts';
import { isInstance } from '../../../content/world-map.ts';
import { notify } from '../../../kernel/hooks.ts';
import { nearestTile } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Staging } from '../../../protocol/inputs.ts';
import { reply, type Ticket } from '../../../protocol/messages.ts';
import { accepted, refused } from '../../../protocol/refusals.ts';
import { mintItems } from '../../../rules/ledger.ts';
import { refusalForStaging } from '../../../rules/staging.ts';
import { revive, slay } from '../combat/death.ts';
import { addCharacter, removeCharacter, sendTo } from '../movement/arrival.ts';
import { alight, endRide } from '../movement/rides.ts';
import type { Zone } from '../zone.ts';

/** An operator's change to a character that is online. */
export function stage(zone: Zone, character: Character, staging: Staging, ticket: Ticket): void {
  const refusal = refusalForStaging(zone.content, character, staging);
  if (refusal) {
    reply(zone.outbox, ticket, refused(refusal));
    return;
  }
  switch (staging.type) {
    case 'place': {
      const map = entryOf(zone.content.maps, staging.map);
      const { x, y } = nearestTile(map, staging) ?? map.entry;
      if (map.id !== zone.map.id && isInstance(map)) {
        zone.outbox.messages.push({ type: 'enter', from: character.id, map: map.id, x, y, by: 'operator', ticket });
        return;
      }
      character.ride = null;
      character.flying = false;
      character.corpse &&= { x, y };
      if (map.id !== zone.map.id) {
        // The other zone answers, once the character is there.
        sendTo(zone, character, { map: map.id, x, y }, 'operator', ticket);
        return;
      }
      reenter(zone, character, { x, y });
      break;
    }
    case 'phase':
      reenter(zone, character, { phase: staging.phase });
      break;
    case 'give':
      mintItems(zone.state.ledger, character, staging.item, staging.count);
      break;
    case 'kill':
      if (character.ride) endRide(zone, character);
      if (character.flying) alight(zone, character);
      slay(zone, character, null);
      break;
    case 'revive':
      revive(zone, character, 1);
      break;
  }
  reply(zone.outbox, ticket, accepted());
}

function reenter(zone: Zone, character: Character, change: Partial<Pick<Character, 'x' | 'y' | 'phase'>>): void {
  removeCharacter(zone, character);
  addCharacter(zone, Object.assign(character, change));
  notify(zone.hooks.arrived, zone, character, true);
}
