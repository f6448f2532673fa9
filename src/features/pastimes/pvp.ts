import { within } from '../../kernel/geometry.ts';
import { chance } from '../../kernel/random.ts';
import { shun } from '../../sim/bots/pilot/bot.ts';
import { rivalInSight } from '../../sim/bots/pilot/combat/rivals.ts';
import { type Activity, choose, glance, hauntOf, idle, resupply } from '../../sim/bots/pilot/errands/building.ts';
import { errand, fightFor, gesture, patrolTo, pause, say } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';

const LONGEST_CHASE_SECONDS = 30;

export const pvp: Activity = (bot) => {
  const { self, pilot } = bot;
  const rival = rivalInSight(bot);
  if (rival) {
    // Someone who is busy with a monster or a trade is mostly left to it.
    const busy = rival.task !== null || rival.stance !== 'peace' || rival.pose !== 'stand';
    if (chance(pilot.random, pilot.personality.aggression * (busy ? 0.15 : 0.8))) {
      return errand(
        `attacking ${rival.name}`,
        say(line('talk.challenge'), 0.5),
        fightFor(rival.id, LONGEST_CHASE_SECONDS),
      );
    }
    shun(bot, rival.id);
  }
  const post = hauntOf(bot, 0.7, 2.5);
  if (!post) return idle(bot);
  const beat = patrolTo(roomNear(bot, post, post.radius));
  if (!within(self, post, post.radius)) return resupply(bot) ?? errand(`patrolling toward ${post.name}`, beat);
  return choose(
    bot,
    [4, () => errand(`patrolling ${post.name}`, beat, pause(bot, 1, 3))],
    [4, () => errand(`keeping watch at ${post.name}`, glance(bot), say(line('talk.patrol'), 0.03), pause(bot, 3, 6))],
    [0.3, () => errand(`daring the enemy at ${post.name}`, gesture('roar'), pause(bot, 2, 4))],
  );
};
