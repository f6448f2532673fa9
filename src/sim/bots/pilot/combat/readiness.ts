import { healthShare } from '../../../../rules/condition.ts';
import { MAX_MANA } from '../../../../rules/gear.ts';
import type { SeenCharacter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';
import { roleOf } from './roles.ts';

/** The shares that a member wants to have before the next pull. */
export const FIT = { health: 0.75, mana: 0.4, healersMana: 0.7 };

export function manaWanted(bot: Bot, member: SeenCharacter): number {
  return roleOf(bot, member) === 'healer' ? FIT.healersMana : FIT.mana;
}

export function needsRest(bot: Bot, member: SeenCharacter): boolean {
  return healthShare(member) < FIT.health || member.mana / MAX_MANA < manaWanted(bot, member);
}
