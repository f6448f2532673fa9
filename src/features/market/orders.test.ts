import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { DAY_MS, HOUR_MS } from '../../kernel/time.ts';
import { moneyIn } from '../../sim/engine/money.ts';
import { showBook } from './console.ts';
import { MarketScenario, without } from './test-support.ts';

function market() {
  const play = new MarketScenario();
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => play.trader(name, { 'ore-1': 100 }));
  return {
    play,
    ann,
    bo,
    cy,
    trades: () => play.events('MARKET_TRADE').map(({ seller, count, price }) => [seller, count, price]),
  };
}

describe('orders', () => {
  it("match by price and then by age, at the resting order's price, and fill in part", () => {
    const { play, ann, bo, cy, trades } = market();
    play.type(ann, '/market sell ore-1 5 120');
    play.type(bo, '/market sell ore-1 5 100');
    play.type(ann, '/market sell Copper Ore 5 100');
    expect(play.type(cy, '/market buy "copper ore" 12 150')).toBe('ok');
    expect(trades()).toEqual([
      ['Bo', 5, 100],
      ['Ann', 5, 100],
      ['Ann', 2, 120],
    ]);
    expect(play.carried(cy)).toEqual({ zen: 10_000 - 1240, 'ore-1': 112 });
    expect(play.carried(ann)).toEqual({ zen: 10_000 + 475 + 228, 'ore-1': 90 });
    expect(showBook(play.engine.world.coordinator.realm, 'ore-1')).toMatchObject({
      bid: null,
      ask: 120,
      last: 120,
      orders: [{ id: 1, owner: 'Ann', side: 'sell', count: 3, price: 120 }],
    });
    expect(moneyIn(play.engine.world).flows['market-fees']).toBe(-62);
    expect(play.engine.violations()).toEqual([]);
  });

  it('hold Zen in escrow, and give back what is left when they are cancelled', () => {
    const { play, ann, bo } = market();
    play.type(ann, '/market buy ore-1 10 100');
    expect(play.carried(ann).zen).toBe(9000);
    play.type(bo, '/market sell ore-1 4 1');
    expect(play.carried(bo).zen).toBe(10_380);
    expect([play.type(bo, '/market cancel 1'), play.type(ann, '/market cancel 1')]).toEqual(['no-order', 'ok']);
    expect(play.carried(ann)).toEqual({ zen: 9600, 'ore-1': 104 });
  });

  it.each([
    ['/market sell ore-1 101 5', 'not-carried'],
    ['/market buy ore-1 101 100', 'no-zen'],
    ['/market buy nonsense 1 1', 'unknown-item'],
    ['/market buy ore-1 1 50', 'own-order'],
  ])('%s is refused as %s, and costs nothing', (line, refusal) => {
    const { play, ann } = market();
    play.give(ann, 'ore-1');
    play.type(ann, '/market sell ore-1 1 50');
    expect(play.type(ann, line)).toBe(refusal);
    expect(play.carried(ann)).toEqual({ zen: 10_000, 'ore-1': 100 });
  });

  it('are placed only at a market square, which any of the three cities has', () => {
    const { play, ann } = market();
    const far = play.trader('Di', {}, { at: 'dawn-capital/inn' });
    const abroad = play.trader('Ed', {}, { at: 'dusk-capital/market', faction: 'dusk' });
    play.type(ann, '/market sell ore-1 5 10');
    expect([far, abroad].map((who) => play.type(who, '/market buy ore-1 1 10'))).toEqual(['not-at-market', 'ok']);
    expect(play.carried(abroad)['ore-1']).toBe(1);
  });

  it('are 24 at most, though one that fills at once needs no place', () => {
    const { play, ann, bo } = market();
    for (let count = 0; count < 24; count++) expect(play.type(ann, '/market sell ore-1 1 50')).toBe('ok');
    play.type(bo, '/market buy ore-1 1 5');
    expect(['2 5', '1 5'].map((terms) => play.type(ann, `/market sell ore-1 ${terms}`))).toEqual([
      'too-many-orders',
      'ok',
    ]);
    expect(play.carried(ann)['ore-1']).toBe(75);
  });

  it('last two days, and then come back by mail', () => {
    const { play, ann } = market();
    play.type(ann, '/market sell ore-1 5 50');
    play.type(ann, '/market buy herb-1 5 50');
    play.logOut(ann);
    play.send({ type: 'clock', clock: play.engine.clock + 2 * DAY_MS - 60_000 });
    play.wait(50);
    expect(play.orders(ann)).toHaveLength(2);
    play.wait(45);
    expect([play.orders(ann), play.mail(ann)]).toEqual([[], [{ 'ore-1': 5 }, { zen: 250 }]]);
  });

  it("pay the castle's shop tax into its treasury", () => {
    const { play, ann, bo, cy } = market();
    play.send({ type: 'guild', staging: { type: 'create', guild: 'Keepers', master: cy } });
    play.send({ type: 'siege', staging: { type: 'owner', guild: 'Keepers' } });
    play.wait(1);
    expect(play.as(cy, { type: 'castle-tax', tax: 'shop', value: 3 })).toBe('ok');
    play.type(ann, '/market sell ore-1 10 100');
    play.type(bo, '/market buy ore-1 10 100');
    expect([play.carried(ann).zen, play.carried(bo).zen, play.engine.siegeOverview().treasury]).toEqual([
      10_920, 9000, 30,
    ]);
    expect(play.engine.violations()).toEqual([]);
  });

  it.each([
    ['offline', (play, who) => play.logOut(who)],
    ['in the wilds', (play, who) => play.place(who, PACK.maps.get('larkmead').entry, 'larkmead')],
    [
      'elsewhere in the city',
      (play, who) =>
        play.place(
          who,
          PACK.maps.get('dawn-capital').spots.find(({ id }) => id === 'inn'),
        ),
    ],
    ['there with a full bag', (play, who) => play.fillBag(who)],
  ])('deliver by mail to someone who is %s', (_, leave) => {
    const { play, ann, bo } = market();
    play.give(bo, 'herb-1', 5);
    play.type(ann, '/market buy herb-1 5 10');
    leave(play, ann);
    for (const count of [2, 3]) play.type(bo, `/market sell herb-1 ${count} 10`);
    expect([play.carried(ann)['herb-1'], play.mail(ann)]).toEqual([undefined, [{ 'herb-1': 5 }]]);
    expect(play.engine.violations()).toEqual([]);
  });

  it('keep their turn through a restart', () => {
    const { play, ann, bo, cy, trades } = market();
    for (const who of [bo, ann]) play.type(who, '/market sell ore-1 1 10');
    play.reload();
    play.type(cy, '/market buy ore-1 1 10');
    expect(trades()).toEqual([['Bo', 1, 10]]);
  });

  it("go with a deleted character, and nobody else's do", () => {
    const { play, ann, bo } = market();
    play.type(ann, '/market sell ore-1 5 10');
    play.type(bo, '/market sell ore-1 5 20');
    play.logOut(ann);
    expect(play.send({ type: 'delete', who: ann })).toBe('ok');
    expect([play.listing('ore-1').asks, play.engine.violations()]).toEqual([[{ price: 20, count: 5 }], []]);
  });

  it('for an item that the pack loses are ended, and its pieces come back when it does', () => {
    const { play, ann, bo, cy } = market();
    play.give(ann, 'moon-pearl', 9);
    play.type(ann, '/market sell moon-pearl 3 900');
    play.type(ann, '/mail send Cy 7 moon-pearl 2');
    play.type(ann, '/vault deposit 4 moon-pearl');
    play.type(bo, '/market buy moon-pearl 2 500');
    play.reload(without(PACK, 'moon-pearl'));
    expect([play.orders(ann), play.orders(bo), play.mail(bo), play.mail(cy)]).toEqual([
      [],
      [],
      [{ zen: 1000 }],
      [{ zen: 7 }],
    ]);
    expect(play.engine.violations()).toEqual([]);
    play.reload(PACK);
    play.wait(31);
    expect([ann, cy].map((who) => play.carried(who)['moon-pearl'])).toEqual([7, 2]);
    expect(play.engine.violations()).toEqual([]);
  });

  it('fill as a plain list of orders says, whatever is placed and cancelled', () => {
    const order = fc.record({
      who: fc.integer({ min: 0, max: 2 }),
      side: fc.constantFrom('sell', 'buy', 'cancel'),
      count: fc.integer({ min: 1, max: 4 }),
      price: fc.integer({ min: 8, max: 12 }),
    });
    const property = fc.property(fc.array(order, { minLength: 15, maxLength: 23 }), (orders) => {
      const { play, ann, bo, cy } = market();
      const [people, expected] = [[ann, bo, cy], []];
      let [list, nextId] = [[], 1];
      for (const { who, side, count, price } of orders) {
        if (side === 'cancel') {
          const own = list.find((each) => each.who === who);
          if (own) play.as(people[who], { type: 'market-cancel', order: own.id });
          list = list.filter((each) => each !== own);
          continue;
        }
        play.as(people[who], { type: `market-${side}`, item: 'ore-1', count, price });
        const sign = side === 'buy' ? 1 : -1;
        const matches = list.filter((each) => each.side !== side && sign * each.price <= sign * price);
        if (matches.some((each) => each.who === who)) continue;
        let left = count;
        for (const match of matches.sort((a, b) => sign * (a.price - b.price) || a.id - b.id)) {
          const filled = Math.min(left, match.count);
          if (filled > 0) expected.push([filled, match.price]);
          [left, match.count] = [left - filled, match.count - filled];
        }
        list = [...list, ...(left > 0 ? [{ id: nextId++, who, side, count: left, price }] : [])].filter(
          (each) => each.count > 0,
        );
      }
      expect(play.events('MARKET_TRADE').map(({ count, price }) => [count, price])).toEqual(expected);
      expect(play.engine.violations()).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

it("an hour's trades are announced once, when it is over", () => {
  const { play, ann, bo } = market();
  const hour = play.engine.clock - (play.engine.clock % HOUR_MS);
  for (const price of [10, 30]) play.type(ann, `/market sell ore-1 2 ${price}`);
  play.type(bo, '/market buy ore-1 3 30');
  for (const later of [1, 2]) play.send({ type: 'clock', clock: hour + later * HOUR_MS });
  expect(play.events('MARKET_HOUR')).toMatchObject([
    { hour, items: [{ item: 'ore-1', count: 3, zen: 50, low: 10, high: 30 }] },
  ]);
});
