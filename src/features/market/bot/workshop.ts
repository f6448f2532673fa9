// A batch that a bot makes in the city, between two looks at the market.

import { entryOf } from '../../../content/content.ts';
import type { Recipe } from '../../../content/schema/items.ts';
import { nearest } from '../../../kernel/geometry.ts';
import { MOST_IN_A_DEAL } from '../../../protocol/fields.ts';
import { countIn } from '../../../rules/bag.ts';
import { SERVICE_RANGE } from '../../../rules/ranges.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { arrive, vendorsOf } from '../../../sim/bots/pilot/errands/building.ts';
import { errand, face, pause, perform, say, walkTo } from '../../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand, Step } from '../../../sim/bots/pilot/state.ts';

/** Buys from vendors what they supply, as far as its other ingredients and its purse go, and makes the batch. */
export function makeBatch(bot: Bot, recipe: Recipe, most: number): Errand | null {
  const { context, self } = bot;
  const { content } = context;
  const needs = Object.entries(recipe.needs).map(([item, count]) => ({
    item,
    count,
    held: countIn(self.bag, item),
    vendor: nearest(
      self,
      vendorsOf(bot).filter(({ npc }) => npc.vendor?.sells.includes(item)),
    ),
  }));
  const cost = needs.reduce(
    (sum, { item, count, vendor }) =>
      sum + (vendor ? count * context.fullPrice('shop', entryOf(content.items, item).price) : 0),
    0,
  );
  const crafts = Math.min(
    most,
    cost > 0 ? Math.floor(self.zen / cost) : most,
    ...needs.map(({ count, held, vendor }) => Math.floor((vendor ? MOST_IN_A_DEAL : held) / count)),
  );
  const workshop = nearest(
    self,
    context.map.spots.filter(({ kind }) => kind === 'workshop'),
  );
  if (crafts < 1 || !workshop) return null;
  const purchases = needs.flatMap(({ item, count, held, vendor }): Step[] =>
    vendor && crafts * count > held
      ? [
          walkTo(roomNear(bot, vendor, SERVICE_RANGE - 1.5)),
          face(vendor),
          perform({ type: 'buy', vendor: vendor.id, item, count: crafts * count - held }),
          pause(bot, 1, 2),
        ]
      : [],
  );
  bot.pilot.trader.hasWares = true;
  return errand(
    `making ${entryOf(content.items, recipe.makes).name} at ${workshop.name}`,
    ...purchases,
    ...arrive(bot, workshop),
    face(workshop),
    ...Array.from({ length: crafts }, () => perform({ type: 'craft', recipe: recipe.id })),
    say(line('talk.craft'), 0.08),
  );
}
