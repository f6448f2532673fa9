import { type RealmMessage, reply } from '../protocol/messages.ts';
import { accepted, refused } from '../protocol/refusals.ts';
import { wordsOf } from '../rules/speech.ts';
import { noteReadiness } from './browser/offers.ts';
import { askToEnter } from './instances/admission.ts';
import { noteBossSlain } from './instances/copies.ts';
import { noteActivity } from './party/membership.ts';
import { decide } from './party/requests.ts';
import { takeBack } from './presence.ts';
import type { Realm } from './realm.ts';

export function receive(realm: Realm, message: RealmMessage): void {
  if (message.type === 'departed') takeBack(realm, message.character, message.ticket);
  else if (message.type === 'whisper') whisper(realm, message);
  else if (message.type === 'party') reply(realm.outbox, message.ticket, decide(realm, message));
  else if (message.type === 'enter') askToEnter(realm, message);
  else if (message.type === 'boss-slain') noteBossSlain(realm, message);
  else if (message.type === 'readiness') noteReadiness(realm, message);
  else if (message.type === 'activity') noteActivity(realm, message);
  else {
    const member = realm.roster.get(message.summary.id);
    if (!member) return;
    member.summary = message.summary;
    realm.parties.touch(member.party);
  }
}

function whisper(realm: Realm, { from, to, say, ticket }: Extract<RealmMessage, { type: 'whisper' }>): void {
  const sender = realm.roster.get(from)?.summary;
  const listener = realm.roster.named(to);
  if (!sender || !listener?.zone) {
    reply(realm.outbox, ticket, refused(listener ? 'offline' : 'unknown-character'));
    return;
  }
  const { id, name } = listener.summary;
  const words = wordsOf(realm.content.lines, realm.settings.language, say);
  realm.outbox.announcements.push({
    event: { type: 'CHAT', actor: sender.name, channel: 'whisper', target: name, ...words },
    audience: { kind: 'characters', ids: [from, id] },
  });
  realm.outbox.messages.push({
    type: 'whispered',
    who: id,
    by: from,
    name: sender.name,
    stock: !!words.line,
    ticket: null,
  });
  reply(realm.outbox, ticket, accepted());
}
