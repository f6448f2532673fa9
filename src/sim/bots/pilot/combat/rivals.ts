import { nearest } from '../../../../kernel/geometry.ts';
import { healthShare } from '../../../../rules/condition.ts';
import type { SeenCharacter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';

const LOOKOUT_TILES = 14;
const FAIR_LEVEL_GAP = 5;
/** It leaves the wounded alone, and so those who have just risen. */
const FIT_TO_FIGHT = 0.8;

/** A player of another faction who would make a fair fight, and whom it has not yet let pass. */
export function isFairRival({ context, self, pilot }: Bot, other: SeenCharacter): boolean {
  if (other.faction === self.faction || Math.abs(other.level - self.level) > FAIR_LEVEL_GAP) return false;
  return (
    healthShare(other) >= FIT_TO_FIGHT && !pilot.shunned.includes(other.id) && context.enemy(other.id) !== undefined
  );
}

export function rivalInSight(bot: Bot): SeenCharacter | undefined {
  return nearest(
    bot.self,
    bot.context.charactersNear(LOOKOUT_TILES).filter((other) => isFairRival(bot, other)),
  );
}
