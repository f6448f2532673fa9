// Before an outing, and after it.

import { nearest } from '../../../kernel/geometry.ts';
import { ask } from '../../../kernel/hooks.ts';
import { chance } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { goalOf, mapOf } from '../../../sim/bots/orders.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import {
  type Activity,
  arrive,
  choose,
  glance,
  moveAbout,
  vendorsOf,
  visit,
} from '../../../sim/bots/pilot/errands/building.ts';
import { assume, errand, pause, say } from '../../../sim/bots/pilot/errands/steps.ts';
import { worthVisiting } from '../../../sim/bots/pilot/goods/belongings.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';

/** Whether the preparation is so near its end that everyone should be together. */
export function isGathering({ context, pilot, settings }: Bot): boolean {
  return pilot.orders.next !== null && pilot.orders.until - context.tick <= ticks(settings.groups.gatherSeconds);
}

/** It stocks up, and then waits where others who prepare will look for it: at its spot, or the city's first square. */
export const groupformation: Activity = (bot) => {
  const { context, self, pilot } = bot;
  const { place } = pilot.orders;
  const square =
    context.map.spots.find(({ id }) => place.endsWith(`/${id}`)) ??
    context.map.spots.find(({ kind }) => kind === 'square') ??
    null;
  const talk = say(
    line('talk.muster', { place: context.content.maps.get(mapOf(goalOf(pilot.orders).place))?.name ?? '' }),
    0.08,
  );
  if (isGathering(bot))
    return errand(
      'gathering its group',
      ...arrive(bot, square),
      assume('stand'),
      glance(bot),
      talk,
      pause(bot, 10, 25),
    );
  const diversion = ask(bot.hooks.diversion, bot);
  if (diversion) return diversion;
  const vendor = nearest(self, worthVisiting(bot, vendorsOf(bot)));
  if (vendor) return errand(`stocking up at the ${vendor.npc.name}`, ...visit(bot, vendor));
  return choose(
    bot,
    [2, () => errand('looking for companions', ...moveAbout(bot, square), glance(bot), talk, pause(bot, 15, 40))],
    [1, () => errand('checking its pack', ...arrive(bot, square), assume('sit'), pause(bot, 20, 60))],
  );
};

/** Outside a dungeon, before the browser takes it in or after it has come out. */
export const waitOutside: Activity = (bot) => {
  const { pilot } = bot;
  const doing = pilot.orders.hold ? 'waiting for the dungeon browser' : 'resting outside';
  return errand(doing, glance(bot), assume(chance(pilot.random, 0.7) ? 'sit' : 'stand'), pause(bot, 15, 40));
};
