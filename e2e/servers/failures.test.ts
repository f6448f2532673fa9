import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, it } from 'vitest';
import { PACK } from '../../src/game/test-support.ts';
import { muster } from '../cli-support.ts';
import { Cluster, PASSWORD, PATIENCE, Shopper } from '../cluster-support.ts';

const BOTS = 1000;
const PURSE = 1_000_000;
const BREAD = PACK.items.get('bread');
const SHOP = PACK.maps.get('free-city').npcs.find(({ npc }) => PACK.npcs.get(npc).vendor?.sells.includes(BREAD.id));

async function query({ postgres }, text) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

it('a realm of 1,000 bots in a siege outlasts the failure of each part', { timeout: 1_200_000 }, async (context) => {
  const cluster = await Cluster.start(context, ['--bots', String(BOTS), '--from', '2027-01-04T19:59:30Z']);
  await cluster.run(`account create ann ${PASSWORD} gm`);
  await cluster.run(`spawn human Ann account=ann zen=${PURSE}`);
  await cluster.run(`place Ann free-city ${SHOP.x} ${SHOP.y}`);
  const ann = new Shopper(cluster);
  await expect.poll(() => ann.told, PATIENCE).toBeGreaterThan(0);
  await expect.poll(async () => (await cluster.run('siege status')).state, PATIENCE).toBe('Start');
  const other = (node) => (node === 'east' ? 'west' : 'east');

  const outlasts = async (what, disturb, mend = () => undefined) => {
    await cluster.spread(ann.client.token);
    const holder = await cluster.holder();
    const seconds = await ann.outage(() => disturb(holder));
    console.info(`${what}: play resumed after ${seconds.toFixed(1)} s`);
    await mend(holder);

    const told = ann.told;
    const { items, zen } = await cluster.run('inspect Ann');
    expect(items.bread, what).toBeGreaterThanOrEqual(told);
    expect(items.bread, what).toBeLessThanOrEqual(ann.told + ann.doubtful + 1);
    expect(zen, what).toBe(PURSE - items.bread * BREAD.price);
    // The table has a row for every body in the save, and the id as its key, so a character that exists twice fails the save.
    await cluster.run('save');
    expect(
      await query(cluster, 'select count(*)::int as all, sum(online)::int as online from realm_main.characters'),
    ).toEqual([{ all: BOTS + 1, online: BOTS + 1 }]);
  };

  await outlasts(
    'The holder is killed',
    (holder) => cluster.nodes.get(holder).stop('SIGKILL'),
    (holder) => cluster.startNode(holder),
  );
  expect(await cluster.run('siege status')).toMatchObject({ state: 'Start' });
  await outlasts(
    'A node with zones is killed',
    (holder) => cluster.nodes.get(other(holder)).stop('SIGKILL'),
    (holder) => cluster.startNode(other(holder)),
  );
  await outlasts(
    'The holder is drained',
    async (holder) => expect(await cluster.nodes.get(holder).stop('SIGTERM')).toMatchObject({ status: 0 }),
    (holder) => cluster.startNode(holder),
  );
  await outlasts(
    'A node with zones is drained',
    async (holder) => expect(await cluster.nodes.get(other(holder)).stop('SIGTERM')).toMatchObject({ status: 0 }),
    (holder) => cluster.startNode(other(holder)),
  );
  expect(ann.connections).toBe(1);

  await cluster.startGateway();
  await outlasts('The gateway is killed', () => cluster.gateways[0].process.stop('SIGKILL'));
  for (const [name, server, signal] of [
    ['NATS', cluster.nats, 'SIGKILL'],
    ['PostgreSQL', cluster.postgres, 'SIGQUIT'],
  ]) {
    await outlasts(`${name} is restarted`, async () => {
      await server.stop(signal);
      await sleep(2000);
      await server.start();
    });
  }
  await outlasts(
    'The holder is paused past its lease',
    (holder) => cluster.nodes.get(holder).process.kill('SIGSTOP'),
    async (holder) => {
      cluster.nodes.get(holder).process.kill('SIGCONT');
      await cluster.nodes.get(holder).prints(/lost its lease|taken the realm over/, 'stderr');
      expect(await cluster.holder()).toBe(other(holder));
    },
  );

  await cluster.spread(ann.client.token);
  await ann.stop();
  await cluster.run('save');
  await Promise.all([...cluster.nodes.values()].map((node) => node.stop('SIGKILL')));
  expect(await muster('replay', '--database', cluster.postgres.url)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('which matches'),
  });
  const { stdout } = await muster('simulate', '--for', '1s', '--json', '--database', cluster.postgres.url);
  expect(JSON.parse(stdout)).toMatchObject({ bots: BOTS, violations: [] });
});
