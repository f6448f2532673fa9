import { entryOf } from '../../content/content.ts';
import { nearestTile } from '../../nav/grid.ts';
import { type Character, summaryOf } from '../../protocol/bodies.ts';
import type { Staging } from '../../protocol/inputs.ts';
import { type CharacterMessage, reply } from '../../protocol/messages.ts';
import { accepted, type Outcome, refused } from '../../protocol/refusals.ts';
import { fall, rise } from '../../rules/condition.ts';
import { handOver } from '../../rules/goods.ts';
import { mintItems, recordGoods } from '../../rules/ledger.ts';
import { landingOf } from '../../rules/rides.ts';
import { refusalForStaging } from '../../rules/staging.ts';
import { logIn } from './presence.ts';
import type { Realm } from './realm.ts';

/** Answers a message to a character that no zone holds. */
export function answerForAbsent(realm: Realm, message: CharacterMessage): void {
  const member = realm.roster.get(message.who);
  // Goods on their way to a deleted character go with it.
  if (!member && message.type === 'parcel') recordGoods(realm.state.ledger, message.goods, -1);
  if (!member?.stored) reply(realm.outbox, message.ticket, refused('unknown-character'));
  else if (message.type === 'parcel') handOver(realm.outbox, member.stored, message);
  else if (message.type === 'login') logIn(realm, member, message.ticket);
  else if (message.type !== 'stage') reply(realm.outbox, message.ticket, refused('offline'));
  else {
    reply(realm.outbox, message.ticket, stage(realm, member.stored, message.staging));
    member.summary = summaryOf(member.stored);
  }
}

function stage({ content, state }: Realm, character: Character, staging: Staging): Outcome {
  const refusal = refusalForStaging(content, character, staging);
  if (refusal) return refused(refusal);
  switch (staging.type) {
    case 'place': {
      const map = entryOf(content.maps, staging.map);
      const { x, y } = nearestTile(map, staging) ?? map.entry;
      Object.assign(character, { map: map.id, x, y, ride: null, flying: false, corpse: character.corpse && { x, y } });
      break;
    }
    case 'phase':
      character.phase = staging.phase;
      break;
    case 'give':
      mintItems(state.ledger, character, staging.item, staging.count);
      break;
    case 'kill': {
      const { x, y } = character.ride
        ? landingOf(content, character)
        : (nearestTile(entryOf(content.maps, character.map), character) ?? character);
      fall(content, Object.assign(character, { x, y, ride: null, flying: false }), 0);
      break;
    }
    case 'revive':
      rise(character, 1);
      break;
  }
  return accepted();
}
