import { notify, runJobs } from '../../kernel/hooks.ts';
import { ticks } from '../../kernel/time.ts';
import { retryParcels } from './parcels.ts';
import type { Realm } from './realm.ts';

const PARCELS_EVERY = ticks(30);

/** What the realm does by itself in each tick, when all mail and inputs are in. */
export function runRealmJobs(realm: Realm): void {
  if (realm.tick % PARCELS_EVERY === 0) retryParcels(realm);
  runJobs(realm.rules.jobs, realm, realm.tick);
  notify(realm.hooks.settled, realm);
}
