import type { Assignment, Report } from '../bots/orders.ts';
import type { Pilot } from '../bots/pilot/state.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Input } from '../protocol/inputs.ts';
import type { Arrival, CharacterMessage, PartyNews, RealmMessage, SiegeNews, ZoneOrder } from '../protocol/messages.ts';

/** A bot's pilot travels with its body. */
export interface Passage extends Arrival {
  pilot?: Pilot;
}

export type SiteMail = Passage | PartyNews | SiegeNews | CharacterMessage | Assignment;
export type Mail = SiteMail | RealmMessage | ZoneOrder | Report;

/** An outside input that waits for the next tick. */
export interface Submission {
  ticket: number;
  input: Input;
}

/** The characters that are between owners. */
export function travellersIn(mail: readonly Mail[]): Character[] {
  return mail.flatMap((message) => (message.type === 'arrive' || message.type === 'departed' ? message.character : []));
}
