import { NO_GUILD } from '../../features/guilds/protocol.ts';
import { type RealmMessage, reply } from '../../protocol/messages.ts';
import { accepted, refused } from '../../protocol/refusals.ts';
import { recordGoods } from '../../rules/ledger.ts';
import { wordsOf } from '../../rules/speech.ts';
import { noteReadiness } from '../../features/instances/browser/offers.ts';
import { decideForGuild } from '../../features/guilds/realm/requests.ts';
import { askToEnter } from '../../features/instances/realm/admission.ts';
import { noteBossSlain } from '../../features/instances/realm/copies.ts';
import { noteActivity } from '../../features/parties/realm/membership.ts';
import { decide } from '../../features/parties/realm/requests.ts';
import { takeBack } from './presence.ts';
import type { Realm } from './realm.ts';
import { decideForSiege } from '../../features/siege/realm/requests.ts';
import { noteCapture, rewardVeterans } from '../../features/siege/realm/states.ts';

type MessageOf<T extends RealmMessage['type']> = Extract<RealmMessage, { type: T }>;

const READERS: { [T in RealmMessage['type']]: (realm: Realm, message: MessageOf<T>) => void } = {
  departed: (realm, { character, ticket }) => takeBack(realm, character, ticket),
  whisper,
  party: (realm, message) => reply(realm.outbox, message.ticket, decide(realm, message)),
  enter: askToEnter,
  'boss-slain': noteBossSlain,
  readiness: noteReadiness,
  activity: noteActivity,
  called(realm, { from }) {
    const member = realm.roster.get(from);
    if (member) member.calledAt = realm.tick;
  },
  summary(realm, { summary }) {
    const member = realm.roster.get(summary.id);
    if (!member) return;
    member.summary = summary;
    realm.parties.touch(member.party);
  },
  guild: decideForGuild,
  siege: decideForSiege,
  undelivered: ({ state }, { to, goods }) => state.undelivered.push({ to, goods }),
  tax({ state }, { goods }) {
    // The castle may have lost its owner while the tax was on its way.
    if (state.siege.owner === NO_GUILD) recordGoods(state.ledger, goods, -1);
    else state.siege.treasury += goods.zen;
  },
  captured: noteCapture,
  'castle-records'({ state }, { works }) {
    state.siege.works = works;
  },
  veterans: (realm, { ids }) => rewardVeterans(realm, ids),
};

function read<T extends RealmMessage['type']>(realm: Realm, type: T, message: MessageOf<T>): void {
  READERS[type](realm, message);
}

export function receive(realm: Realm, message: RealmMessage): void {
  read(realm, message.type, message);
}

function whisper(realm: Realm, { from, to, say, ticket }: MessageOf<'whisper'>): void {
  const sender = realm.roster.get(from)?.summary;
  const listener = realm.roster.named(to);
  if (!sender || !listener?.zone) {
    reply(realm.outbox, ticket, refused(listener ? 'offline' : 'unknown-character'));
    return;
  }
  if (listener.ignored.includes(from)) {
    reply(realm.outbox, ticket, refused('ignored'));
    return;
  }
  const { id, name } = listener.summary;
  const words = wordsOf(realm.content, realm.settings.language, say);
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
