// The faults that other markets of bots have had.
import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { HOUR_MS } from '../../../kernel/time.ts';
import { sellingPrice } from '../../../rules/prices.ts';
import { MarketScenario } from '../test-support.ts';
import { boundsOf } from './common-knowledge.ts';

function town() {
  const play = new MarketScenario();
  const placed = (side, item) =>
    play
      .events('ORDER_PLACED')
      .filter((event) => event.actor.startsWith('Bot') && event.side === side && event.item === (item ?? event.item));
  return { play, placed };
}

/** An hour goes by for the orders, and then each bot comes to the market once more. */
function nextTrip(play: MarketScenario): void {
  play.send({ type: 'clock', clock: play.engine.clock + HOUR_MS });
  play.wait(16.5 * 60);
}

describe('no loop pays without gathering', () => {
  it('no bot pays what a vendor asks, though it takes a bargain', () => {
    const { play } = town();
    const ann = play.trader('Ann', {
      'healing-potion': 4,
      'roast-meat': 20,
      'river-salmon': 20,
      'reagent-7': 20,
      'sovereign-helm': 1,
    });
    for (const { id, price } of ['healing-potion', 'roast-meat', 'reagent-7', 'sovereign-helm'].map((item) =>
      PACK.items.get(item),
    ))
      play.type(ann, `/market sell ${id} 1 ${price}`);
    // Roast meat is better, and vendors ask 10 for it.
    play.type(ann, '/market sell river-salmon 1 10');
    play.type(ann, '/market sell healing-potion 1 12');
    play.shopper('Bot', { gearScore: 20 });
    play.wait(60);
    expect(play.events('MARKET_TRADE').map(({ item, price }) => [item, price])).toEqual([['healing-potion', 12]]);
  });

  it('no recipe turns the cheapest ingredients that bots and vendors sell into more than it cost', () => {
    const isPaying = (content, { needs, makes, count }, priceOf) =>
      count * sellingPrice(content.items.get(makes)) >
      Object.entries(needs).reduce((sum, [item, pieces]) => sum + pieces * priceOf(item), 0);
    // Here a pack's recipe makes a dear helm of three ore.
    const lavish = {
      id: 'lavish',
      profession: 'smith',
      level: 1,
      needs: { 'ore-1': 3 },
      makes: 'epic-sovereign-helm',
      count: 1,
    };
    const content = { ...PACK, recipes: new Map(PACK.recipes).set('lavish', lavish) };
    const cheapest = (item) => {
      const { floor, ceiling } = boundsOf(content, item);
      return Number.isFinite(ceiling) ? ceiling : floor;
    };
    expect([...content.recipes.values()].filter((recipe) => isPaying(content, recipe, cheapest))).toEqual([]);
    expect(isPaying(content, lavish, (item) => sellingPrice(PACK.items.get(item)))).toBe(true);
  });
});

it('a bot sells to a vendor rather than list below what the vendor pays', () => {
  const { play, placed } = town();
  const ann = play.trader('Ann', { 'ore-7': 5 });
  play.type(ann, '/market sell ore-7 5 100');
  const bot = play.shopper('Bot', { profession: 'woodwright', intent: 'rest' });
  for (const item of ['ore-7', 'ore-6', 'fang-7']) play.give(bot, item, 10);
  play.send({ type: 'intent', who: bot, intent: 'economy', place: 'dawn-capital', seconds: 600 });
  play.wait(120);
  expect(placed('sell').map(({ item }) => item)).toEqual(['ore-6']);
  expect(
    play
      .events('SOLD', 'Bot')
      .map(({ item }) => item)
      .sort(),
  ).toEqual(['fang-7', 'ore-7']);
});

it('two who trade at an absurd price hardly move what bots pay, and lose their fees', () => {
  const outcome = (washes: number) => {
    const { play, placed } = town();
    const [ann, bo] = [play.trader('Ann', { 'herb-7': 1 }, { zen: 1e6 }), play.trader('Bo', {}, { zen: 1e6 })];
    for (let round = 0; round < washes; round++) {
      const [seller, buyer] = round % 2 === 0 ? [ann, bo] : [bo, ann];
      play.type(seller, '/market sell herb-7 1 50000');
      play.type(buyer, '/market buy herb-7 1 50000');
    }
    play.shopper('Bot', { profession: 'alchemist' });
    play.wait(60);
    return { bid: placed('buy', 'herb-7')[0].price, zen: play.carried(ann).zen + play.carried(bo).zen };
  };
  const [honest, washed] = [outcome(0), outcome(20)];
  expect(washed).toEqual({ bid: honest.bid, zen: honest.zen - 20 * 2500 });
});

