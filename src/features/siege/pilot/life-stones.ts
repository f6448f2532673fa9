import type { Point } from '../../../kernel/geometry.ts';
import { within } from '../../../kernel/geometry.ts';
import { countIn } from '../../../rules/bag.ts';
import type { SeenFighter } from '../../../sim/zone/views/bot-context.ts';
import type { Side } from '../protocol/sides.ts';
import { isAttack } from '../rules/sides.ts';
import type { Soldier } from './field.ts';
import { isOnThisSide } from './field.ts';

const WORTH_PLACING_WITHIN = 12;

/** Near its squad's place. */
export function placeStoneNear({ context, self, siege }: Soldier, place: Point): void {
  const { item } = siege.lifeStone;
  if (countIn(self.bag, item) > 0 && within(self, place, WORTH_PLACING_WITHIN)) context.send({ type: 'use', item });
}

/** One that it can walk to. An attacker leaves those of other attackers alone, unless they are its enemies. */
export function enemyStoneNear(soldier: Soldier, centre: Point, tiles: number): SeenFighter | undefined {
  const { castle, context, side, army } = soldier;
  const isHostile = (theirs: Side): boolean => isAttack(theirs) !== isAttack(side) || army.enemies.includes(theirs);
  const stone = castle.structures.find(
    (each) =>
      each.structure === 'lifeStone' &&
      isHostile(each.side) &&
      within(each, centre, tiles) &&
      isOnThisSide(soldier, each),
  );
  return stone && context.enemy(stone.id);
}
