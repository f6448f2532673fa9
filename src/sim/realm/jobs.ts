import { ticks } from '../../kernel/time.ts';
import { reuniteParties } from './annexes.ts';
import { runBrowser } from '../../features/instances/browser/matching.ts';
import { callRolls } from '../../features/instances/browser/offers.ts';
import { expireGuildInvitations } from '../../features/guilds/realm/requests.ts';
import { releaseCopies } from '../../features/instances/realm/copies.ts';
import { expelIntruders } from '../../features/instances/realm/intruders.ts';
import { retryParcels } from './parcels.ts';
import { expireInvitations } from '../../features/parties/realm/invitations.ts';
import { sendCopies } from '../../features/parties/realm/membership.ts';
import type { Realm } from './realm.ts';
import { keepCalendar } from '../../features/siege/realm/calendar.ts';

const ROUNDS_EVERY = ticks(1);
const PARCELS_EVERY = ticks(30);

/** What the realm does by itself in each tick, when all mail and inputs are in. */
export function runRealmJobs(realm: Realm): void {
  expireInvitations(realm);
  expireGuildInvitations(realm);
  if (realm.content.siege) keepCalendar(realm, realm.content.siege);
  if (realm.tick % PARCELS_EVERY === 0) retryParcels(realm);
  if (realm.state.offers.length > 0) callRolls(realm);
  if (realm.tick % ROUNDS_EVERY === 0) {
    runBrowser(realm);
    expelIntruders(realm);
    releaseCopies(realm);
    reuniteParties(realm);
  }
  sendCopies(realm);
}