describe('in a realm of bots that keep their own days', () => {
  const play = new MarketScenario({ bots: 60, clock: Date.UTC(2027, 0, 4, 9) });
  const opening = [...PACK.items.keys()].filter((item) => play.listing(item)?.offered);
  const ann = play.trader('Ann', { 'herb-7': 3, 'timber-7': 3 });
  play.type(ann, `/market sell herb-7 3 ${Math.floor(boundsOf(PACK, 'herb-7').guess)}`);
  play.type(ann, `/market sell timber-7 3 ${4 * PACK.items.get('timber-7').price}`);
  const halfAnHour = () => play.waitUntilSecond(Math.max(play.now, 1800));

  it('the market opens with offers', () => {
    expect(opening.length).toBeGreaterThan(15);
  });

  it('a fair offer of a common good sells, and a greedy one does not', () => {
    halfAnHour();
    expect(play.orders(ann)).toEqual(['sell 3 timber-7 at 1800']);
  });

  it('bots make shopping trips, and their calls are real offers', () => {
    halfAnHour();
    const shoppers = new Set(play.events('ORDER_PLACED').map(({ actor }) => actor));
    expect(shoppers.size).toBeGreaterThan(12);
    const calls = play.events('CHAT').filter(({ channel }) => channel === 'trade');
    expect(calls.length).toBeGreaterThan(0);
    for (const { actor, line, meaning } of calls) {
      const orders = play
        .events('ORDER_PLACED', actor)
        .map(({ side, item, price }) => `${side} ${PACK.items.get(item).name} ${price}`);
      expect(orders).toContain(`${meaning} ${line.values.item} ${line.values.price}`);
    }
    expect([play.events('BOT_FAULT'), play.engine.violations()]).toEqual([[], []]);
  });
});

it('when a product piles up unsold, its price falls and bots stop making it', () => {
  const outcome = (pile: number) => {
    const { play, placed } = town();
    const ann = play.trader('Ann', pile ? { 'totem-7': pile } : {}, { zen: 1e7 });
    play.type(ann, pile ? `/market sell totem-7 ${pile} 24000` : '/market buy totem-7 20 24000');
    const bot = play.shopper('Bot', { profession: 'woodwright', zen: 400_000, intent: 'rest' });
    for (const [item, count] of [
      ['timber-7', 20],
      ['herb-7', 10],
    ])
      play.give(bot, item, count);
    play.send({ type: 'intent', who: bot, intent: 'economy', place: 'dawn-capital', seconds: 86_400 });
    play.wait(300);
    return { play, bot, placed, made: play.events('CRAFTED').length };
  };
  expect([outcome(999).made, outcome(0).made]).toEqual([0, 10]);

  const { play, bot, placed } = outcome(40);
  play.give(bot, 'totem-7', 20);
  for (let trip = 0; trip < 3; trip++) nextTrip(play);
  const asks = placed('sell', 'totem-7').map(({ price }) => price);
  expect(asks.length).toBeGreaterThan(1);
  expect(asks.at(-1)).toBeLessThan(0.95 * asks[0]);
});

it('a bot counts its orders and its mail, and buys a piece of armour once', () => {
  const { play, placed } = town();
  const bot = play.shopper('Bot', { level: 70, gearScore: 0 });
  play.wait(60);
  nextTrip(play);
  expect(play.orders(bot).filter((order) => order.includes('starlit-armour'))).toHaveLength(1);
  play.logOut(bot);
  const ann = play.trader('Ann', { 'fine-starlit-armour': 3 });
  play.type(ann, `/market sell fine-starlit-armour 3 ${placed('buy', 'fine-starlit-armour').at(-1).price}`);
  play.fillBag(bot);
  play.send({ type: 'login', who: bot });
  play.wait(60);
  nextTrip(play);
  expect(play.events('MARKET_TRADE').map(({ item, count }) => [item, count])).toEqual([['fine-starlit-armour', 1]]);
});
