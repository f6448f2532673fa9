// A bot trades with whoever asks, at the prices that it believes in.

import { z } from 'zod';
import { entryOf } from '../../content/content.ts';
import { between } from '../../kernel/random.ts';
import type { Goods, Stack } from '../../protocol/goods.ts';
import { isNothing } from '../../rules/goods.ts';
import { sellingPrice } from '../../rules/prices.ts';
import { DISLIKE } from '../../sim/bots/acquaintances.ts';
import { type Bot, type Concern, feelingFor, isSettled } from '../../sim/bots/pilot/bot.ts';
import { reactSoon } from '../../sim/bots/pilot/perception.ts';
import type { NoticeHandlers } from '../../sim/bots/pilot/rules.ts';
import { line, sayShortly, speak } from '../../sim/bots/pilot/social/speech.ts';
import { countWanted, directPrice } from '../market/index.ts';
import { carryOutDeal } from './deals.ts';
import { dealSchema, dealWith, spareOf } from './haggling.ts';
import type { BarterView } from './protocol.ts';
import { barterView } from './zone.ts';

const MOST_STACKS = 4;

/** What it cannot use, it takes for what a vendor will pay. */
function worthOf(bot: Bot, partner: number, { zen, items }: Goods): number {
  return items.reduce((sum, { item: id, count }) => {
    const item = entryOf(bot.context.content.items, id);
    const useful = Math.min(count, countWanted(bot, item));
    const price = Math.max(sellingPrice(item), directPrice(bot, partner, item, 'buy', 0));
    return sum + useful * price + (count - useful) * sellingPrice(item);
  }, zen);
}

/** What it can spare for that much, the dearest first, with the change. */
function waresFor(bot: Bot, partner: number, zen: number): Goods {
  const { context, self } = bot;
  const priceOf = ({ item }: Stack): number =>
    directPrice(bot, partner, entryOf(context.content.items, item), 'sell', 0);
  const spare = spareOf(bot);
  const items: Stack[] = [];
  let change = zen;
  for (const stack of spare.sort((a, b) => priceOf(b) - priceOf(a))) {
    const count = Math.min(stack.count, 999, Math.floor(change / priceOf(stack)));
    if (count === 0 || items.length === MOST_STACKS) continue;
    items.push({ item: stack.item, count });
    change -= count * priceOf(stack);
  }
  return { zen: items.length > 0 ? Math.min(change, self.zen) : 0, items };
}

function counterOffer(bot: Bot, { partner, theirOffer: theirs }: BarterView): Goods {
  if (theirs.items.length === 0) return waresFor(bot, partner, theirs.zen);
  return { zen: Math.min(worthOf(bot, partner, theirs), bot.self.zen), items: [] };
}

function matchOffer(bot: Bot, trade: BarterView): void {
  const { context, pilot } = bot;
  if (trade.round === pilot.offeredIn) {
    if (trade.theyAgreed && context.send({ type: 'barter-agree', round: trade.round }))
      context.send({ type: 'barter-cancel' });
    return;
  }
  const offer = counterOffer(bot, trade);
  // An offer that stays the same leaves the other's agreement standing.
  const changes = JSON.stringify(offer) !== JSON.stringify(trade.offer);
  if (changes) context.send({ type: 'barter-offer', ...offer });
  pilot.offeredIn = trade.round + Number(changes);
  if (!isNothing(trade.theirOffer)) speak(bot, line(isNothing(offer) ? 'answer.barter.pass' : 'answer.barter.offer'));
}

export const trading: Concern = {
  id: 'barter',
  doing: 'trading',
  reason: ({ self }) => (self.barter ? 'someone wants to trade' : null),
  act(bot) {
    const { context, pilot } = bot;
    const trade = context.look(barterView);
    const deal = trade && dealWith(bot, trade.partner);
    if (trade && deal?.isAgreed) carryOutDeal(bot, deal, trade);
    else if (trade?.stage === 'open') matchOffer(bot, trade);
    else if (trade && isSettled(bot)) {
      pilot.offeredIn = 0;
      const willing =
        feelingFor(bot, trade.partner) > DISLIKE && !context.send({ type: 'barter', target: trade.partner });
      if (!willing) context.send({ type: 'barter-cancel' });
      speak(bot, willing ? line('answer.barter.open', { name: trade.name }) : line('answer.decline.unwilling'));
    }
    return between(pilot.random, 10, 18);
  },
};

export const barterPilotSchema = z.strictObject({
  /** The round of its trade that it last made an offer in. */
  offeredIn: z.number(),
  /** What it is haggling over in words. */
  deal: dealSchema.nullable(),
});

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof barterPilotSchema> {}
  interface Concerns {
    trade: 'barter';
  }
}

export const BARTER_NOTICES: NoticeHandlers = {
  barter: reactSoon,
  bartered(bot, { name }) {
    bot.pilot.unsorted = true;
    bot.pilot.deal = null;
    sayShortly(bot, line('answer.barter.done', { name }));
  },
};
