// A bot haggles in words, for up to three rounds, and then comes over to trade.

import { z } from 'zod';
import { entryOf } from '../../content/content.ts';
import type { Item } from '../../content/schema/items.ts';
import { clamp } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { MOST_IN_A_DEAL } from '../../protocol/fields.ts';
import type { Stack } from '../../protocol/goods.ts';
import { countIn, isConsumable } from '../../rules/bag.ts';
import { DISLIKE } from '../../sim/bots/acquaintances.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../sim/bots/pilot/bot.ts';
import { errand, perform } from '../../sim/bots/pilot/errands/steps.ts';
import { surplusOf } from '../../sim/bots/pilot/goods/belongings.ts';
import type { PilotHooks } from '../../sim/bots/pilot/rules.ts';
import { countWanted, directPrice, referToMarket } from '../market/index.ts';
import type { Hearing, Reply } from '../talk/index.ts';
import { dropFavour, isFreeFor, meet, reply } from '../talk/index.ts';
import { BARTER_RANGE } from './protocol.ts';

const ROUNDS = 3;
const OFFER_STANDS = ticks(120);
const DEAL_STANDS = ticks(360);

export const dealSchema = z.strictObject({
  person: z.number(),
  /** The bot's. */
  side: z.enum(['sell', 'buy']),
  item: z.string(),
  count: z.number(),
  /** For one piece: its last offer, or what was agreed. */
  price: z.number(),
  round: z.number(),
  isAgreed: z.boolean(),
  until: z.number(),
});
export type Deal = z.output<typeof dealSchema>;

export function dealWith({ pilot: { deal }, context }: Bot, person: number): Deal | undefined {
  return deal?.person === person && context.tick < deal.until ? deal : undefined;
}

/** Half of its supplies, and all that it has no use for. */
export function spareOf(bot: Bot): Stack[] {
  const supplies = bot.self.bag
    .filter(({ item }) => isConsumable(entryOf(bot.context.content.items, item)))
    .map(({ item, count }) => ({ item, count: count >> 1 }));
  return [...surplusOf(bot), ...supplies].filter(
    (stack, index, all) => all.findIndex(({ item }) => item === stack.item) === index,
  );
}

function priceAt(bot: Bot, person: number, item: Item, side: Deal['side'], round: number): number {
  return directPrice(bot, person, item, side, Math.min(round, ROUNDS) / ROUNDS);
}

/** Its opening offer, or why it makes none. */
function openingFor(bot: Bot, { speaker, understanding }: Hearing, item: Item): Deal | Reply {
  const side = understanding.meaning === 'buy' ? 'sell' : 'buy';
  const price = priceAt(bot, speaker.id, item, side, 0);
  const most = side === 'sell' ? countIn(spareOf(bot), item.id) : countWanted(bot, item);
  const affordable =
    side === 'sell' ? most : Math.floor(bot.self.zen / Math.max(1, priceAt(bot, speaker.id, item, side, ROUNDS)));
  const count = Math.min(most, affordable, clamp(Math.floor(understanding.count ?? 1), 1, MOST_IN_A_DEAL));
  const values = { item: item.name };
  if (most === 0 || price === 0)
    return side === 'sell'
      ? (referToMarket(bot, item) ?? reply('answer.no.lacks', 'it has none to spare', values))
      : reply('answer.no.unwanted', 'it has no use for that', values);
  if (count === 0) return reply('answer.no.poor', 'its purse is too small', values);
  if (
    !isFreeFor(bot, speaker.id) ||
    (bot.pilot.deal?.isAgreed && bot.pilot.deal.person !== speaker.id && bot.context.tick < bot.pilot.deal.until)
  )
    return reply('answer.no.busy', 'it cannot get away');
  return {
    person: speaker.id,
    side,
    item: item.id,
    count,
    price,
    round: 0,
    isAgreed: false,
    until: bot.context.tick + OFFER_STANDS,
  };
}

function agree(bot: Bot, hearing: Hearing, deal: Deal, item: Item): Reply {
  Object.assign(deal, { isAgreed: true, until: bot.context.tick + DEAL_STANDS });
  meet(
    bot,
    hearing,
    BARTER_RANGE / 2,
    errand(`trading with ${hearing.speaker.name}`, perform({ type: 'barter', target: deal.person })),
  );
  return reply('answer.yes.deal', 'the price is within its limit', {
    item: item.name,
    count: deal.count,
    price: deal.count * deal.price,
  });
}

