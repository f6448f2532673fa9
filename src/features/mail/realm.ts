import type { Goods } from '../../protocol/goods.ts';
import { reply } from '../../protocol/messages.ts';
import { accepted, type Refusal, refused } from '../../protocol/refusals.ts';
import { BAG_SLOTS } from '../../rules/bag.ts';
import { isNothing, shift, zenAlone } from '../../rules/goods.ts';
import { recordGoods } from '../../rules/ledger.ts';
import { plainText } from '../../rules/speech.ts';
import { type Realm, tell } from '../../sim/realm/realm.ts';
import type { OfflineHandlers, RealmHandlers, RequestRule } from '../../sim/realm/rules.ts';
import type { Member } from '../../sim/realm/state.ts';
import { isIgnoring } from '../friends/index.ts';
import { announceMail, deliver, postGoods, RETURNED } from './delivery.ts';
import { LETTERS_PER_SENDER, MAILBOX_LETTERS } from './protocol.ts';
import type { Letter } from './state.ts';

function refusalForLetter(sender: Member, recipient: Member): Refusal | null {
  if (recipient === sender) return 'own-mailbox';
  if (isIgnoring(recipient, sender)) return 'ignored';
  const letters = recipient.mailbox.filter((letter) => letter.sender);
  const own = letters.filter((letter) => letter.sender?.id === sender.summary.id);
  return letters.length >= MAILBOX_LETTERS || own.length >= LETTERS_PER_SENDER ? 'mailbox-full' : null;
}

export const acceptLetter: RequestRule<'mail-send'> = (realm, actor, command, request) => {
  const recipient = realm.roster.named(command.name);
  if (!recipient) return 'unknown-character';
  return (
    refusalForLetter(actor, recipient) ??
    (() => {
      const [{ id, name }, goods] = [actor.summary, request.goods ?? zenAlone(0)];
      recipient.mailbox.push({
        id: realm.state.nextLetter++,
        sentAt: realm.clock,
        sender: { id, name, account: actor.account },
        subject: null,
        text: plainText(command.text),
        goods: structuredClone(goods),
      });
      announceMail(realm, recipient, name);
      tell(realm, [id], { type: 'MAIL_SENT', actor: name, target: recipient.summary.name, ...goods });
    })
  );
};

/** Takes the Zen out of the letters, and the items for which a bag with these kinds has room. */
function takeWhatFits(letters: readonly Letter[], carried: readonly string[]): Goods {
  const [taken, kinds] = [zenAlone(0), new Set(carried)];
  for (const { goods } of letters) {
    const fitting = zenAlone(goods.zen);
    for (const { item, count } of goods.items) {
      if (!kinds.has(item) && kinds.size >= BAG_SLOTS) continue;
      kinds.add(item);
      fitting.items.push({ item, count });
    }
    shift(goods, goods.items, fitting, -1);
    shift(taken, taken.items, fitting, 1);
  }
  return taken;
}

export const REALM_MESSAGES: RealmHandlers = {
  post(realm, { to, goods, subject }) {
    const member = realm.roster.get(to);
    if (member) postGoods(realm, member, goods, subject);
    else recordGoods(realm.state.ledger, goods, -1, 'deleted-characters');
  },
  'mail-collection'(realm, { from, letter, carried, ticket }) {
    const member = realm.roster.get(from);
    const letters = member?.mailbox.filter(({ id }) => id === (letter ?? id)) ?? [];
    const taken = takeWhatFits(letters, carried);
    const emptied = letters.filter(({ goods }) => isNothing(goods));
    if (!member || (isNothing(taken) && emptied.length === 0)) {
      reply(realm.outbox, ticket, refused(letters.length > 0 ? 'bags-full' : 'no-mail'));
      return;
    }
    member.mailbox = member.mailbox.filter((each) => !emptied.includes(each));
    for (const { sender, text } of emptied)
      if (sender && text)
        tell(realm, [from], { type: 'MAIL_READ', actor: member.summary.name, sender: sender.name, text });
    deliver(realm, member, taken, RETURNED, ticket);
  },
};

export const OFFLINE_MESSAGES: OfflineHandlers = {
  delivery(realm, member, { goods, subject, ticket }) {
    postGoods(realm, member, goods, subject);
    reply(realm.outbox, ticket, accepted());
  },
};

/** What others have sent to a deleted character goes back to them. */
export function closeMailbox(realm: Realm, member: Member): void {
  for (const { sender, goods } of member.mailbox.splice(0)) {
    const owner = sender && realm.roster.get(sender.id);
    if (!owner) recordGoods(realm.state.ledger, goods, -1, 'deleted-characters');
    else if (!isNothing(goods)) postGoods(realm, owner, goods, RETURNED);
  }
}
