import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TalkScenario } from '../talk/test-support.ts';

const BO = { to: 'Bo' };

function market(at = 'dawn-capital/inn') {
  const play = new TalkScenario();
  const ann = play.human('Ann', { at: 'dawn-capital/square', zen: 100 });
  const bo = play.bot('Bo', { at, zen: 500, profession: 'smith' });
  play.give(bo, 'healing-potion', 8);
  const holdings = () => ({ zen: play.body(ann).zen, ...play.engine.inspect(ann).items });
  const confirm = () => {
    play.until(() => play.body(ann).barter?.round >= 2, 120);
    const before = holdings();
    play.wait(5);
    expect(holdings()).toEqual(before);
    play.as(ann, { type: 'barter-agree', round: play.body(ann).barter.round });
    play.wait(3);
  };
  return { play, ann, bo, holdings, confirm };
}

describe('haggling', () => {
  it('ends with the bot walking over, and nothing moves until the person confirms', () => {
    const { play, ann, holdings, confirm } = market();
    const before = holdings();
    expect(play.say(ann, 'wtb 2 healing potions', 'trade')).toMatchObject([
      { channel: 'whisper', meaning: 'sell', line: { values: { count: '2', price: '18' } } },
    ]);
    expect(play.say(ann, 'how about 10 each?', BO)[0].line).toMatchObject({
      key: 'answer.offer.counter',
      values: { price: '17' },
    });
    expect(play.say(ann, '16', BO)[0].line).toMatchObject({ key: 'answer.yes.deal', values: { price: '32' } });
    confirm();
    expect(holdings()).toEqual({ ...before, zen: 68, 'healing-potion': (before['healing-potion'] ?? 0) + 2 });
  });

  it.each([
    [['wtb 3 potions', 'ok', 'wtb 1 potion', 'ok'], 1, 18],
    [['wtb 3 potions', 'ok but only 1', 'ok'], 1, 18],
    [['wtb 2 potions', 'too expensive', 'geht das billiger?', 'ok'], 2, 32],
  ])('ends on the last terms: %j', (lines, count, zen) => {
    const { play, ann, holdings, confirm } = market('dawn-capital/square');
    const before = holdings();
    for (const line of lines) play.say(ann, line, BO);
    confirm();
    expect(holdings()).toEqual({
      ...before,
      zen: 100 - zen,
      'healing-potion': (before['healing-potion'] ?? 0) + count,
    });
  });

  it('buys what the bot can use, and nothing else', () => {
    const { play, ann, holdings, confirm } = market('dawn-capital/square');
    play.give(ann, 'ore-1', 10);
    expect(play.keys(ann, 'verkaufe alten Stiefel', BO)).toEqual(['answer.no.unwanted']);
    expect(play.keys(ann, 'verkaufe 10 Kupfererz')).toEqual(['answer.buy.offer']);
    expect(play.say(ann, 'ok')[0].text).toContain('Abgemacht');
    confirm();
    expect([holdings().zen, holdings()['ore-1']]).toEqual([160, undefined]);
  });

  it('has three rounds', () => {
    const { play, ann } = market();
    const keys = ['wtb potion', '1', '1', '1', '1'].flatMap((text) => play.keys(ann, text, BO));
    expect(keys).toEqual([
      'answer.sell.offer',
      'answer.offer.counter',
      'answer.offer.counter',
      'answer.offer.last',
      'answer.no.deal',
    ]);
  });

  it('is called off if the person lays down less than was agreed', () => {
    const { play, ann, holdings } = market('dawn-capital/square');
    const before = holdings();
    play.say(ann, 'wtb potion for 18', BO);
    play.until(() => play.body(ann).barter?.round >= 2, 20);
    play.as(ann, { type: 'barter-offer', zen: 17, items: [] });
    play.as(ann, { type: 'barter-agree', round: play.body(ann).barter.round });
    play.wait(3);
    expect([holdings(), play.events('CHAT').at(-1).line.key]).toEqual([before, 'answer.no.mismatch']);
  });

  it('never sells a potion for under 15, or buys one for over 13', () => {
    const holds = (side, prices) => {
      const { play, ann } = market();
      const lines = [`${side} potion`, ...prices.map(String), 'ok'].flatMap((text) => play.say(ann, text, BO));
      for (const { line } of lines.filter((chat) => chat.line.key === 'answer.yes.deal'))
        expect(side === 'wtb' ? line.values.price >= 15 : line.values.price <= 13).toBe(true);
    };
    fc.assert(
      fc.property(
        fc.constantFrom('wtb', 'wts'),
        fc.array(
          fc.double({ min: 0, max: 40, noNaN: true }).map((n) => n.toFixed(1)),
          { maxLength: 4 },
        ),
        holds,
      ),
      { seed: 1, numRuns: 12 },
    );
  });
});
