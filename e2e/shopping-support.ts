// People who play as fast as a realm answers, and remember what it has told them, until it is killed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { PACK } from '../src/game/test-support.ts';
import { askRealm } from '../src/server/console-socket/ask-realm.ts';
import { PASSWORD, TestClient } from '../src/web/test-support.ts';

export const PURSE = 1_000_000;
export const GIFT = 1000;
export const WARE = PACK.items.get('bread');
const SHOPS = ['free-city', 'dawn-capital'].map((map) => {
  const { x, y } = PACK.maps.get(map).npcs.find(({ npc }) => PACK.npcs.get(npc).vendor?.sells.includes(WARE.id));
  return { map, x, y };
});

export async function line(data, text) {
  const reply = await askRealm(data, text);
  expect(reply, text).toMatchObject({ ok: true });
  return reply.result;
}

/** Each is the master of a guild of one. `told` is what the realm has answered, and `asked` includes the request in hand. */
export async function createShoppers(data, url) {
  const names = ['Ann', 'Bea', 'Cal'];
  await line(data, `account create keeper "${PASSWORD}" gm`);
  for (const name of names) {
    await line(data, `spawn human ${name} account=keeper zen=${PURSE}`);
    await line(data, `place ${name} ${SHOPS[0].map} ${SHOPS[0].x} ${SHOPS[0].y}`);
    await line(data, `guild create ${name}guild ${name}`);
  }
  const client = await TestClient.connect(url);
  client.socket.on('error', () => undefined);
  await client.ask({ type: 'login', account: 'keeper', password: PASSWORD });
  const { token, characters } = await client.find('account');
  return characters.map(({ id, name }, turn) => {
    const told = { bought: 0, given: 0, map: SHOPS[0].map };
    return { id, name, token, turn, answers: 0, told, asked: told };
  });
}

function nextMove({ name, told, turn }) {
  const to = SHOPS.find(({ map }) => map !== told.map);
  const purchase = [`/buy ${WARE.id}`, { bought: told.bought + 1 }];
  return [
    purchase,
    [`/guild deposit ${GIFT}`, { given: told.given + 1 }],
    purchase,
    [`.place ${name} ${to.map} ${to.x} ${to.y}`, { map: to.map }],
  ][turn % 4];
}

async function shop(client, shopper) {
  const gone = client.closed.then(() => null);
  for (; ; shopper.turn++) {
    const [text, change] = nextMove(shopper);
    shopper.asked = { ...shopper.told, ...change };
    const reply = await Promise.race([client.type(text), gone]);
    if (!reply) return;
    expect(reply).toMatchObject({ ok: true });
    shopper.told = shopper.asked;
    shopper.answers++;
  }
}

/** They shop until the server is killed, this many milliseconds after all have had an answer. */
export async function shopUntilKilled(server, shoppers, milliseconds) {
  const url = await server.url();
  const before = shoppers.map(({ answers }) => answers);
  const shopping = Promise.all(
    shoppers.map(async (shopper) => {
      const client = await TestClient.connect(url);
      client.socket.on('error', () => undefined);
      await client.ask({ type: 'resume', token: shopper.token });
      await client.ask({ type: 'enter', character: shopper.id });
      await shop(client, shopper);
    }),
  );
  const haveBegun = () => shoppers.every(({ answers }, index) => answers > before[index]);
  const begun = expect.poll(haveBegun, { timeout: 30_000 }).toBe(true);
  await Promise.race([begun.then(() => sleep(milliseconds)), shopping]);
  await server.stop('SIGKILL');
  await shopping;
}

/** What the realm says now. `spent` is the Zen that is in neither the purse nor the guild's bank. */
export async function findShopper(data, { name }) {
  const { items, zen, map, online } = await line(data, `inspect ${name}`);
  const { bank } = await line(data, `guild show ${name}guild`);
  return { bought: items[WARE.id] ?? 0, given: bank.zen / GIFT, map, online, spent: PURSE - zen - bank.zen };
}
