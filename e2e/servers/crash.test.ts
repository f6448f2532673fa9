// CRASH_KILLS makes a longer run.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { between, createRandom } from '../../src/kernel/random.ts';
import { Muster, muster } from '../cli-support.ts';
import { createShoppers, findShopper, line, shopUntilKilled, WARE } from '../shopping-support.ts';

const KILLS = Number(process.env.CRASH_KILLS ?? 3);

it(`loses nothing that it has answered, and doubles nothing, over ${KILLS} kills`, {
  timeout: 60_000 + KILLS * 30_000,
}, async () => {
  const random = createRandom(1, 'kills');
  const data = folderWith({ 'settings.yaml': 'autosaveSeconds: 0.4' });
  const start = () => new Muster('start', '--data', data, '--port', '0', '--bots', '200');
  let server = start();
  const shoppers = await createShoppers(data, await server.url());

  for (let kill = 0; kill < KILLS; kill++) {
    await line(data, 'speed 4');
    await shopUntilKilled(server, shoppers, between(random, 100, 1200));
    // Now and then it is also killed while it recovers.
    if (kill % 10 === 9) {
      const recovering = start();
      await Promise.race([recovering.prints(/recovered/, 'stderr'), recovering.url()]);
      await sleep(between(random, 0, 300));
      await recovering.stop('SIGKILL');
    }

    server = start();
    await server.url();
    for (const shopper of shoppers) {
      const { spent, online, ...found } = await findShopper(data, shopper);
      expect([shopper.told, shopper.asked], `kill ${kill}`).toContainEqual(found);
      expect({ spent, online }).toEqual({ spent: found.bought * WARE.price, online: false });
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
  console.info(`${answers} purchases, deposits and changes of map were answered.`);
});
