import type { Content } from '../../content/content.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import { isLost, pilotsIn } from '../../sim/engine/reconcile/plans.ts';
import type { Route } from './bot/state.ts';
import { newTrip } from './bot/state.ts';

function isBroken(content: Content, route: Route | null): boolean {
  return route !== null && (isLost(content, route) || route.legs.some(({ link }) => !content.links.has(link)));
}

export function dropRoute(
  { content, changes }: Pick<Reconciliation, 'content' | 'changes'>,
  holder: { route: Route | null },
): void {
  if (!isBroken(content, holder.route)) return;
  holder.route = null;
  changes.note("Bots' orders and routes dropped");
}

export function dropBrokenRoutes(reconciliation: Reconciliation): void {
  const { content, snapshot } = reconciliation;
  const holders = [
    ...snapshot.planner.bots.flatMap(({ own, orders }) => [own ?? [], orders ?? []].flat()),
    ...pilotsIn(snapshot).flatMap(({ orders, trip }) => [orders, trip]),
    ...snapshot.mail.flatMap((message) => (message.type === 'assign' ? message.orders : [])),
  ];
  for (const holder of holders) dropRoute(reconciliation, holder);
  snapshot.mail = snapshot.mail.filter((message) => message.type !== 'route' || !isBroken(content, message.route));
}

export function restartTrips({ snapshot }: Reconciliation): void {
  for (const pilot of pilotsIn(snapshot)) pilot.trip = newTrip('', snapshot.tick);
}
