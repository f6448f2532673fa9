// The market's listings, which tooltips and confirmations need even while its window is closed.

import { type Signal, signal } from '@preact/signals';
import type { Listing, MarketAnswer } from '../../../../src/features/market/protocol.ts';
import { cached } from '../../../../src/kernel/cached.ts';
import type { Game } from '../../game.ts';
import type { Reply } from '../../session/connection.ts';
import type { World } from '../../world/world.ts';
import { MARKET_TEXT } from './text.ts';

const REFRESH_MS = 60_000;

interface Known {
  listings: Signal<ReadonlyMap<string, Listing>>;
  askedAt: number;
}

const known = new WeakMap<World, Known>();

function knownTo(world: World): Known {
  return cached(known, world, () => ({ listings: signal(new Map()), askedAt: Number.NEGATIVE_INFINITY }));
}

export function listingsOf(world: World): ReadonlyMap<string, Listing> {
  return knownTo(world).listings.value;
}

export function marketAnswerIn(reply: Reply | null): MarketAnswer | null {
  return reply?.answer?.type === 'market' ? reply.answer : null;
}

/** For the answer about all items. */
export function noteListings(world: World, answer: MarketAnswer | null): void {
  if (!answer) return;
  knownTo(world).listings.value = new Map(answer.listings.map((listing) => [listing.item, listing]));
  world.itemNotes.value = new Map(
    answer.listings.flatMap(({ item, going }) => (going ? [[item, () => MARKET_TEXT.going(going)]] : [])),
  );
}

export function refreshListings({ world, ask }: Game): void {
  const state = knownTo(world);
  if (performance.now() - state.askedAt < REFRESH_MS) return;
  state.askedAt = performance.now();
  void ask({ type: 'market', item: null }).then((reply) => noteListings(world, marketAnswerIn(reply)));
}
