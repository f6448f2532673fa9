import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { homesIn, isLost, mendBlocks } from '../../sim/engine/reconcile/plans.ts';
import { dropRoute } from '../travel/index.ts';

export function reconcileOutings(reconciliation: Reconciliation): void {
  const {
    content,
    snapshot: { planner },
    changes,
  } = reconciliation;
  const homeOf = homesIn(reconciliation);
  for (const bot of planner.bots) {
    mendBlocks(reconciliation, planner.bookings.byBot[bot.id] ?? [], homeOf(bot.id));
    dropRoute(reconciliation, bot);
    if (!isLost(content, bot.outing)) continue;
    bot.outing = null;
    changes.note('Outings called off');
  }
}
