// Bots that meant to go to a place that is gone, or had the intent of a plug-in that is gone, rest at home instead.

import { type Content, entryOf, findPlace, intentsWith } from '../../../content/content.ts';
import { isBuiltInIntent } from '../../../content/schema/bots.ts';
import { type Goal, type Orders, plainOrders } from '../../bots/orders.ts';
import { clearMind, type Pilot } from '../../bots/pilot/state.ts';
import type { Block } from '../../bots/planner/day-plan.ts';
import type { BotRecord } from '../../bots/planner/state.ts';
import type { Snapshot } from '../stored/snapshot.ts';
import type { Reconciliation } from './changes.ts';

export function isLost({ maps, plugins }: Content, goal: (Pick<Goal, 'place'> & Partial<Goal>) | null): boolean {
  if (goal?.intent !== undefined && !isBuiltInIntent(goal.intent) && !intentsWith(plugins).includes(goal.intent))
    return true;
  return goal !== null && !findPlace(maps, goal.place);
}

export function pilotsIn({ zones, mail }: Snapshot): Pilot[] {
  const travelling = mail.flatMap((message) => (message.type === 'arrive' && message.pilot) || []);
  return [...zones.flatMap(({ pilots }) => pilots), ...travelling];
}

function mendOrders({ content, rules, changes }: Reconciliation, orders: Orders, home: Goal): void {
  if (isLost(content, orders) || isLost(content, orders.next)) {
    Object.assign(
      orders,
      plainOrders(rules.planner.state.orders, home, 'plan', 'the place of its orders is gone', orders.until, null),
    );
    changes.note("Bots' orders and routes dropped");
  }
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
  const { content, changes } = reconciliation;
  for (const { blocks } of bot.days) mendBlocks(reconciliation, blocks, home);
  for (const orders of [bot.own, bot.orders]) if (orders) mendOrders(reconciliation, orders, home);
  if (isLost(content, bot.manual) || isLost(content, bot.manual?.next ?? null)) {
    bot.manual = null;
    changes.note('Manual intents dropped');
  }
}

/** Where each bot rests. */
function homesIn({ content, characters }: Reconciliation): (id: number) => Goal {
  const capitals = new Map(characters.map(({ id, faction }) => [id, entryOf(content.factions, faction).capital]));
  return (id) => ({ intent: 'rest', place: capitals.get(id) ?? content.staging.place });
}

export function reconcilePlans(reconciliation: Reconciliation): void {
  const { snapshot } = reconciliation;
  const homeOf = homesIn(reconciliation);
  for (const bot of snapshot.planner.bots) mendRecord(reconciliation, bot, homeOf(bot.id));
  for (const pilot of pilotsIn(snapshot)) mendOrders(reconciliation, pilot.orders, homeOf(pilot.id));
  for (const message of snapshot.mail)
    if (message.type === 'assign') mendOrders(reconciliation, message.orders, homeOf(message.who));
}

/** An errand may name anything, so after any change all bots think afresh. */
export function rouseBots({ snapshot, rules }: Reconciliation): void {
  for (const bot of snapshot.planner.bots) bot.reviewAt = snapshot.tick + 1;
  for (const pilot of pilotsIn(snapshot)) {
    clearMind(pilot, rules.pilot.hooks.mindCleared);
    pilot.unsorted = true;
    pilot.thinkAt = snapshot.tick + 1;
  }
}
