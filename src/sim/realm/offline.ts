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
import { hear } from '../events.ts';
import { logIn } from './presence.ts';
import type { Realm } from './realm.ts';
import type { OfflineHandlers } from './rules.ts';

export const CORE_OFFLINE_MESSAGES: OfflineHandlers = {
  parcel: ({ outbox }, { stored }, parcel) => stored && handOver(outbox, stored, parcel),
  login: (realm, member, { ticket }) => logIn(realm, member, ticket),
  event: (realm, _member, { event }) => hear(realm.rules.events, realm, event.type, event),
  stage(realm, member, { staging, ticket }) {
    if (!member.stored) return;
    reply(realm.outbox, ticket, stage(realm, member.stored, staging));
    member.summary = summaryOf(member.stored);
  },
};

/** Answers a message to a character that no zone holds. */
export function answerForAbsent<T extends CharacterMessage['type']>(
  realm: Realm,
  message: CharacterMessage & { type: T },
): void {
  const member = realm.roster.get(message.who);
  const handler: OfflineHandlers[T] = realm.rules.offlineMessages[message.type];
  // Goods on their way to a deleted character go with it.
  if (!member && 'goods' in message) recordGoods(realm.state.ledger, message.goods, -1, 'deleted-characters');
  if (member?.stored && handler) handler(realm, member, message);
  else reply(realm.outbox, message.ticket, refused(member?.stored ? 'offline' : 'unknown-character'));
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
