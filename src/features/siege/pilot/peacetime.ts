// The `siege` intent outside a battle: keeping the castle up, mustering, or looking on.

import { centreOf, nearest, nearestIn, type Point, within } from '../../../kernel/geometry.ts';
import { chance } from '../../../kernel/random.ts';
import { nearestTile } from '../../../nav/grid.ts';
import type { Command } from '../../../protocol/commands.ts';
import { BAG_SLOTS, countIn } from '../../../rules/bag.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { type Activity, glance, idle, vendorsOf, visit } from '../../../sim/bots/pilot/errands/building.ts';
import {
  assume,
  attempt,
  errand,
  face,
  gesture,
  pause,
  perform,
  say,
  walkTo,
} from '../../../sim/bots/pilot/errands/steps.ts';
import { canGetTo } from '../../../sim/bots/pilot/errands/walking.ts';
import { worthVisiting } from '../../../sim/bots/pilot/goods/belongings.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand, Step } from '../../../sim/bots/pilot/state.ts';
import { SQUAD_SIZE } from '../army/squads.ts';
import { SIDES } from '../protocol/sides.ts';
import { isWartime } from '../rules/sides.ts';
import type { Price } from '../rules/works.ts';
import { nextWork } from '../rules/works-plan.ts';
import { type CastleContext, castleSeenBy } from '../zone/castle-context.ts';
import { command } from './commander.ts';
import type { Soldier } from './field.ts';
import { fittingsOf, soldierOf } from './field.ts';
import { forwardOf, stationAt, stationNear } from './formation.ts';
import type { Duty } from './state.ts';

const SHOPS_WITHIN = 70;
const DOINGS = { 'castle-buy': 'rebuilding', 'castle-repair': 'repairing', 'castle-upgrade': 'strengthening' };

/** Draws what its own purse lacks from the guild bank, and pays on the spot. */
function keepUp(bot: Bot, castle: CastleContext, funds: Price, fallen: Duty['fallen']): Errand | null {
  const { self } = bot;
  const { siege: rules, records, structures } = castle;
  const jewels = countIn(self.bag, rules.jewel);
  const work = nextWork(rules, records, { zen: funds.zen + self.zen, jewels: funds.jewels + jewels }, fallen);
  if (!work) return null;
  const { commission, price } = work;
  const lever =
    commission.kind === 'gate'
      ? fittingsOf(bot, 'lever').find(({ number }) => number === commission.number)
      : undefined;
  const runtime =
    lever ?? structures.find(({ structure, number }) => structure === commission.kind && number === commission.number);
  const lacking = price.jewels > jewels ? [{ item: rules.jewel, count: price.jewels - jewels }] : [];
  const draw: Command = { type: 'guild-withdraw', zen: Math.max(0, price.zen - self.zen), items: lacking };
  // A new gate comes closed.
  const opens = lever && commission.type === 'castle-buy' && !isWartime(castle.state);
  return errand(
    `${DOINGS[commission.type]} ${commission.kind} ${commission.number}`,
    ...(runtime && canGetTo(bot, runtime) ? [walkTo(runtime, 2)] : []),
    attempt(draw),
    pause(bot, 1, 2),
    perform(commission),
    say(line('siege.upkeep'), 0.3),
    pause(bot, 3, 5),
    ...(opens ? [attempt({ type: 'lever' })] : []),
  );
}

function shop(soldier: Soldier): Errand | null {
  const { context, self, siege: rules } = soldier;
  const stone = context.content.items.get(rules.lifeStone.item);
  const vendors = vendorsOf(soldier).filter(
    (vendor) => context.navigator.connected(self, vendor) && within(self, vendor, SHOPS_WITHIN),
  );
  const wantsStone =
    stone &&
    self.badge?.rank === 'master' &&
    countIn(self.bag, stone.id) === 0 &&
    self.bag.length < BAG_SLOTS &&
    2 * stone.price <= self.zen;
  const seller =
    wantsStone &&
    nearest(
      self,
      vendors.filter(({ npc }) => npc.vendor?.sells.includes(stone.id)),
    );
  if (seller)
    return errand(
      'buying a life stone',
      walkTo(seller, 2),
      perform({ type: 'buy', vendor: seller.id, item: stone.id, count: 1 }),
    );
  const vendor = nearest(self, worthVisiting(soldier, vendors));
  return vendor ? errand(`stocking up at the ${vendor.npc.name}`, ...visit(soldier, vendor)) : null;
}

/** Defenders wait at their squad's place, and attackers in ranks at the edge of the camp. */
function musterPoint(soldier: Soldier): Point {
  const { context, siege, side, army, squad, seat } = soldier;
  if (side === 'Defense') return stationAt(soldier, squad.job);
  const edge = nearestIn(siege.camp, squad.job);
  const column = SIDES.indexOf(side) - 2;
  const rank = nearestIn(siege.camp, {
    x: edge.x + 2 * seat - SQUAD_SIZE + 1 + column * (2 * SQUAD_SIZE + 1),
    y: edge.y - 2 * (army.squads.indexOf(squad) % 12),
  });
  return nearestTile(context.map, rank) ?? rank;
}

function muster(soldier: Soldier): Errand {
  const [at, { x, y }] = [musterPoint(soldier), forwardOf(soldier)];
  const facing = { x: at.x + x, y: at.y + y };
  const flourish: Step[] = chance(soldier.pilot.random, 0.05) ? [gesture('salute')] : [];
  return errand(
    'mustering for the battle',
    ...(canGetTo(soldier, at) ? [walkTo(at)] : []),
    assume('stand'),
    face(facing),
    ...flourish,
    say(line('siege.muster'), 0.03),
    pause(soldier, 15, 30),
  );
}

export const awaitBattle: Activity = (bot) => {
  const { context, pilot } = bot;
  const castle = castleSeenBy(context);
  if (!castle) return idle(bot);
  const funds = castle.state === 'Start' ? null : pilot.orders.duty?.funds;
  const soldier = soldierOf(bot);
  if (soldier) command(soldier);
  const work = funds && keepUp(bot, castle, funds, pilot.orders.duty?.fallen ?? []);
  if (work) return work;
  if (soldier) return shop(soldier) ?? muster(soldier);
  const at = stationNear(bot, centreOf(castle.siege.camp), 8);
  const walk = !funds && canGetTo(bot, at) ? [walkTo(at)] : [];
  return errand('waiting by the castle', ...walk, glance(bot), pause(bot, 4, 10));
};
