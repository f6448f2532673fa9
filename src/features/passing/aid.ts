// A heal, a blessing or a resurrection for a stranger.
import { chance } from '../../kernel/random.ts';
import { ABOUT_TO_FALL, healthShare } from '../../rules/condition.ts';
import { DISLIKE } from '../../sim/bots/acquaintances.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../sim/bots/pilot/bot.ts';
import { type Aid, isReady } from '../../sim/bots/pilot/combat/playbook.ts';
import { metWithin, noteMeeting } from '../../sim/bots/pilot/social/manners.ts';
import type { SeenCharacter } from '../../sim/zone/views/bot-context.ts';
import type { Passing } from './state.ts';

/** Out of a fight, it heals someone who is below this share of health. */
const HURT = 0.5;
const BLESSING_ODDS = 0.3;
const SAME_STRANGER_SECONDS = { heal: 60, blessing: 1800 };
/** It keeps this much for itself. */
const SPARE_MANA = 30;

/** In a fight it steps in only to save a life, as healing draws monsters away from whoever is fighting them. */
function needOf(bot: Bot, other: SeenCharacter): keyof Aid | undefined {
  const { context, pilot } = bot;
  if (other.life !== 'alive') return other.life === 'dead' ? 'revive' : undefined;
  const isFighting = context.tick < other.fightingUntil;
  if (healthShare(other) < (isFighting ? ABOUT_TO_FALL : HURT))
    return metWithin(bot, other.id, 'heal', isFighting ? 0 : SAME_STRANGER_SECONDS.heal) ? undefined : 'heal';
  if (isFighting || bot.peer(other.id) || metWithin(bot, other.id, 'blessing', SAME_STRANGER_SECONDS.blessing))
    return undefined;
  noteMeeting(bot, { id: other.id, kind: 'blessing', began: context.tick, gestured: context.tick });
  return chance(pilot.random, 2 * BLESSING_ODDS * pilot.personality.sociability) ? 'blessing' : undefined;
}

export function aidFor(bot: Bot, spells: Aid, near: readonly SeenCharacter[]): Omit<Passing, 'until'> | undefined {
  const { context, self } = bot;
  for (const other of near) {
    // Most are healthy bots, which get nothing.
    if (other.life === 'alive' && healthShare(other) >= HURT && bot.peer(other.id)) continue;
    const isStranger = other.faction === self.faction && !context.companion(other.id) && !other.ride && !other.flying;
    if (!isStranger || context.isSparring(other) || feelingFor(bot, other.id) <= DISLIKE) continue;
    const need = needOf(bot, other);
    const spell = need && spells[need];
    if (
      !spell ||
      !isReady(bot, spell) ||
      self.mana - spell.mana < SPARE_MANA ||
      near.some(({ task }) => task?.target === other.id)
    )
      continue;
    if (need === 'heal') noteMeeting(bot, { id: other.id, kind: need, began: context.tick, gestured: context.tick });
    const reason = { heal: 'is hurt', blessing: 'is passing by', revive: 'lies dead' }[need];
    return { target: other.id, ability: spell.id, reason: `${other.name} ${reason}`, tie: null };
  }
  return undefined;
}
