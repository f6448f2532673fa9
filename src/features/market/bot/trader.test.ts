import { expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { HOUR_MS } from '../../../kernel/time.ts';
import { MAX_MANA } from '../../../rules/gear.ts';
import { TalkScenario } from '../../talk/test-support.ts';
import { MarketScenario, SQUARE } from '../test-support.ts';

/** Puts pieces on the market at a price, in a person's name. */
function offer(play, item, count, price) {
  const who = play.human(`Seller${play.engine.tick}`, { at: SQUARE });
  play.give(who, item, count);
  play.as(who, { type: 'market-sell', item, count, price });
}

it('a bot tells, and haggles from, the price that it has seen at the market', () => {
  const play = new TalkScenario();
  const ann = play.human('Ann', { at: SQUARE, zen: 10_000 });
  const bo = play.bot('Bo', { at: SQUARE, level: 85, profession: 'smith' });
  const told = () => play.say(ann, 'how much is starmetal ore?', { to: 'Bo' })[0].line;
  expect(told()).toMatchObject({ key: 'answer.tell.price.guess', values: { low: '243', high: '297' } });
  offer(play, 'ore-7', 50, 200);
  play.send({ type: 'intent', who: bo, intent: 'economy', place: 'dawn-capital', seconds: 600 });
  play.wait(130);
  expect(told()).toMatchObject({ key: 'answer.tell.price.market', values: { low: '180' } });
  play.give(bo, 'ore-7', 100);
  expect(play.say(ann, 'wtb 1 starmetal ore', { to: 'Bo' })[0].line).toMatchObject({ values: { price: '250' } });
});

it.each([
  [100, 'something else'],
  [500, 'profession'],
])('with timber at %i, a woodwright spends its hour of gathering on %s', (price, intent) => {
  const catalog = [{ ...PACK.catalog.find((entry) => entry.intent === 'profession'), hours: [0, 23] }];
  const play = new MarketScenario({ catalog });
  const ann = play.trader('Ann', {}, { zen: 1e6 });
  for (let tier = 1; tier <= 7; tier++) offer(play, `timber-${tier}`, 5, tier === 7 ? price : 5);
  play.type(ann, `/market buy timber-7 5 ${price - 1}`);
  play.shopper('Bo', { profession: 'woodwright', zen: 0, for: 100, traits: { diligence: 0.5 } });
  play.wait(110);
  const [last] = play.events('INTENT', 'Bo').slice(-1);
  expect(last.intent === 'profession' ? 'profession' : 'something else').toBe(intent);
  if (intent !== 'profession') expect(last.reason).toMatch(/does not pay/);
});

it('a bot uses up its buffs as it hunts, one set in fifteen minutes', () => {
  const play = new MarketScenario();
  const bo = play.bot('Bo', { at: 'larkmead', level: 5, intent: 'adventure' });
  play.give(bo, 'whetstone-1', 5);
  play.until(() => play.events('USED').some(({ item }) => item === 'whetstone-1'), 200);
  expect(play.body(bo).auras).toMatchObject([{ id: 'whetted', stacks: 2 }]);
  play.wait(300);
  expect(play.carried(bo)['whetstone-1']).toBe(4);
});

it('a second buff replaces the first, and does not add to it', () => {
  const play = new MarketScenario();
  const ann = play.trader('Ann', { 'whetstone-1': 2, 'whetstone-7': 1 });
  expect(['1', '1', '7'].map((grade) => play.type(ann, `/use whetstone-${grade}`))).toEqual([
    'ok',
    'ok',
    'level-too-low',
  ]);
  expect(play.body(ann).auras).toMatchObject([{ id: 'whetted', stacks: 2 }]);
});

it('a buff ends on time, and does not hold up recovery or the end of a shorter aura', () => {
  const play = new MarketScenario();
  const ann = play.trader('Ann', { 'whetstone-1': 1 }, { class: 'knight', level: 85 });
  play.type(ann, '/use whetstone-1');
  play.wait(10);
  expect(play.as(ann, { type: 'ability', ability: 'stand-fast' })).toBe('ok');
  expect(play.body(ann).auras).toHaveLength(2);
  expect(play.body(ann).mana).toBeLessThan(MAX_MANA);
  play.wait(10);
  expect(play.body(ann).auras).toMatchObject([{ id: 'whetted' }]);
  expect(play.body(ann).mana).toBe(MAX_MANA);
  play.wait(878);
  expect(play.body(ann).auras).toHaveLength(1);
  play.wait(3);
  expect(play.body(ann).auras).toEqual([]);
});

it('a member of the guild that holds the castle buys jewels for it', () => {
  const play = new MarketScenario();
  offer(play, 'jewel-of-guardian', 9, 10_000);
  const [master, outsider] = [play.trader('Ann'), play.shopper('Cy')];
  const member = play.shopper('Bo', { intent: 'rest' });
  play.send({ type: 'guild', staging: { type: 'create', guild: 'Keepers', master } });
  play.send({ type: 'guild', staging: { type: 'add', guild: 'Keepers', who: member, rank: 'member' } });
  play.send({ type: 'siege', staging: { type: 'owner', guild: 'Keepers' } });
  play.send({ type: 'intent', who: member, intent: 'economy', place: 'dawn-capital', seconds: HOUR_MS / 1000 });
  play.wait(90);
  expect(play.events('MARKET_TRADE').map(({ buyer, count }) => [buyer, count])).toEqual([['Bo', 2]]);
  expect(play.carried(outsider)['jewel-of-guardian']).toBeUndefined();
});
