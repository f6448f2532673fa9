import { type RealmMessage, reply } from '../protocol/messages.ts';
import { accepted, refused } from '../protocol/refusals.ts';
import { wordsOf } from '../rules/speech.ts';
import { takeBack } from './presence.ts';
import type { Realm } from './realm.ts';

export function receive(realm: Realm, message: RealmMessage): void {
  if (message.type === 'departed') takeBack(realm, message.character, message.ticket);
  else if (message.type === 'whisper') whisper(realm, message);
  else {
    const member = realm.roster.get(message.summary.id);
    if (member) member.summary = message.summary;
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
