import { ticks } from '../kernel/time.ts';
import { reuniteParties } from './annexes.ts';
import { runBrowser } from './browser/matching.ts';
import { callRolls } from './browser/offers.ts';
import { expireGuildInvitations } from './guild/requests.ts';
import { releaseCopies } from './instances/copies.ts';
import { expelIntruders } from './instances/intruders.ts';
import { retryParcels } from './parcels.ts';
import { expireInvitations } from './party/invitations.ts';
import { sendCopies } from './party/membership.ts';
import type { Realm } from './realm.ts';
import { keepCalendar } from './siege/calendar.ts';

const ROUNDS_EVERY = ticks(1);
const PARCELS_EVERY = ticks(30);

/** What the realm does by itself in each tick, when all mail and inputs are in. */
export function keepHouse(realm: Realm): void {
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
