// In contested land a bot stands by its friends, and goes for its enemies.

import { chance } from '../../kernel/random.ts';
import { healthShare } from '../../rules/condition.ts';
import { acquaintanceIn, FRIENDSHIP } from '../../sim/bots/acquaintances.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { feelingFor, grudgeAgainst, shun } from '../../sim/bots/pilot/bot.ts';
import { isFairRival } from '../../sim/bots/pilot/combat/rivals.ts';
import type { SeenCharacter } from '../../sim/zone/views/bot-context.ts';
import { describeTie } from '../ties/index.ts';
import type { Passing } from './state.ts';

function tieTo({ pilot }: Bot, id: number): Passing['tie'] {
  const known = acquaintanceIn(pilot.memory, id);
  return known ? { name: known.name, deed: known.deed } : null;
}

function defence(bot: Bot, near: readonly SeenCharacter[]): Omit<Passing, 'until'> | undefined {
  for (const friend of near.filter(({ id, attackers }) => attackers.length > 0 && feelingFor(bot, id) >= FRIENDSHIP)) {
    const attacker = near.find(({ id }) => friend.attackers.includes(id) && bot.context.enemy(id));
    const tie = tieTo(bot, friend.id);
    if (attacker && tie)
      return { target: attacker.id, ability: null, reason: `${attacker.name} is attacking ${describeTie(tie)}`, tie };
  }
  return undefined;
}

/** It thinks about each enemy once, and picks only a fair fight. */
function hunt(bot: Bot, near: readonly SeenCharacter[]): Omit<Passing, 'until'> | undefined {
  const { pilot, settings } = bot;
  for (const other of near) {
    if (other.faction === bot.self.faction) continue;
    const tie = grudgeAgainst(bot, other.id) ? tieTo(bot, other.id) : null;
    const foe =
      settings.ties && other.badge && pilot.orders.feuds.includes(other.badge.guild) ? other.badge.name : null;
    if ((!tie && !foe) || !isFairRival(bot, other)) continue;
    shun(bot, other.id);
    const reason = tie ? `it has met ${describeTie(tie)}` : `its guild is in a feud with ${foe}`;
    if (chance(pilot.random, pilot.personality.aggression)) return { target: other.id, ability: null, reason, tie };
  }
  return undefined;
}

export function quarrelFor(bot: Bot, near: readonly SeenCharacter[]): Omit<Passing, 'until'> | undefined {
  return healthShare(bot.self) < bot.settings.recoverBelowHealth ? undefined : (defence(bot, near) ?? hunt(bot, near));
}
