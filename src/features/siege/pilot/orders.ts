// How a bot obeys a commander.

import { within } from '../../../kernel/geometry.ts';
import { nearestTile } from '../../../nav/grid.ts';
import { canGetTo } from '../../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import { aimAt } from '../../../sim/zone/movement/walking.ts';
import { membersOf } from '../army/state.ts';
import type { BattleOrder } from '../protocol/army.ts';
import { sayOnce } from './calls.ts';
import type { Soldier } from './field.ts';
import { stationNear } from './formation.ts';
import { engage, hold, marchTo, standGround } from './melee.ts';

const ORDER_TILES = 10;

/** Null if the place cannot be reached yet: the usual job then leads there. */
export function obey(soldier: Soldier, order: Readonly<BattleOrder>): number | null {
  const { context, self, castle, side, army, squad } = soldier;
  const place = nearestTile(context.map, order, (x, y) => context.navigator.connected(self, { x, y }), 2) ?? order;
  if (!canGetTo(soldier, place)) return null;
  const speaker = (squad.order ? squad.members : membersOf(army)).find((id) => !army.commanders.includes(id));
  if (speaker === self.id)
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
