// Bots that meant to go to a place that is gone rest at home instead.
import { type Goal, type Orders, plainOrders, type Route } from '../../bots/orders.ts';
import { clearMind, newTrip, type Pilot } from '../../bots/pilot/state.ts';
import type { Block } from '../../bots/planner/day-plan.ts';
import type { BotRecord } from '../../bots/planner/state.ts';
import { type Content, entryOf, findPlace } from '../../../content/content.ts';
import type { Snapshot } from '../stored/snapshot.ts';
import type { Reconciliation } from './changes.ts';

function isLost({ maps }: Content, goal: Pick<Goal, 'place'> | null): boolean {
  return goal !== null && !findPlace(maps, goal.place);
}

function isBroken(content: Content, route: Route | null): boolean {
  return route !== null && (isLost(content, route) || route.legs.some(({ link }) => !content.links.has(link)));
}

function pilotsIn({ zones, mail }: Snapshot): Pilot[] {
  const travelling = mail.flatMap((message) => (message.type === 'arrive' && message.pilot) || []);
  return [...zones.flatMap(({ pilots }) => pilots), ...travelling];
}

function mendOrders({ content, changes }: Reconciliation, orders: Orders, home: Goal): void {
  if (isLost(content, orders) || isLost(content, orders.next)) {
    Object.assign(orders, plainOrders(home, 'plan', 'the place of its orders is gone', orders.until, null));
    changes.note("Bots' orders and routes dropped");
  } else dropRoute({ content, changes }, orders);
}

function dropRoute({ content, changes }: Pick<Reconciliation, 'content' | 'changes'>, holder: { route: Route | null }): void {
  if (!isBroken(content, holder.route)) return;
  holder.route = null;
  changes.note("Bots' orders and routes dropped");
}

/** An hour that prepares a lost one goes with it. */
function mendBlocks({ content, changes }: Reconciliation, blocks: Block[], home: Goal): void {
  const lost = blocks.filter((block) => isLost(content, block)).map(({ hour }) => hour);
  for (const block of blocks) {
    if (!lost.includes(block.hour) && !(block.intent === 'groupformation' && lost.includes(block.hour + 1))) continue;
    Object.assign(block, home);
    changes.note('Hours of day plans turned to rest');
  }
}

function mendRecord(reconciliation: Reconciliation, bot: BotRecord, home: Goal): void {
  const { content, snapshot, changes } = reconciliation;
  for (const { blocks } of bot.days) mendBlocks(reconciliation, blocks, home);
  mendBlocks(reconciliation, snapshot.planner.bookings.byBot[bot.id] ?? [], home);
  for (const orders of [bot.own, bot.orders]) if (orders) mendOrders(reconciliation, orders, home);
  dropRoute(reconciliation, bot);
  if (isLost(content, bot.manual) || isLost(content, bot.manual?.next ?? null)) {
    bot.manual = null;
    changes.note('Manual intents dropped');
  }
  if (isLost(content, bot.outing)) {
    bot.outing = null;
    changes.note('Outings called off');
  }
}

export function reconcilePlans(reconciliation: Reconciliation): void {
  const { content, snapshot, characters } = reconciliation;
  const capitals = new Map(characters.map(({ id, faction }) => [id, entryOf(content.factions, faction).capital]));
  const homeOf = (id: number): Goal => ({ intent: 'rest', place: capitals.get(id) ?? content.staging.place });
  for (const bot of snapshot.planner.bots) mendRecord(reconciliation, bot, homeOf(bot.id));
  for (const pilot of pilotsIn(snapshot)) {
    mendOrders(reconciliation, pilot.orders, homeOf(pilot.id));
    dropRoute(reconciliation, pilot.trip);
  }
  for (const message of snapshot.mail)
    if (message.type === 'assign') mendOrders(reconciliation, message.orders, homeOf(message.who));
  snapshot.mail = snapshot.mail.filter((message) => message.type !== 'route' || !isBroken(content, message.route));
}

/** An errand may name anything, so after any change all bots think afresh. */
export function rouseBots(snapshot: Snapshot): void {
  for (const bot of snapshot.planner.bots) bot.reviewAt = snapshot.tick + 1;
  for (const pilot of pilotsIn(snapshot)) {
    clearMind(pilot);
    pilot.trip = newTrip('', snapshot.tick);
    pilot.unsorted = true;
    pilot.thinkAt = snapshot.tick + 1;
  }
}
