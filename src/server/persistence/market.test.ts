import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TINY_MARKET } from '../../content/pack/test-support.ts';
import { HOUR_MS } from '../../kernel/time.ts';
import { tiny, visit } from './test-support.ts';

async function traders({ engine, tick, spawn }) {
  for (const name of ['Ann', 'Bo']) if (!engine.find(name)) await spawn(name, { zen: 5000, place: 'yard/market' });
  const settle = async (...inputs) => {
    await tick(...inputs);
    for (let left = 4; left > 0; left--) await tick();
  };
  await settle();
  const as = (name, command) => settle({ type: 'command', who: engine.find(name).id, command });
  const give = (name, item) =>
    settle({ type: 'stage', who: engine.find(name).id, staging: { type: 'give', item, count: 1 } });
  return { as, give, settle };
}

it('the history has each hour exactly once, wherever saves and crashes fall', async () => {
  const plans = fc.array(fc.array(fc.constantFrom('hour', 'hour', 'save'), { maxLength: 4 }), {
    minLength: 3,
    maxLength: 4,
  });
  const property = fc.asyncProperty(plans, async (runs) => {
    const [setup, prices] = [await tiny(TINY_MARKET), []];
    for (const steps of runs) {
      await visit(setup, async (there) => {
        await there.realmStore.begin(there.engine);
        const { as, give, settle } = await traders(there);
        for (const step of steps) {
          if (step === 'save') await there.autosave();
          else {
            const terms = { item: 'pebble', count: 1, price: 100 + prices.push(100 + prices.length + 1) };
            await give('Ann', 'pebble');
            await as('Ann', { type: 'market-sell', ...terms });
            await as('Bo', { type: 'market-buy', ...terms });
            await settle({ type: 'clock', clock: there.engine.clock + HOUR_MS });
          }
          expect((await there.realmStore.history.prices.since(0, 'pebble')).map(({ zen }) => zen)).toEqual(prices);
        }
      });
    }
    expect(
      await visit(setup, async ({ realmStore }) =>
        (await realmStore.history.prices.since(0, 'pebble')).map(({ zen }) => zen),
      ),
    ).toEqual(prices);
  });
  await fc.assert(property, { seed: 1, numRuns: 4 });
});

it('someone who is offline keeps a sale and a letter, though the replay after a crash has no market', async () => {
  const setup = await tiny(TINY_MARKET);
  const estate = ({ engine }) => ({
    violations: engine.violations(),
    people: ['Ann', 'Bo'].map((name) => {
      const { zen, items, orders, mail, vault } = engine.inspect(engine.find(name).id);
      return { zen, items, orders, mail, vault };
    }),
  });
  const told = await visit(setup, async (there) => {
    await there.realmStore.begin(there.engine);
    const { as, settle } = await traders(there);
    await as('Ann', { type: 'market-sell', item: 'apple', count: 2, price: 100 });
    await settle({ type: 'logout', who: there.engine.find('Ann').id });
    await as('Bo', { type: 'market-buy', item: 'apple', count: 1, price: 100 });
    await as('Bo', { type: 'vault-deposit', zen: 30, items: [] });
    // The crash comes in the very tick in which the realm takes the letter.
    const command = { type: 'mail-send', name: 'Ann', text: 'Thanks', zen: 7, items: [] };
    await there.tick({ type: 'command', who: there.engine.find('Bo').id, command });
    await there.tick();
    return estate(there);
  });
  expect(told.people[0]).toMatchObject({ orders: [{ count: 1 }], mail: [{ goods: { zen: 95 } }, { text: 'Thanks' }] });
  const renamed = TINY_MARKET['maps/yard.yaml'].replace('kind: market', 'kind: square');
  expect(await visit(await tiny({ 'maps/yard.yaml': renamed }, { data: setup.folder.dir }), estate)).toEqual(told);
});

it('a sale that earns nothing is journalled for a seller who is offline', async () => {
  const setup = await tiny(TINY_MARKET);
  await visit(setup, async (there) => {
    await there.realmStore.begin(there.engine);
    const { as, settle } = await traders(there);
    await as('Ann', { type: 'market-sell', item: 'apple', count: 2, price: 1 });
    await settle({ type: 'logout', who: there.engine.find('Ann').id });
    await as('Bo', { type: 'market-buy', item: 'apple', count: 1, price: 1 });
  });
  expect(await visit(setup, ({ engine }) => engine.inspect(engine.find('Ann').id).orders)).toMatchObject([
    { count: 1 },
  ]);
});
