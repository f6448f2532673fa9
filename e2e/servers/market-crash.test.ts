// MARKET_KILLS makes a longer run.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { folderWith, TINY_MARKET } from '../../src/content/pack/test-support.ts';
import { TINY_PACK } from '../../src/content/pack/tiny-test-support.ts';
import { between, createRandom } from '../../src/kernel/random.ts';
import { askRealm } from '../../src/server/console-socket/ask-realm.ts';
import { Muster, muster } from '../cli-support.ts';
import { postgresFor } from '../server-support.ts';
import { line } from '../shopping-support.ts';

const KILLS = Number(process.env.MARKET_KILLS ?? 3);
const [PURSE, STOCK] = [1e8, 900];

/** A round in which the item goes from the seller to the buyer and back. Each step says what it moves. */
function roundOf(seller, buyer, item) {
  return [
    [seller, `/market sell ${item} 2 100`, { sellerItems: -2, offered: 2 }],
    [buyer, `/market buy ${item} 3 120`, { buyerZen: -320, buyerItems: 2, offered: -2, sellerZen: 190, wanted: 1 }],
    [seller, `/market sell ${item} 1 90`, { sellerItems: -1, wanted: -1, buyerItems: 1, sellerZen: 114 }],
    [buyer, `/mail send ${seller} 7 ${item} 3`, { buyerZen: -7, buyerItems: -3, mailed: 3 }],
    [seller, '/mail take', { sellerZen: 7, sellerItems: 3, mailed: -3 }],
    [seller, '/vault deposit 11', { sellerZen: -11, vault: 11 }],
  ];
}

function after({ round }, steps) {
  const state = {
    sellerZen: PURSE,
    buyerZen: PURSE,
    sellerItems: STOCK,
    buyerItems: 0,
    offered: 0,
    wanted: 0,
    mailed: 0,
    vault: 0,
  };
  for (let step = 0; step < steps; step++)
    for (const [key, change] of Object.entries(round[step % round.length][2])) state[key] += change;
  return state;
}

async function stateOf(data, { names, item }) {
  const [seller, buyer] = [await line(data, `inspect ${names[0]}`), await line(data, `inspect ${names[1]}`)];
  const sum = (stacks) => stacks.reduce((total, { count }) => total + count, 0);
  return {
    sellerZen: seller.zen,
    buyerZen: buyer.zen,
    sellerItems: seller.items[item] ?? 0,
    buyerItems: buyer.items[item] ?? 0,
    offered: sum(seller.orders),
    wanted: sum(buyer.orders),
    mailed: sum([...seller.mail, ...buyer.mail].flatMap(({ goods }) => goods.items)),
    vault: seller.vault.zen,
  };
}

async function tradeUntilKilled(data, pair) {
  for (;;) {
    const [who, typed] = pair.round[pair.answered % pair.round.length];
    const reply = await askRealm(data, `as ${who} ${typed}`).catch(() => null);
    if (!reply) return;
    expect(reply, typed).toMatchObject({ ok: true });
    pair.answered++;
  }
}

it.for(['SQLite', 'PostgreSQL'])(
  `${KILLS} kills during trades lose and double nothing, on %s`,
  { timeout: 60_000 + KILLS * 20_000 },
  async (store, context) => {
    const random = createRandom(1, 'market kills');
    const items = ['a', 'b', 'c'].map(
      (id) => `- { id: gem-${id}, name: Gem ${id}, kind: junk, icon: ore, price: 1 }\n`,
    );
    const pack = folderWith({ ...TINY_PACK, ...TINY_MARKET, 'items.yaml': TINY_PACK['items.yaml'] + items.join('') });
    const data = folderWith({ 'settings.yaml': 'autosaveSeconds: 0.3' });
    const flags = [
      '--data',
      data,
      '--pack',
      pack,
      ...(store === 'SQLite' ? [] : ['--database', (await postgresFor(context)).url]),
    ];
    const start = async () => {
      const server = new Muster('start', ...flags, '--port', '0', '--bots', '0');
      await server.url();
      await line(data, 'speed 10');
      return server;
    };
    let server = await start();
    const pairs = ['a', 'b', 'c'].map((id) => {
      const [names, item] = [[`Seller${id}`, `Buyer${id}`], `gem-${id}`];
      return { names, item, round: roundOf(...names, item), answered: 0 };
    });
    for (const { names, item } of pairs) {
      for (const name of names) await line(data, `spawn human ${name} zen=${PURSE} at=yard/market`);
      await line(data, `give ${names[0]} ${item} ${STOCK}`);
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const trading = Promise.all(pairs.map((pair) => tradeUntilKilled(data, pair)));
      await sleep(between(random, 60, 450));
      await server.stop('SIGKILL');
      await trading;
      server = await start();
      // What was on its way arrives within five ticks.
      for (let tick = 0; tick < 5; tick++) await line(data, 'as Sellera /stop');
      for (const pair of pairs) {
        const found = await stateOf(data, pair);
        const [told, asked] = [after(pair, pair.answered), after(pair, pair.answered + 1)];
        expect([told, asked], `kill ${kill}`).toContainEqual(found);
        if (JSON.stringify(found) === JSON.stringify(asked)) pair.answered++;
      }
    }
    await server.stop('SIGTERM');
    expect(JSON.parse((await muster('simulate', '--for', '1s', '--json', ...flags)).stdout).violations).toEqual([]);
    const steps = pairs.reduce((sum, { answered }) => sum + answered, 0);
    expect(steps).toBeGreaterThan(KILLS);
    console.info(`${steps} orders, letters and deposits were made on ${store}.`);
  },
);
