import { remember } from '../../../../kernel/bounded.ts';
import { nearest } from '../../../../kernel/geometry.ts';
import { ask, askAny } from '../../../../kernel/hooks.ts';
import { between } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { NO_GOAL } from '../../../../protocol/bodies.ts';
import { RESURRECT_RANGE } from '../../../../rules/ranges.ts';
import type { Concern } from '../bot.ts';
import { comrades, roleOf } from '../combat/roles.ts';
import { approach } from '../errands/walking.ts';
import { line, remark } from '../social/speech.ts';

/** After dying this often within this time, it leaves its corpse where it lies. */
const DEATHS_TO_GIVE_UP = 3;
const GIVING_UP_WITHIN = ticks(240);
const LIES_FOR = ticks(3);
const WAITS_FOR_HEALER = ticks(90);

export const dead: Concern = {
  id: 'dead',
  doing: 'returning to its corpse',
  excuse: 'answer.dead',
  reason: ({ self }) => (self.life === 'alive' ? null : 'it has died'),
  act(bot) {
    const { context, self, pilot } = bot;
    if (self.life === 'dead') {
      const diedAt = pilot.switches.at(-1)?.tick ?? 0;
      if (context.tick < diedAt + LIES_FOR) return LIES_FOR + between(pilot.random, 0, 20);
      const wait = ask(bot.hooks.lyingDead, bot);
      if (wait !== undefined) return wait;
      const living = comrades(bot).filter(({ life }) => life === 'alive');
      const fightGoesOn = context.isInside && living.some(({ fightingUntil }) => context.tick < fightingUntil);
      if (fightGoesOn) pilot.hopesUntil = context.tick + WAITS_FOR_HEALER / 2;
      const hopeful =
        context.tick < Math.max(diedAt + WAITS_FOR_HEALER, pilot.hopesUntil) && !askAny(bot.hooks.avoidsCorpse, bot);
      if (fightGoesOn || (hopeful && living.some((member) => roleOf(bot, member) === 'healer'))) return ticks(1);
      remember(pilot.deaths, context.tick, DEATHS_TO_GIVE_UP);
      pilot.haunt = null;
      // From the graveyard, any goal is a new one.
      pilot.headway.goal = NO_GOAL;
      context.send({ type: 'release' });
      return between(pilot.random, 10, 25);
    }
    const hopeless =
      pilot.deaths.length === DEATHS_TO_GIVE_UP && context.tick - (pilot.deaths[0] ?? 0) < GIVING_UP_WITHIN;
    if ((hopeless || askAny(bot.hooks.avoidsCorpse, bot)) && !context.send({ type: 'resurrect', at: 'graveyard' })) {
      pilot.deaths = [];
      return ticks(1);
    }
    const progress = self.corpse ? approach(bot, self.corpse, RESURRECT_RANGE) : 'failed';
    if (typeof progress === 'number') return progress;
    // A barrier has closed between it and its corpse.
    const graveyard = progress === 'failed' && nearest(self, context.map.graveyards);
    const way = graveyard && approach(bot, graveyard, RESURRECT_RANGE);
    if (typeof way === 'number') return way;
    const refusal = context.send({ type: 'resurrect', at: progress === 'done' ? 'corpse' : 'graveyard' });
    if (!refusal) remark(bot, line('talk.revived'), 0.3);
    return ticks(1);
  },
};