function counter(bot: Bot, hearing: Hearing, deal: Deal, item: Item, offered: number): Reply {
  const next = priceAt(bot, deal.person, item, deal.side, deal.round + 1);
  // Nobody pays more, or gets less, than the bot has itself proposed.
  const price =
    deal.side === 'sell' ? Math.min(Math.floor(offered), deal.price) : Math.max(Math.ceil(offered), deal.price);
  if (deal.side === 'sell' ? price >= next : price <= next)
    return agree(bot, hearing, Object.assign(deal, { price }), item);
  if (deal.round >= ROUNDS) {
    bot.pilot.deal = null;
    return reply('answer.no.deal', 'three rounds have brought no agreement');
  }
  Object.assign(deal, { price: next, round: deal.round + 1, until: bot.context.tick + OFFER_STANDS });
  return reply(
    deal.round === ROUNDS ? 'answer.offer.last' : 'answer.offer.counter',
    `the offer is beyond its limit in round ${deal.round}`,
    { price: next },
  );
}

/** A trade window that it has filled in would show terms that no longer hold. */
function callOff(bot: Bot, { person, isAgreed }: Deal): void {
  bot.pilot.deal = null;
  dropFavour(bot, person);
  if (isAgreed) bot.context.send({ type: 'barter-cancel' });
}

function haggleOver(bot: Bot, hearing: Hearing, deal: Deal, item: Item): Reply | undefined {
  const { meaning, price, count } = hearing.understanding;
  const offer = reply(`answer.${deal.side}.offer`, 'that is its standing offer', {
    item: item.name,
    count: deal.count,
    price: deal.price,
  });
  if (meaning === 'no') {
    callOff(bot, deal);
    return reply('answer.no.deal', 'the speaker has said no');
  }
  if (meaning === 'ask-price') return offer;
  if (meaning !== 'yes' && meaning !== 'offer' && meaning !== 'sell' && meaning !== 'buy') return undefined;
  if (deal.isAgreed || meaning === 'yes') return agree(bot, hearing, deal, item);
  // "Too expensive" asks for its next offer.
  if (meaning === 'offer' && (price ?? count) === undefined)
    return counter(bot, hearing, deal, item, deal.side === 'sell' ? 0 : Number.POSITIVE_INFINITY);
  // "40" for two pieces at 18 is the price of both.
  const isForAll =
    price !== undefined &&
    count === undefined &&
    deal.count > 1 &&
    Math.abs(price - deal.price * deal.count) < Math.abs(price - deal.price);
  return price === undefined ? offer : counter(bot, hearing, deal, item, isForAll ? price / deal.count : price);
}

/** "Only one, then" asks for another deal in the same goods. */
function inDeal(hearing: Hearing, deal: Deal | undefined): Hearing {
  const { meaning, count } = hearing.understanding;
  if (!deal || meaning !== 'offer' || (count ?? deal.count) === deal.count) return hearing;
  const side = deal.side === 'sell' ? 'buy' : 'sell';
  return { ...hearing, understanding: { ...hearing.understanding, meaning: side, item: deal.item } };
}

export const replyToTrader: PilotHooks['replyTo'] = (bot, heard) => {
  const { items } = bot.context.content;
  const deal = dealWith(bot, heard.speaker.id);
  const hearing = inDeal(heard, deal);
  const { meaning, item: id, price, count } = hearing.understanding;
  const subject = items.get(deal?.item ?? '');
  const isTrade = meaning === 'sell' || meaning === 'buy';
  const isSameDeal =
    deal &&
    (id ?? deal.item) === deal.item &&
    meaning !== deal.side &&
    (!isTrade || (count ?? deal.count) === deal.count);
  if (deal && subject && isSameDeal) return haggleOver(bot, hearing, deal, subject);
  if (!isTrade) return undefined;
  const item = items.get(id ?? '');
  if (!item) return reply('answer.which', 'the line names no item');
  if (deal) callOff(bot, deal);
  const opening = openingFor(bot, hearing, item);
  if ('key' in opening) return opening;
  bot.pilot.deal = opening;
  if (price !== undefined && opening.count === (count ?? 1)) return counter(bot, hearing, opening, item, price);
  return reply(`answer.${opening.side}.offer`, opening.side === 'sell' ? 'it has that to spare' : 'it can use that', {
    item: item.name,
    count: opening.count,
    price: opening.price,
  });
};

export const hasOffer: PilotHooks['hasReplyTo'] = (bot, hearing) => {
  const { meaning, item: id } = hearing.understanding;
  if (meaning !== 'sell' && meaning !== 'buy') return undefined;
  const item = bot.context.content.items.get(id ?? '');
  const isWilling = hearing.speaker.faction === bot.self.faction && feelingFor(bot, hearing.speaker.id) > DISLIKE;
  return item !== undefined && isWilling && !('key' in openingFor(bot, hearing, item));
};
