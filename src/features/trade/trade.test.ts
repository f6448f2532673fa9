import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { SiegeScenario as Scenario } from '../siege/test-support.ts';

const GEAR = [...PACK.items.values()].filter(({ kind }) => kind === 'gear').map(({ id }) => id);

describe('a trade', () => {
  function table() {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann', { zen: 100 }), play.human('Bo', { x: 22, y: 32 })];
    play.give(bo, 'bread', 5);
    play.type(ann, '/barter with Bo');
    play.type(bo, '/barter with Ann');
    play.type(ann, '/barter offer 60');
    play.type(bo, '/barter offer 3 bread');
    const holdings = () => [ann, bo].flatMap((who) => [play.body(who).zen, play.carried(who, 'bread')]);
    return { play, ann, bo, holdings };
  }

  it('moves nothing until both agree, and then everything', () => {
    const { play, ann, bo, holdings } = table();
    play.type(ann, '/barter agree');
    expect(holdings()).toEqual([100, 0, 0, 5]);
    expect(play.engine.view(bo).self.barter).toMatchObject({ name: 'Ann', theirOffer: { zen: 60 }, theyAgreed: true });
    play.type(bo, '/barter agree');
    expect([holdings(), play.body(ann).barter]).toEqual([[40, 3, 60, 2], null]);
  });

  it('cannot be switched at the last moment, by a new offer or by using the goods', () => {
    const { play, ann, bo, holdings } = table();
    const { round } = play.body(ann).barter;
    play.type(ann, '/barter agree');
    play.type(bo, '/barter offer 1 bread');
    play.type(bo, '/barter agree');
    expect(play.as(ann, { type: 'barter-agree', round })).toBe('offer-changed');
    play.type(bo, '/discard bread 5');
    expect(play.type(ann, '/barter agree')).toBe('offer-changed');
    expect(holdings()).toEqual([100, 0, 0, 0]);
  });

  it('says why it is refused', () => {
    const { play, ann, bo } = table();
    play.human('Far', { x: 23, y: 32 });
    play.human('Foe', { faction: 'dusk' });
    const cy = play.human('Cy');
    expect(['with Ann', 'with Far', 'with Foe', 'agree'].map((line) => play.type(cy, `/barter ${line}`))).toEqual([
      'bartering',
      'too-far',
      'other-faction',
      'no-barter',
    ]);
    expect([play.type(ann, '/barter offer 101'), play.type(bo, '/barter offer 6 bread')]).toEqual([
      'no-zen',
      'not-carried',
    ]);
    for (const item of GEAR.slice(0, 24)) play.give(ann, item);
    expect([ann, bo].map((who) => play.type(who, '/barter agree'))).toEqual(['bags-full', 'their-bags-full']);
  });

  it.each([
    ['walks off', (play, who) => play.type(who, '/walk 40 32')],
    ['dies', (play, who) => play.stage(who, { type: 'kill' })],
    ['logs out', (play, who) => play.send({ type: 'logout', who })],
    ['says nothing for two minutes', (play) => play.wait(119)],
  ])('ends when one %s', (_, happen) => {
    const { play, ann, bo } = table();
    happen(play, bo);
    play.wait(2);
    expect([play.body(ann).barter, play.body(bo).barter, play.events('BARTER_CANCELLED').length]).toEqual([
      null,
      null,
      1,
    ]);
  });

  it('loses and doubles nothing, in any order', () => {
    const lines = ['offer 30', 'offer 2 bread', 'offer 0 bread', 'agree', 'agree', 'cancel', 'with Ann', 'with Bo'].map(
      (line) => `/barter ${line}`,
    );
    const run = (steps) => {
      const { play, ann, bo, holdings } = table();
      for (const [first, line] of steps) play.type(first ? ann : bo, line);
      const [zen, bread, otherZen, otherBread] = holdings();
      expect([zen + otherZen, bread + otherBread, Math.min(...holdings()) >= 0]).toEqual([100, 5, true]);
    };
    fc.assert(fc.property(fc.array(fc.tuple(fc.boolean(), fc.constantFrom(...lines)), { minLength: 30 }), run), {
      seed: 2,
      numRuns: 10,
    });
  });

  it('with a bot buys above the vendors, sells below them, and is remembered', () => {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann'), play.bot('Bo', { zen: 10_000 })];
    const { price } = PACK.items.get('healing-potion');
    const deal = (offer) => {
      play.type(ann, '/barter with Bo');
      play.until(() => play.body(ann).barter.stage === 'open', 5);
      play.type(ann, `/barter offer ${offer}`);
      play.wait(4);
      play.type(ann, '/barter agree');
      play.until(() => play.body(ann).barter === null, 5);
      return [play.body(ann).zen, play.carried(ann, 'healing-potion')];
    };
    play.give(ann, 'healing-potion', 4);
    const paid = 4 * Math.floor(price / 2);
    expect(deal('4 healing-potion')).toEqual([paid, 0]);
    expect(deal(paid)).toEqual([paid - 2 * Math.ceil(0.75 * price), 2]);
    expect(play.engine.card(ann, 'bo')).toMatchObject({ id: bo, intent: 'rest', memory: { deed: 'traded' } });
    expect(play.engine.violations()).toEqual([]);
  });
});
