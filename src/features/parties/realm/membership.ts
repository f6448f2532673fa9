// The changes that keep a party and its members' records in step. Callers have checked that they are allowed.

import { notify } from '../../../kernel/hooks.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import type { RealmMessage } from '../../../protocol/messages.ts';
import { ticksOffline } from '../../../sim/realm/presence.ts';
import { nameOf, type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { PARTY_SIZE } from '../protocol.ts';
import type { Party } from '../state.ts';
import { NO_PARTY } from '../state.ts';
import { withdrawInvitations } from './invitations.ts';

/** A leader's return after this long is news to its members. */
const LULL = ticks(10);

export function foundParty(realm: Realm, leader: Member): Party {
  const party = realm.parties.found(leader.summary.id, realm.tick);
  tell(realm, [], { type: 'PARTY_FORMED', actor: leader.summary.name, party: party.id });
  join(realm, party, leader);
  tell(realm, party.members, { type: 'PARTY_LEADER', actor: leader.summary.name, party: party.id });
  return party;
}

export function join(realm: Realm, party: Party, member: Member): void {
  party.members.push(member.summary.id);
  party.kicked = party.kicked.filter((id) => id !== member.summary.id);
  member.party = party.id;
  realm.parties.touch(party.id);
  realm.parties.stir(party);
  tell(realm, party.members, { type: 'PARTY_JOINED', actor: member.summary.name, party: party.id });
  if (party.members.length === PARTY_SIZE + 1) {
    tell(realm, party.members, { type: 'PARTY_RAID', actor: nameOf(realm, party.leader), party: party.id });
  }
}

type Parting = Extract<GameEvent, { type: 'PARTY_LEFT' }>['reason'];

/** The last but one to go disbands the party. A leader is followed by the oldest member who is online. */
export function part(realm: Realm, party: Party, member: Member, reason: Parting): void {
  const { id, name } = member.summary;
  notify(realm.hooks.parting, realm, party, member, reason);
  realm.parties.touch(party.id);
  realm.parties.stir(party);
  tell(realm, party.members, { type: 'PARTY_LEFT', actor: name, party: party.id, reason });
  removeFrom(party.members, id);
  party.matched &&= party.matched.filter((other) => other !== id);
  if (reason === 'kicked') party.kicked.push(id);
  member.party = NO_PARTY;
  const rest = party.members.flatMap((other) => realm.roster.get(other) ?? []);
  const heir = rest.find(({ zone }) => zone !== null) ?? rest[0];
  if (!heir) realm.parties.dissolve(party);
  else if (rest.length === 1) {
    part(realm, party, heir, 'disbanded');
    tell(realm, [], { type: 'PARTY_ENDED', actor: name, party: party.id, reason });
  } else if (party.leader === id) handOver(realm, party, heir);
}

export function handOver(realm: Realm, party: Party, heir: Member): void {
  withdrawInvitations(realm, party.leader, 'sent');
  party.leader = heir.summary.id;
  party.order = 'follow';
  party.open = false;
  notify(realm.hooks.leaderChanged, realm, party, heir);
  party.activeAt = realm.tick;
  party.watchedFrom = realm.tick;
  realm.parties.touch(party.id);
  realm.parties.stir(party);
  tell(realm, party.members, { type: 'PARTY_LEADER', actor: heir.summary.name, party: party.id });
}

/** Call it when a member has changed zone. */
export function noteLeadersArrival(realm: Realm, { party: id, summary }: Member): void {
  const party = realm.parties.get(id);
  if (party?.leader !== summary.id) return;
  if (party.destination === summary.map) delete party.destination;
  // Their run may be over.
  if (party.matched) realm.parties.stir(party);
}

export function noteActivity(realm: Realm, { from, activeAt, afkSince }: RealmMessage & { type: 'activity' }): void {
  const member = realm.roster.get(from);
  if (!member) return;
  const party = realm.parties.get(member.party);
  if (party?.leader === from) {
    if (afkSince !== member.afkSince || activeAt - party.activeAt > LULL) realm.parties.stir(party);
    party.activeAt = Math.max(party.activeAt, activeAt);
  }
  member.afkSince = afkSince;
}

export function restartWatches(realm: Realm): void {
  for (const party of realm.state.parties) {
    party.watchedFrom = realm.tick;
    realm.parties.stir(party);
  }
}

/** Sends each changed party's card to the zones where it has members, and takes it back from the others. */
export function sendCopies(realm: Realm): void {
  for (const party of realm.parties.takeChanged()) {
    const members = party.members.flatMap((id) => realm.roster.get(id) ?? []);
    const zones = [...new Set(members.flatMap(({ zone }) => zone ?? []))];
    const { id, leader, order, orderedAt } = party;
    for (const zone of new Set([...party.copiesIn, ...zones])) {
      const companions = members.map(({ summary, zone }) => {
        return {
          id: summary.id,
          name: summary.name,
          class: summary.class,
          level: summary.level,
          map: summary.map,
          zone,
        };
      });
      const card = zones.includes(zone) ? { id, leader, order, orderedAt, members: companions } : null;
      realm.outbox.messages.push({ type: 'party-card', zone, party: id, card });
    }
    party.copiesIn = zones;
  }
}

export function isLeaderless(realm: Realm, { leader }: Party): boolean {
  return ticksOffline(realm, leader) >= ticks(realm.settings.party.leaderAbsenceSeconds);
}

declare module '../../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    /** It is about to leave the party. */
    parting(realm: Realm, party: Party, member: Member, reason: Parting): void;
  }
}
