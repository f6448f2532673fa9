// How goods get from the realm to a character: by hand at a market, and otherwise into its mailbox.
import type { Goods } from '../../protocol/goods.ts';
import { reply, type Ticket } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { isNothing, shift } from '../../rules/goods.ts';
import { marketSquaresOf } from '../../rules/market-square.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { Member, RealmState } from '../../sim/realm/state.ts';
import type { Subject } from './protocol.ts';

export const RETURNED: Subject = { reason: 'returned', item: null, count: 0 };

/** Letters on one subject are merged, which bounds a mailbox however much is traded. */
export function fileGoods(state: RealmState, member: Member, goods: Goods, subject: Subject, clock: number): void {
  const earlier = member.mailbox.find(
    (letter) => letter.subject?.reason === subject.reason && letter.subject.item === subject.item,
  );
  if (earlier?.subject) {
    shift(earlier.goods, earlier.goods.items, goods, 1);
    earlier.subject.count += subject.count;
    earlier.sentAt = clock;
    return;
  }
  member.mailbox.push({
    id: state.nextLetter++,
    sentAt: clock,
    sender: null,
    subject: { ...subject },
    text: '',
    goods,
  });
}

export function announceMail(realm: Realm, { summary }: Member, sender: string | null): void {
  realm.outbox.messages.push({ type: 'new-mail', who: summary.id, sender, ticket: null });
}

export function postGoods(realm: Realm, member: Member, goods: Goods, subject: Subject): void {
  fileGoods(realm.state, member, goods, subject, realm.clock);
  announceMail(realm, member, null);
}

/** The ticket is answered once the goods are there. Only a character's zone knows whether it stands at a market. */
export function deliver(realm: Realm, member: Member, goods: Goods, subject: Subject, ticket: Ticket = null): void {
  const map = member.zone === null ? undefined : realm.content.maps.get(member.summary.map);
  if (map && marketSquaresOf(map).length > 0 && !isNothing(goods)) {
    realm.outbox.messages.push({ type: 'delivery', who: member.summary.id, goods, subject, ticket });
    return;
  }
  if (!isNothing(goods)) postGoods(realm, member, goods, subject);
  reply(realm.outbox, ticket, accepted());
}
