// Asking for a place in someone's party.
import { NEVER, ticks } from '../../../kernel/time.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { type Realm, type RealmCheckResult, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import { invitationTo, seatsTaken } from './invitations.ts';
import { leaderOf } from './lookup.ts';

/** Whoever has called for members may be asked for this long, even if their party is not open. */
const CALL_STANDS = ticks(30 * 60);

function takesRequests(realm: Realm, { party: id, calledAt = NEVER }: Member): boolean {
  const party = realm.parties.get(id);
  return !party || party.open || (calledAt !== NEVER && realm.tick < calledAt + CALL_STANDS);
}

/** The request goes to the leader, who alone can invite. */
export function askToJoin(realm: Realm, actor: Member, { name }: Pick<CommandOf<'join'>, 'name'>): RealmCheckResult {
  const host = realm.roster.named(name);
  if (!host) return 'unknown-character';
  const leader = leaderOf(realm, host);
  if (host === actor) return 'yourself';
  if (seatsTaken(realm, actor) > 1) return 'in-party';
  if (invitationTo(realm, actor.summary.id)) return 'invitation-pending';
  if (leader.zone === null) return 'offline';
  if (isIgnoring(host, actor) || isIgnoring(leader, actor)) return 'ignored';
  if (host.summary.faction !== actor.summary.faction) return 'other-faction';
  if (!takesRequests(realm, host)) return 'party-closed';
  return () => {
    const [asker, asked] = [actor.summary, leader.summary];
    realm.parties.request({ leader: asked.id, from: asker.id });
    tell(realm, [asker.id, asked.id], { type: 'JOIN_REQUESTED', actor: asker.name, target: asked.name });
  };
}
