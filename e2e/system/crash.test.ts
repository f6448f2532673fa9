// CRASH_KILLS makes a longer run.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { PACK } from '../../src/engine/test-support.ts';
import { between, createRandom } from '../../src/kernel/random.ts';
import { askRealm } from '../../src/server/console-socket/ask-realm.ts';
import { PASSWORD, TestClient } from '../../src/web/test-support.ts';
import { Muster, muster } from '../cli-support.ts';

const KILLS = Number(process.env.CRASH_KILLS ?? 3);
const PURSE = 1_000_000;
const WARE = PACK.items.get('bread');
const SHOPS = ['free-city', 'dawn-capital'].map((map) => {
  const { x, y } = PACK.maps.get(map).npcs.find(({ npc }) => PACK.npcs.get(npc).vendor?.sells.includes(WARE.id));
  return { map, x, y };
});

/** Buys and changes map by turns. `told` is what the realm has answered, and `asked` includes the request in hand. */
async function shop(client, shopper) {
  const gone = client.closed.then(() => null);
  for (;;) {
    const { told } = shopper;
    const moves = shopper.turn++ % 3 === 2;
    const to = SHOPS.find(({ map }) => map !== told.map);
    shopper.asked = moves ? { ...told, map: to.map } : { ...told, bought: told.bought + 1 };
    const reply = await Promise.race([
      client.type(moves ? `.place ${shopper.name} ${to.map} ${to.x} ${to.y}` : `/buy ${WARE.id}`),
      gone,
    ]);
    if (!reply) return;
    expect(reply).toMatchObject({ ok: true });
    shopper.told = shopper.asked;
    shopper.answers++;
  }
}

it(`loses nothing that it has answered, and doubles nothing, over ${KILLS} kills`, {
  timeout: 60_000 + KILLS * 30_000,
}, async () => {
  const random = createRandom(1, 'kills');
  const data = folderWith({ 'settings.yaml': 'autosaveSeconds: 0.4' });
  const line = async (text) => {
    const reply = await askRealm(data, text);
    expect(reply, text).toMatchObject({ ok: true });
    return reply.result;
  };
  const start = () => new Muster('start', '--data', data, '--port', '0', '--bots', '200');
  const shoppers = ['Ann', 'Bea', 'Cal'].map((name, turn) => {
    const told = { bought: 0, map: SHOPS[0].map };
    return { name, turn, answers: 0, told, asked: told };
  });

  let server = start();
  let url = await server.url();
  await line(`account create keeper "${PASSWORD}" gm`);
  for (const { name } of shoppers) {
    await line(`spawn human ${name} account=keeper zen=${PURSE}`);
    await line(`place ${name} ${SHOPS[0].map} ${SHOPS[0].x} ${SHOPS[0].y}`);
  }
  const first = await TestClient.connect(url);
  await first.ask({ type: 'login', account: 'keeper', password: PASSWORD });
  const { token, characters } = await first.find('account');

  for (let kill = 0; kill < KILLS; kill++) {
    await line('speed 4');
    const clients = await Promise.all(
      characters.map(async ({ id }) => {
        const client = await TestClient.connect(url);
        client.socket.on('error', () => undefined);
        await client.ask({ type: 'resume', token });
        await client.ask({ type: 'enter', character: id });
        return client;
      }),
    );
    const shopping = Promise.all(clients.map((client, index) => shop(client, shoppers[index])));
    await Promise.race([sleep(between(random, 100, 1200)), shopping]);
    await server.stop('SIGKILL');
    await shopping;
    // Now and then it is also killed while it recovers.
    if (kill % 10 === 9) {
      const recovering = start();
      await Promise.race([recovering.prints(/recovered/, 'stderr'), recovering.url()]);
      await sleep(between(random, 0, 300));
      await recovering.stop('SIGKILL');
    }

    server = start();
    url = await server.url();
    for (const shopper of shoppers) {
      const { items, zen, map, online } = await line(`inspect ${shopper.name}`);
      const found = { bought: items[WARE.id] ?? 0, map };
      expect([shopper.told, shopper.asked], `kill ${kill}`).toContainEqual(found);
      expect({ zen, online }).toEqual({ zen: PURSE - found.bought * WARE.price, online: false });
      shopper.told = found;
    }
  }

  const file = join(folderWith({}), 'realm.bak');
  expect(await muster('backup', file, '--data', data)).toMatchObject({ status: 0 });
  expect(await muster('restore', file, '--data', data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another realm is running'),
  });
  await server.stop('SIGKILL');
  expect(await muster('replay', '--data', data)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('which matches'),
  });
  const elsewhere = folderWith({});
  expect(await muster('restore', file, '--data', elsewhere)).toMatchObject({ status: 0 });
  const { stdout } = await muster('simulate', '--for', '1s', '--json', '--data', elsewhere);
  expect(JSON.parse(stdout)).toMatchObject({ bots: 200, violations: [] });
  const answers = shoppers.reduce((sum, shopper) => sum + shopper.answers, 0);
  expect(answers).toBeGreaterThan(KILLS);
  console.info(`${answers} purchases and changes of map were answered.`);
});
