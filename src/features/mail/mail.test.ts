import { expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { MarketScenario } from '../market/test-support.ts';
import { LETTERS_PER_SENDER, MAILBOX_LETTERS } from './protocol.ts';

function post() {
  const play = new MarketScenario();
  return { play, ann: play.trader('Ann', { 'ore-1': 10, bread: 5 }), bo: play.trader('Bo', {}, { zen: 0 }) };
}

it('carries text, Zen and items to someone who is offline', () => {
  const { play, ann, bo } = post();
  play.logOut(bo);
  expect(
    ['/mail send bo 1,500 Copper Ore 4', '/mail write Bo <b>Hi</b>\u202e there'].map((line) => play.type(ann, line)),
  ).toEqual(['ok', 'ok']);
  play.restart();
  play.send({ type: 'login', who: bo });
  expect([play.type(bo, '/mail take'), play.type(bo, '/mail take')]).toEqual(['ok', 'no-mail']);
  expect([play.carried(ann), play.carried(bo)]).toEqual([
    { zen: 8500, 'ore-1': 6, bread: 5 },
    { zen: 1500, 'ore-1': 4 },
  ]);
  expect(play.events('MAIL_READ')).toMatchObject([{ actor: 'Bo', sender: 'Ann', text: '<b>Hi</b>  there' }]);
});

it.each([
  ['/mail send Nobody 5 bread 1', 'unknown-character'],
  ['/mail send Ann 5 bread 1', 'own-mailbox'],
  ['/mail send Bo 5 bread 1', 'ignored'],
  ['/mail send Bo 10001', 'no-zen'],
  ['/mail send Bo 0 bread 6', 'not-carried'],
  ['/mail send Bo 0', 'nothing-named'],
])('%s is refused as %s, and nothing is lost', (line, refusal) => {
  const { play, ann, bo } = post();
  play.type(bo, '/ignore Ann');
  expect(play.type(ann, line)).toBe(refusal);
  expect([play.carried(ann), play.mail(bo)]).toEqual([{ zen: 10_000, 'ore-1': 10, bread: 5 }, []]);
});

it('is sent and taken only at a market square', () => {
  const { play, ann, bo } = post();
  play.type(ann, '/mail send Bo 5');
  for (const who of [ann, bo]) play.place(who, PACK.maps.get('larkmead').entry, 'larkmead');
  play.wait(0.3);
  expect([play.type(ann, '/mail send Bo 5'), play.type(bo, '/mail take')]).toEqual(['not-at-market', 'not-at-market']);
});

it('gives what fits into a full bag, and keeps the rest', () => {
  const { play, ann, bo } = post();
  play.give(bo, 'bread');
  play.fillBag(bo);
  play.as(ann, {
    type: 'mail-send',
    name: 'Bo',
    text: '',
    zen: 9,
    items: [
      { item: 'ore-1', count: 2 },
      { item: 'bread', count: 2 },
    ],
  });
  expect([play.type(bo, '/mail take'), play.type(bo, '/mail take')]).toEqual(['ok', 'bags-full']);
  expect([play.carried(bo), play.mail(bo)]).toMatchObject([{ zen: 9, bread: 3 }, [{ 'ore-1': 2 }]]);
  expect(play.engine.violations()).toEqual([]);
});

it("refuses letters beyond a limit, but never the market's", () => {
  const { play, ann, bo } = post();
  play.give(bo, 'herb-1');
  play.type(bo, '/market sell herb-1 1 100');
  play.logOut(bo);
  const sent = [ann, play.trader('Cy'), play.trader('Di')].map((who) => {
    let count = 0;
    while (play.as(who, { type: 'mail-send', name: 'Bo', text: '', zen: 1, items: [] }) === 'ok') count++;
    return count;
  });
  expect(sent).toEqual([LETTERS_PER_SENDER, LETTERS_PER_SENDER, MAILBOX_LETTERS - 2 * LETTERS_PER_SENDER]);
  expect([play.type(ann, '/mail send Bo 1'), play.carried(ann).zen]).toEqual([
    'mailbox-full',
    10_000 - LETTERS_PER_SENDER,
  ]);
  play.type(ann, '/market buy herb-1 1 100');
  expect(play.mail(bo).at(-1)).toEqual({ zen: 95 });
});

it('goes back to its sender when the recipient is deleted, and stays when the sender is', () => {
  const { play, ann, bo } = post();
  const cy = play.trader('Cy');
  play.type(ann, '/mail send Bo 50 ore-1 3');
  play.give(bo, 'herb-1');
  play.type(bo, '/mail send Cy 0 herb-1 1');
  for (const who of [ann, bo]) play.logOut(who);
  expect(play.send({ type: 'delete', who: bo })).toBe('ok');
  expect([play.mail(ann), play.mail(cy), play.engine.violations()]).toEqual([
    [{ zen: 50, 'ore-1': 3 }],
    [{ 'herb-1': 1 }],
    [],
  ]);
});

it('goes back to its sender when a bot retires', () => {
  const catalog = PACK.catalog.filter(({ id }) => id === 'breather');
  const retirement = { veteranShare: 0, afterSeconds: 20, everySeconds: 5 };
  const play = new MarketScenario({ bots: 20, catalog, settings: { bots: { retirement } } });
  const ann = play.trader('Ann');
  const veterans = play.engine.residents().filter(({ bot, level }) => bot && level === 85);
  // Far from any market, where they would take their mail.
  for (const { id } of veterans) play.place(id, PACK.maps.get('starfall-coast').entry, 'starfall-coast');
  for (const { name } of veterans) play.type(ann, `/mail send ${name} 10`);
  play.until(() => play.events('RETIRED').length > 0, 120);
  expect([play.mail(ann), play.engine.violations()]).toEqual([[{ zen: 10 }], []]);
});
