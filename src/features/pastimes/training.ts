import { power } from '../../kernel/arithmetic.ts';
import { distance, within } from '../../kernel/geometry.ts';
import { between, chance, pickWeighted } from '../../kernel/random.ts';
import { buildOf } from '../../rules/builds.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { type Activity, arrive, choose, glance, hauntOf, moveAbout } from '../../sim/bots/pilot/errands/building.ts';
import { assume, errand, face, fightFor, gesture, pause, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import type { SeenMonster } from '../../sim/zone/views/bot-context.ts';
import { spar } from '../duels/index.ts';
import { watchDuel } from './together.ts';

const YARD_TILES = 12;
const FARTHEST_STAND = 5;
export const training: Activity = (bot) => {
  const { context, self, pilot } = bot;
  const yard = hauntOf(bot, 12, 30);
  if (yard && !within(self, yard, yard.radius + FARTHEST_STAND))
    return errand(`going to ${yard.name}`, ...arrive(bot, yard));
  const dummies = context
    .monstersNear(YARD_TILES)
    .filter(({ monster }) => context.content.monsters.get(monster)?.behaviour === 'dummy');
  const others = context.charactersNear(YARD_TILES).filter(({ stance }) => stance !== 'peace');
  const dummy = pickWeighted(pilot.random, dummies, (candidate) => {
    const users = others.filter(({ target }) => target === candidate.id).length;
    return 1 / (power(1 + users, 3) * (4 + distance(self, candidate)));
  });
  const [fellow] = others;
  const applause = chance(pilot.random, 0.4) ? [gesture('cheer')] : [];
  const isDuelOn = others.some(({ duel }) => duel !== null);
  return choose(
    bot,
    [isDuelOn ? 15 : 0, () => watchDuel(bot)],
    [5 + 5 * pilot.personality.diligence, () => (dummy ? drill(bot, dummy) : null)],
    [
      1.5,
      () =>
        fellow
          ? errand(
              `watching ${fellow.name} train`,
              ...moveAbout(bot, yard),
              face(fellow),
              pause(bot, 6, 15),
              ...applause,
            )
          : null,
    ],
    [1, () => errand('catching its breath', ...moveAbout(bot, yard), assume('sit'), pause(bot, 10, 25))],
    [yard ? 0.8 * pilot.personality.aggression : 0, () => spar(bot, YARD_TILES)],
    [0.5, () => errand('practising its salute', glance(bot), gesture('salute'), pause(bot, 4, 9))],
  );
};

function drill(bot: Bot, dummy: SeenMonster): Errand {
  const { context, self, pilot } = bot;
  const { range } = buildOf(context.content, self).attack;
  return errand(
    'drilling at a dummy',
    walkTo(roomNear(bot, dummy, Math.min(range, FARTHEST_STAND))),
    fightFor(dummy.id, between(pilot.random, 15, 45)),
    say(line('talk.training'), 0.12),
    pause(bot, 2, 7),
  );
}
