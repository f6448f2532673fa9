// Keeping the zones' copies of the siege in step, and the changes of owner and side.
import { isInstance } from '../../../content/world-map.ts';
import type { Ticket } from '../../../protocol/messages.ts';
import { recordZen } from '../../../rules/ledger.ts';
import { proclaim, type Realm } from '../../../sim/realm/realm.ts';
import type { Member, RealmState } from '../../../sim/realm/state.ts';
import type { Guild } from '../../guilds/index.ts';
import { allianceOf, badgeOf, guildById } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import type { SiegeStatus } from '../protocol/castle.ts';
import type { Side } from '../protocol/sides.ts';
import { sideIn } from '../rules/sides.ts';

export function siegeStatusOf(state: RealmState): SiegeStatus {
  const { state: stage, owner, sides, volunteers, captures, taxes, huntOpen } = state.siege;
  const ownersAlliance = guildById(state, owner)?.alliance ?? NO_GUILD;
  return structuredClone({ state: stage, owner, ownersAlliance, sides, volunteers, captures, taxes, huntOpen });
}

/** The castle's zone answers the ticket, once it has done what follows from the siege status. */
export function publish(
  { content, state, outbox }: Pick<Realm, 'content' | 'state' | 'outbox'>,
  ticket: Ticket = null,
): void {
  state.siege.revision++;
  if (!content.siege) return;
  for (const map of content.maps.values()) {
    if (isInstance(map)) continue;
    const isCastle = map.id === content.siege.map;
    outbox.messages.push({
      type: 'siege-status',
      zone: map.id,
      siegeStatus: siegeStatusOf(state),
      ticket: isCastle ? ticket : null,
    });
  }
  for (const zone of state.annexes)
    outbox.messages.push({ type: 'siege-status', zone, siegeStatus: siegeStatusOf(state), ticket: null });
}

/** Its allies go with it. */
export function assignSide(realm: Realm, guild: Guild, side: Side | null): void {
  const { sides } = realm.state.siege;
  for (const { id, name } of allianceOf(realm.state, guild)) {
    if (!side) delete sides[id];
    else if (sides[id] !== side) {
      sides[id] = side;
      proclaim(realm, { type: 'SIEGE_SIDE', actor: '', guild: name, side });
    }
  }
}

/** When a guild leaves its alliance, a side stays with whoever has a claim of their own, or else with the alliance. */
export function splitSides({ state: { siege } }: Realm, leaver: Guild, allies: readonly Guild[]): void {
  const hasClaim = ({ id }: Guild): boolean =>
    id === siege.owner || id === siege.capturer || siege.registrations.some(({ guild }) => guild === id);
  if (!hasClaim(leaver)) delete siege.sides[leaver.id];
  else if (!allies.some(hasClaim)) for (const { id } of allies) delete siege.sides[id];
}

/** A new owner starts with no taxes, an empty treasury and a closed hunting ground. */
export function changeOwner({ state }: Realm, owner: number): void {
  const { siege, ledger } = state;
  if (owner === siege.owner) return;
  recordZen(ledger, -siege.treasury, 'lost-treasuries');
  Object.assign(siege, { owner, treasury: 0, huntOpen: false, taxes: { shop: 0, repairs: 0, hunt: 0 } });
}

export function sideOfMember(state: RealmState, member: Pick<Member, 'guild' | 'summary'>): Side | null {
  return sideIn(state.siege, { id: member.summary.id, badge: badgeOf(state, member) });
}
