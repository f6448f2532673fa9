import { removeFrom } from '../../kernel/sorted.ts';
import { NO_GUILD } from '../../features/guilds/protocol.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { recordBelongings, recordGoods } from '../../rules/ledger.ts';
import { dequeue } from '../../features/instances/browser/queue.ts';
import { part } from '../../features/parties/realm/membership.ts';
import type { Realm } from './realm.ts';
import { publish } from '../../features/siege/realm/status.ts';
import type { Member } from './state.ts';

/** Takes an offline character off the roster, and out of every list that names it. Its id is never used again. */
export function deleteCharacter(realm: Realm, member: Member): Refusal | null {
  const { state } = realm;
  const { id } = member.summary;
  if (!member.stored) return 'online';
  if (member.guild !== NO_GUILD) return 'in-guild';
  for (const entry of state.queue.filter(({ leader }) => leader === id)) dequeue(realm, entry, 'dropped');
  const party = realm.parties.get(member.party);
  if (party) part(realm, party, member, 'left');
  for (const { friends, ignored } of state.members) for (const list of [friends, ignored]) removeFrom(list, id);
  for (const { locked } of state.copies) removeFrom(locked, id);
  for (const offer of state.guildInvitations.filter(({ to }) => to === id)) removeFrom(state.guildInvitations, offer);
  for (const parcel of state.undelivered.filter(({ to }) => to === id)) {
    recordGoods(state.ledger, parcel.goods, -1);
    removeFrom(state.undelivered, parcel);
  }
  if (state.siege.volunteers[id]) {
    delete state.siege.volunteers[id];
    publish(realm);
  }
  recordBelongings(state.ledger, member.stored, -1);
  realm.roster.remove(member);
  return null;
}
