import type { Assignment } from '../bots/orders.ts';
import type { Pilot } from '../bots/pilot/state.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Arrival, CharacterMessage, PartyNews, RealmMessage } from '../protocol/messages.ts';

/** A bot's pilot travels with its body. */
export interface Passage extends Arrival {
  pilot?: Pilot;
}

/** What a bot remembers goes back to its planner when it logs out. */
export interface Keepsake {
  type: 'keepsake';
  bot: number;
  memory: Pilot['memory'];
}

export type SiteMail = Passage | PartyNews | CharacterMessage | Assignment;
export type Mail = SiteMail | RealmMessage | Keepsake;

/** The characters that are between owners. */
export function travellersIn(mail: readonly Mail[]): Character[] {
  return mail.flatMap((message) => (message.type === 'arrive' || message.type === 'departed' ? message.character : []));
}
