import type { Spot } from '../../content/world-map.ts';
import { nearest, within } from '../../kernel/geometry.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import {
  type Activity,
  arrive,
  choose,
  glance,
  hauntOf,
  moveAbout,
  vendorsOf,
  visit,
} from '../../sim/bots/pilot/errands/building.ts';
import { assume, attempt, errand, face, pause, say } from '../../sim/bots/pilot/errands/steps.ts';
import { bestOf } from '../../sim/bots/pilot/goods/belongings.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { muse } from '../chat/index.ts';

export const rest: Activity = (bot) => {
  const spot = hauntOf(bot, 15, 40);
  const where = spot ? ` at ${spot.name}` : '';
  const talk = line(spot?.kind === 'campfire' ? 'talk.campfire' : 'talk.rest');
  const settle = [...arrive(bot, spot), ...(spot ? [face(spot)] : [])];
  return choose(
    bot,
    [
      5,
      () =>
        errand(
          `sitting${where}`,
          ...settle,
          assume('sit'),
          pause(bot, 10, 30),
          say(talk, 0.25),
          pause(bot, 15, 50),
          muse(bot),
        ),
    ],
    [
      3 - 2 * bot.pilot.personality.diligence,
      () => errand(`sleeping${where}`, ...settle, assume('sleep'), pause(bot, 60, 180)),
    ],
    [2, () => dine(bot, spot, 'food')],
    [2, () => dine(bot, spot, 'drink')],
    [
      1.5,
      () => errand('stretching its legs', assume('stand'), ...moveAbout(bot, spot), glance(bot), pause(bot, 4, 12)),
    ],
  );
};

/** Eats or drinks, after buying from the host if it has nothing. */
export function dine(bot: Bot, spot: Spot | null, kind: 'food' | 'drink'): Errand | null {
  const meal = bestOf(bot, kind);
  if (meal) {
    const doing = `${kind === 'food' ? 'eating' : 'drinking'} ${meal.name}`;
    return errand(doing, ...arrive(bot, spot), attempt({ type: 'use', item: meal.id }), pause(bot, 10, 30));
  }
  const host = spot && nearest(spot, vendorsOf(bot));
  if (!host || !within(host, spot, spot.radius + 6)) return null;
  return errand(`ordering from the ${host.npc.name}`, ...visit(bot, host), ...moveAbout(bot, spot), pause(bot, 3, 8));
}
