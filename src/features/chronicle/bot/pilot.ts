// Now and then an idle bot turns to a neighbour. Its planner knows whether it has news for them.

import { between, pickWeighted } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { DISLIKE } from '../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { feelingFor, isSettled } from '../../../sim/bots/pilot/bot.ts';

const GOSSIPS_EVERY: [number, number] = [ticks(240), ticks(720)];
const TALKING_TILES = 6;

export function lookForListener(bot: Bot): number {
  const { pilot, context, self, settings } = bot;
  if (context.tick < pilot.gossipsAt) return NEVER;
  const pause =
    between(pilot.random, ...GOSSIPS_EVERY) / ((0.5 + pilot.personality.sociability) * (settings.chatter || 1));
  pilot.gossipsAt = context.tick + Math.round(pause);
  if (settings.chatter === 0 || !isSettled(bot) || self.pose === 'sleep' || context.tick < pilot.quietUntil)
    return NEVER;
  const neighbours = context
    .charactersNear(TALKING_TILES)
    .filter(
      ({ id, faction, pose }) =>
        faction === self.faction && pose !== 'sleep' && bot.peer(id) && feelingFor(bot, id) > DISLIKE,
    );
  const partner = pickWeighted(pilot.random, neighbours, ({ id }) => 1 + 4 * feelingFor(bot, id));
  if (partner) bot.tellPlanner({ type: 'gossip', bot: self.id, partner: partner.id });
  return NEVER;
}
