// What a master does for its side, and how a bot obeys a commander.
import { within } from '../../../kernel/geometry.ts';
import { nearestTile } from '../../../nav/grid.ts';
import { countIn } from '../../../rules/bag.ts';
import { canGetTo } from '../../../sim/bots/pilot/errands/walking.ts';
import { line, speak } from '../../../sim/bots/pilot/social/speech.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import { aimAt } from '../../../sim/zone/movement/walking.ts';
import type { BattleOrder } from '../protocol.ts';
import { isCommander } from '../rules/sides.ts';
import { type Soldier, stationNear } from './field.ts';
import { engage, hold, marchTo, standGround } from './melee.ts';

const ORDER_TILES = 10;

function sayOnce(soldier: Soldier, words: Line, occasion: string): void {
  if (soldier.pilot.calledOut === occasion) return;
  soldier.pilot.calledOut = occasion;
  if (soldier.settings.chatter > 0) speak(soldier, { ...words, channel: 'side' });
}

/** A commander tells its side when the job changes. */
export function callOut(soldier: Soldier, words: Line): void {
  if (isCommander(soldier.self)) sayOnce(soldier, words, `${words.key} ${words.values.place}`);
}

export function plantLifeStone({ context, self, siege }: Soldier): void {
  if (countIn(self.bag, siege.lifeStone.item) > 0) context.send({ type: 'use', item: siege.lifeStone.item });
}

/** Null if the place cannot be reached yet: the usual job then leads there. */
export function obey(soldier: Soldier, order: Readonly<BattleOrder>): number | null {
  const { context, self, castle, side, file } = soldier;
  const place = nearestTile(context.map, order, (x, y) => context.navigator.connected(self, { x, y }), 2) ?? order;
  if (!canGetTo(soldier, place)) return null;
  if (file === 1)
    sayOnce(soldier, line('answer.siege.obey', { name: order.by }), `${order.order} ${order.x} ${order.y}`);
  if (order.order === 'wait') return marchTo(soldier, stationNear(soldier, place, 2), 1) ?? standGround(soldier);
  if (order.order === 'defend' || !within(self, place, ORDER_TILES)) return hold(soldier, place, ORDER_TILES);
  const structure = castle.structures.find(
    (other) => other.side !== side && other.life === 'alive' && within(aimAt(place, other), place, ORDER_TILES / 2),
  );
  const rival = context.charactersNear(ORDER_TILES, place).find(({ id }) => context.enemy(id));
  return (
    engage(soldier, structure && context.enemy(structure.id)) ??
    engage(soldier, rival) ??
    hold(soldier, place, ORDER_TILES)
  );
}
