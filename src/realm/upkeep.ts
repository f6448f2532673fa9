import { ticks } from '../kernel/time.ts';
import { runBrowser } from './browser/matching.ts';
import { callRolls } from './browser/offers.ts';
import { releaseCopies } from './instances/copies.ts';
import { expireInvitations } from './party/invitations.ts';
import { sendCopies } from './party/membership.ts';
import type { Realm } from './realm.ts';

const ROUNDS_EVERY = ticks(1);

/** What the realm does by itself in each tick, when all mail and inputs are in. */
export function keepHouse(realm: Realm): void {
  expireInvitations(realm);
  if (realm.state.offers.length > 0) callRolls(realm);
  if (realm.tick % ROUNDS_EVERY === 0) {
    runBrowser(realm);
    releaseCopies(realm);
  }
  sendCopies(realm);
}
