// From a match to a group in its copy.
import { entryOf } from '../../../content/content.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { RealmMessage } from '../../../protocol/messages.ts';
import { zoneOfCopy } from '../../../rules/annexes.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Party } from '../../parties/index.ts';
import { foundParty, groupOf, join, leaderOf, NO_PARTY, part, withdrawInvitations } from '../../parties/index.ts';
import { boundCopy, bringIn } from '../realm/admission.ts';
import type { Offer } from '../state.ts';
import { dequeue, refusalForGroup } from './queue.ts';

/** Someone who was not ready is passed over for this long. */
const PASSED_OVER = ticks(6);
const ROLL_CALL_LASTS = ticks(2);

/** When an offer's time is up, those who queued alone are asked whether they are fit. A party comes as it is. */
export function callRolls(realm: Realm): void {
  for (const offer of [...realm.state.offers]) {
    if (realm.tick >= offer.callsAt + ROLL_CALL_LASTS) removeFrom(realm.state.offers, offer);
    if (realm.tick !== offer.callsAt) continue;
    offer.unanswered = offer.leaders.filter((id) => realm.roster.get(id)?.party === NO_PARTY);
    for (const who of offer.unanswered) realm.outbox.messages.push({ type: 'roll-call', who, ticket: null });
    if (offer.unanswered.length === 0) setOut(realm, offer);
  }
}

export function noteReadiness(realm: Realm, { from, ready }: Extract<RealmMessage, { type: 'readiness' }>): void {
  const { offers, queue } = realm.state;
  const offer = offers.find(({ unanswered }) => unanswered?.includes(from));
  const entry = queue.find(({ leader }) => leader === from);
  if (!ready && entry) {
    if (entry.beside === NOBODY) entry.notBefore = realm.tick + PASSED_OVER;
    else dequeue(realm, entry, 'dropped');
  }
  if (!offer?.unanswered) return;
  removeFrom(offer.unanswered, from);
  if (!ready) removeFrom(realm.state.offers, offer);
  else if (offer.unanswered.length === 0) setOut(realm, offer);
}

function setOut(realm: Realm, offer: Offer): void {
  removeFrom(realm.state.offers, offer);
  const entries = offer.leaders.flatMap((id) => realm.state.queue.find(({ leader }) => leader === id) ?? []);
  const heads = offer.leaders.flatMap((id) => realm.roster.get(id) ?? []);
  const [leader] = heads;
  const [anchor] = entries;
  if (!leader || !anchor || heads.some((head) => !head.zone || leaderOf(realm, head) !== head)) return;
  const map = entryOf(realm.content.maps, anchor.map);
  const group = heads.flatMap((head) => groupOf(realm, head));
  if (refusalForGroup(realm, leader, group, map)) return;
  for (const entry of entries) dequeue(realm, entry, 'matched');
  const spent = boundCopy(realm, leader, map);
  if (spent?.cleared) spent.holder = null;
  const party = unite(realm, leader, group);
  for (const member of group) {
    const copy = boundCopy(realm, member, map);
    if (!member.zone || (copy && member.zone === zoneOfCopy(copy))) continue;
    const refusal = bringIn(realm, member, { map: map.id, x: map.entry.x, y: map.entry.y, by: 'browser' }, null);
    member.delving.carriedAt = refusal ? NEVER : realm.tick;
  }
  if (!party) return;
  party.browserCopy = boundCopy(realm, leader, map)?.id ?? null;
  delete party.destination;
  realm.parties.stir(party);
}

function unite(realm: Realm, leader: Member, group: readonly Member[]): Party | undefined {
  for (const { summary } of group) withdrawInvitations(realm, summary.id, 'all');
  const party = realm.parties.get(leader.party) ?? (group.length > 1 ? foundParty(realm, leader) : undefined);
  for (const member of group) {
    const old = realm.parties.get(member.party);
    if (!party || old === party) continue;
    if (old) part(realm, old, member, 'regrouped');
    join(realm, party, member);
    party.matched = [...(party.matched ?? []), member.summary.id];
  }
  return party;
}
