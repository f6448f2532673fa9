// What a bot thinks that things are worth, and how the market changes its mind.
import { remember } from '../../../kernel/bounded.ts';
import { clamp } from '../../../kernel/geometry.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { FEE_PERCENT, type Listing, type Side } from '../protocol.ts';
import { boundsOf } from './common-knowledge.ts';
import type { Belief } from './state.ts';

const BELIEFS_KEPT = 32;
const SPREAD = { first: 0.1, least: 0.05, most: 0.2 };
/** A going price counts once so many pairs of traders have made it. */
const PAIRS_TO_TRUST = 5;
/** It moves this much of the way to what it sees. */
const TRUST = 0.6;
/** It takes what it sees to be at most so many times its belief, so that no one sight lifts what it pays by much. */
const MOST_RISE = 1.25;
/** In a shortage, the best bid has proved too low. */
const SHORTAGE_MARKUP = 1.04;
/** Factors on its belief. Sellers are the less patient, so that offers sell and orders wait. */
const LESSONS: Record<Side, { filled: number; failed: number }> = {
  sell: { filled: 1.02, failed: 0.96 },
  buy: { filled: 0.98, failed: 1.02 },
};
/** What is left of a price after the fee, and the highest tax that it reckons with. */
export const NET_SHARE = (100 - FEE_PERCENT - 3) / 100;

export function heldBelief({ pilot }: Bot, item: string): Belief | undefined {
  return pilot.trader.beliefs.find((belief) => belief.item === item);
}

export function beliefOf(bot: Bot, item: string): Readonly<Belief> {
  return heldBelief(bot, item) ?? { item, price: boundsOf(bot.context.content, item).guess, spread: SPREAD.first };
}

/** Whether nothing is on offer, and more is wanted than is traded in an hour. */
export function isShort({ offered, wanted, volume }: Listing): boolean {
  return offered === 0 && volume > 0 && wanted > volume;
}

/** Standing orders count for more than past trades, as anyone could take their owners at their word. */
function priceSeenIn(listing: Listing | undefined, believed: number): number {
  if (!listing) return believed;
  const going = listing.pairs >= PAIRS_TO_TRUST ? (listing.going ?? believed) : believed;
  const bid = (listing.bids[0]?.price ?? 0) * (isShort(listing) ? SHORTAGE_MARKUP : 1);
  return clamp(going, bid, listing.asks[0]?.price ?? Number.POSITIVE_INFINITY);
}

/** What it would believe after a look at this listing. */
export function beliefAfter(bot: Bot, item: string, listing: Listing | undefined): Belief {
  const { price, spread } = beliefOf(bot, item);
  // It has no opinion yet to weigh against what it sees.
  const [trust, mostRise] = heldBelief(bot, item) ? [TRUST, MOST_RISE] : [1, MOST_RISE * MOST_RISE];
  const seen = Math.min(priceSeenIn(listing, price), mostRise * price);
  return { item, price: price + trust * (seen - price), spread };
}

function adopt(bot: Bot, { item, price, spread }: Belief): void {
  const { floor, ceiling } = boundsOf(bot.context.content, item);
  const { beliefs } = bot.pilot.trader;
  const old = heldBelief(bot, item);
  if (old) removeFrom(beliefs, old);
  const bounded = {
    item,
    price: Math.max(1, floor, Math.min(price, ceiling)),
    spread: clamp(spread, SPREAD.least, SPREAD.most),
  };
  remember(beliefs, bounded, BELIEFS_KEPT);
}

export function observe(bot: Bot, item: string, listing: Listing | undefined): void {
  adopt(bot, beliefAfter(bot, item, listing));
}

/** A fill makes it surer, and a failure less sure. */
export function learn(bot: Bot, item: string, side: Side, outcome: 'filled' | 'failed'): void {
  const { price, spread } = beliefOf(bot, item);
  adopt(bot, { item, price: price * LESSONS[side][outcome], spread: spread * (outcome === 'filled' ? 0.9 : 1.1) });
}
