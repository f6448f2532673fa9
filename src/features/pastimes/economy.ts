import { power } from '../../kernel/arithmetic.ts';
import { distance } from '../../kernel/geometry.ts';
import { pickWeighted } from '../../kernel/random.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import {
  type Activity,
  choose,
  glance,
  hauntOf,
  moveAbout,
  vendorsOf,
  visit,
} from '../../sim/bots/pilot/errands/building.ts';
import { errand, pause, say } from '../../sim/bots/pilot/errands/steps.ts';
import { worthVisiting } from '../../sim/bots/pilot/goods/belongings.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import type { Townsperson } from '../../sim/zone/bodies/fixtures.ts';
import { craftSomething } from '../crafting/index.ts';

export const economy: Activity = (bot) => {
  const market = hauntOf(bot, 4, 12);
  const vendors = vendorsOf(bot);
  return choose(
    bot,
    [20, () => call(bot, 'trading with', worthVisiting(bot, vendors))],
    [4, () => craftSomething(bot)],
    [4, () => call(bot, 'comparing prices at', vendors)],
    [4, () => errand('browsing the stalls', ...moveAbout(bot, market), glance(bot), pause(bot, 5, 14))],
  );
};

function call(bot: Bot, doing: string, vendors: readonly Townsperson[]): Errand | null {
  const vendor = pickWeighted(
    bot.pilot.random,
    vendors,
    (candidate) => 1 / power(8 + distance(bot.self, candidate), 2),
  );
  if (!vendor) return null;
  return errand(
    `${doing} the ${vendor.npc.name}`,
    ...visit(bot, vendor),
    say(line('talk.market'), 0.1),
    pause(bot, 4, 14),
  );
}
