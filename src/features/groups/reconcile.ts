import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { isLost } from '../../sim/engine/reconcile/plans.ts';
import { dropRoute } from '../travel/index.ts';

export function reconcileOutings(reconciliation: Reconciliation): void {
  const {
    content,
    snapshot: { planner },
    changes,
  } = reconciliation;
  for (const bot of planner.bots) {
    dropRoute(reconciliation, bot);
    if (!isLost(content, bot.outing)) continue;
    bot.outing = null;
    changes.note('Outings called off');
  }
}
