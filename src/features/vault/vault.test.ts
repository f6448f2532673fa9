import { expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { MarketScenario } from '../market/test-support.ts';
import { VAULT_SLOTS } from './protocol.ts';

it('keeps Zen and items, which can be fetched in another city', () => {
  const play = new MarketScenario();
  const ann = play.trader('Ann', { 'ore-1': 10 });
  for (const line of ['/vault deposit 4,000', '/vault deposit 7 Copper Ore']) expect(play.type(ann, line)).toBe('ok');
  play.restart();
  play.place(ann, PACK.maps.get('larkmead').entry, 'larkmead');
  play.wait(0.3);
  expect(play.type(ann, '/vault withdraw 1')).toBe('not-at-market');
  play.place(
    ann,
    PACK.maps.get('free-city').spots.find(({ id }) => id === 'market'),
    'free-city',
  );
  play.wait(0.3);
  const lines = [
    '/vault withdraw 4001 zen',
    '/vault withdraw 8 ore-1',
    '/vault withdraw 1000',
    '/vault withdraw 2 ore-1',
  ];
  expect(lines.map((line) => play.type(ann, line))).toEqual(['not-in-vault', 'not-in-vault', 'ok', 'ok']);
  expect(play.carried(ann)).toEqual({ zen: 7000, 'ore-1': 5 });
  expect(play.engine.inspect(ann).vault).toEqual({ zen: 3000, items: [{ item: 'ore-1', count: 5 }] });
  expect(play.engine.violations()).toEqual([]);
});

it('refuses what does not fit, either way, and nothing is lost', () => {
  const play = new MarketScenario();
  const ann = play.trader('Ann');
  const kinds = [...PACK.items.keys()].filter((item) => !item.startsWith('rare-')).slice(0, VAULT_SLOTS + 1);
  const outcomes = kinds.map((item) => play.give(ann, item) && play.type(ann, `/vault deposit 1 ${item}`));
  expect(outcomes).toEqual([...Array(VAULT_SLOTS).fill('ok'), 'vault-full']);
  expect(play.carried(ann)[kinds.at(-1)]).toBe(1);
  play.fillBag(ann);
  expect(play.type(ann, `/vault withdraw 1 ${kinds[0]}`)).toBe('bags-full');
  play.logOut(ann);
  play.send({ type: 'delete', who: ann });
  expect(play.engine.violations()).toEqual([]);
});
