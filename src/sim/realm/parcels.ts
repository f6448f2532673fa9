// Goods on their way from the realm to a character.

import type { Goods } from '../../protocol/goods.ts';
import { reply, type Ticket } from '../../protocol/messages.ts';
import { accepted, type Refusal, type Result, refused } from '../../protocol/refusals.ts';
import type { Realm, RealmCheckResult } from './realm.ts';

/** Whoever holds the character answers the ticket, once the goods are there. */
export function sendGoods(
  realm: Realm,
  who: number,
  goods: Goods,
  ticket: Ticket,
  refusal: Refusal | null = null,
): void {
  realm.outbox.messages.push({ type: 'parcel', who, goods, refusal, ticket });
}

export function retryParcels(realm: Realm): void {
  for (const { to, goods } of realm.state.undelivered.splice(0)) sendGoods(realm, to, goods, null);
}

export type RequestResult =
  | RealmCheckResult
  /** A step that gives the goods that the actor is to get. */
  | { payOut(): Goods }
  /** A step that sees to the reply itself. */
  | { finish(ticket: Ticket): void }
  /** What a command that only asks is told. */
  | { result: Result };

/** Carries out or refuses a command that came with goods, or may end in some, and sees that it is answered. */
export function conclude(
  realm: Realm,
  ruling: RequestResult,
  { from, goods, ticket }: { from: number; goods: Goods | null; ticket: Ticket },
): void {
  if (typeof ruling === 'string') {
    if (goods) sendGoods(realm, from, goods, ticket, ruling);
    else reply(realm.outbox, ticket, refused(ruling));
    return;
  }
  if (typeof ruling === 'function') {
    ruling();
    reply(realm.outbox, ticket, accepted());
  } else if ('payOut' in ruling) sendGoods(realm, from, ruling.payOut(), ticket);
  else if ('finish' in ruling) ruling.finish(ticket);
  else reply(realm.outbox, ticket, accepted(ruling.result));
}
