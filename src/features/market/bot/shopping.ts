// A bot's trips to the market, and the work that it does there.
import { entryOf } from '../../../content/content.ts';
import type { Intent } from '../../../content/schema/bots.ts';
import { nearest } from '../../../kernel/geometry.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { isAtMarket, marketSquaresOf } from '../../../rules/market-square.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { arrive, glance, vendorsOf, visit as visitVendor } from '../../../sim/bots/pilot/errands/building.ts';
import { attempt, errand, pause, perform, say } from '../../../sim/bots/pilot/errands/steps.ts';
import { worthVisiting } from '../../../sim/bots/pilot/goods/belongings.ts';
import type { IntentActivity } from '../../../sim/bots/pilot/rules.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand, Step } from '../../../sim/bots/pilot/state.ts';
import type { Board } from '../protocol.ts';
import { learn, observe } from './beliefs.ts';
import { buyNeeds } from './buying.ts';
import { boundsOf } from './common-knowledge.ts';
import { needsOf } from './needs.ts';
import { chooseBatch, chooseSideline, prospectsOf } from './production.ts';
import { sellSurplus } from './selling.ts';
import { staplesOf } from './staples.ts';
import { venturesOf } from './stock.ts';
import { type Move, Visit } from './visit.ts';
import { makeBatch } from './workshop.ts';

/** The minutes between two trips, for a bot that spends an hour in a city. */
const MINUTES_BETWEEN_TRIPS: Partial<Record<Intent, number>> = {
  economy: 15,
  groupformation: 90,
  social: 75,
  leisure: 75,
  training: 75,
  rest: 120,
};
const SHOPPING = 'shopping at the market';
const CALL_ODDS = 0.1;
const FIRST_TRIP_GROUPS = 61;

function trip(bot: Bot): Errand | null {
  const { context, self, pilot } = bot;
  const square = nearest(self, marketSquaresOf(context.map));
  if (!square || askAny(bot.hooks.holdsFunds, bot)) return null;
  pilot.trader.visitedAt = context.tick;
  pilot.trader.hasWares = false;
  return errand(
    SHOPPING,
    ...arrive(bot, square),
    attempt({ type: 'mail-take', letter: null }),
    pause(bot, 1, 2),
    perform({ type: 'market-look' }),
    glance(bot),
    pause(bot, 2, 5),
  );
}

function goShopping(bot: Bot, minutes: number): Errand | null {
  const { context, pilot } = bot;
  const { trader, orders } = pilot;
  // An operator's order for something else is kept to the letter.
  if (orders.source !== 'plan' && orders.intent !== 'economy') return null;
  const { batch } = trader;
  trader.batch = null;
  const recipe = context.content.recipes.get(batch?.recipe ?? '');
  const job = batch && recipe && orders.intent !== 'groupformation' && makeBatch(bot, recipe, batch.crafts);
  if (job) return job;
  trader.visitedAt ??= context.tick;
  const interval = ticks(60 * minutes);
  const due = trader.visitedAt === NEVER ? firstTripAt(bot, interval) : trader.visitedAt + interval;
  return trader.hasWares || context.tick >= due ? trip(bot) : null;
}

/** A new realm's bots have just placed their orders, so they do not all set out for the market in its first minute. */
function firstTripAt({ self, pilot }: Bot, interval: number): number {
  return pilot.orders.intent === 'economy' ? 0 : (interval * (self.id % FIRST_TRIP_GROUPS)) / FIRST_TRIP_GROUPS;
}

export const SHOPPING_ACTIVITIES: readonly IntentActivity[] = Object.entries(MINUTES_BETWEEN_TRIPS).map(
  ([intent, minutes = 0]) => ({ intent, plan: (bot) => goShopping(bot, minutes) }),
);

/** Its orders that have shrunk or gone were filled, and those that have stood long have failed. */
function reviseBeliefs(visit: Visit): void {
  const { bot, board } = visit;
  const { context, self, pilot } = bot;
  const { supplies, materials } = staplesOf(context.content, self);
  const dealtIn = new Set([
    ...self.bag.flatMap(({ item }) => (boundsOf(context.content, item).isUseful ? item : [])),
    ...board.orders.map(({ item }) => item),
    ...materials,
    ...supplies.map(({ id }) => id),
    ...venturesOf(bot).flatMap(({ needs, makes }) => [...Object.keys(needs), makes]),
  ]);
  for (const item of dealtIn)
    if (!boundsOf(context.content, item).isSoldByVendors) observe(bot, item, visit.listing(item));
  for (const { side, item } of pilot.trader.orders) {
    const order = visit.order(side, item);
    if (!order) learn(bot, item, side, 'filled');
    else if (visit.isStale(order)) learn(bot, item, side, 'failed');
  }
}

function stepsOf(bot: Bot, { command, call }: Move): Step[] {
  if (!call) return [attempt(command), pause(bot, 0.6, 1.5)];
  const values = {
    item: entryOf(bot.context.content.items, call.item).name,
    count: String(call.count),
    price: String(call.price),
  };
  const cry = line(call.side === 'sell' ? 'trade.offer' : 'trade.wanted', values, 'trade');
  return [perform(command), say(cry, CALL_ODDS), pause(bot, 0.6, 1.5)];
}

/** Decides all its business at once, and adds it to the errand that brought it here. */
export function readBoard(bot: Bot, board: Board): void {
  const { context, self, pilot } = bot;
  const { trader } = pilot;
  if (pilot.errand?.doing !== SHOPPING || !isAtMarket(context.map, self)) return;
  const visit = new Visit(bot, board);
  trader.sideline = chooseSideline(visit);
  reviseBeliefs(visit);
  trader.glutted = sellSurplus(visit);
  const needs = needsOf(visit);
  const batch = chooseBatch(visit, (item) => needs.find((need) => need.item === item)?.count ?? 0);
  const recipe = context.content.recipes.get(batch?.recipe ?? '');
  // It does not buy what it is about to make.
  const canMake =
    recipe &&
    Object.keys(recipe.needs).every((id) => boundsOf(context.content, id).isSoldByVendors || visit.owned(id) > 0);
  buyNeeds(visit, canMake ? needs.filter(({ item }) => item !== recipe.makes) : needs);
  trader.batch = batch;
  trader.orders = [...visit.standing, ...visit.placed].map(({ side, item, count, price }) => ({
    side,
    item,
    count,
    price,
  }));
  bot.tellPlanner({ type: 'prospects', bot: self.id, prospects: prospectsOf(visit) });

  const vendor = nearest(self, trader.glutted.length > 0 ? vendorsOf(bot) : worthVisiting(bot, vendorsOf(bot)));
  pilot.unsorted = true;
  pilot.errand.steps.push(
    ...visit.moves.flatMap((move) => stepsOf(bot, move)),
    ...(vendor ? visitVendor(bot, vendor) : []),
  );
}
