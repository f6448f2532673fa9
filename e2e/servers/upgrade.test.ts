// UPGRADE_KILLS makes a longer run.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { between, createRandom } from '../../src/kernel/random.ts';
import { edit } from '../../src/server/persistence/test-support.ts';
import { Muster, muster, Program } from '../cli-support.ts';
import { createShoppers, findShopper, line, shopUntilKilled, WARE } from '../shopping-support.ts';

const KILLS = Number(process.env.UPGRADE_KILLS ?? 3);
const LATER_PRICE = WARE.price + 4;
/** A field of every character and a command get new names, so nothing opens or replays unless the steps are run. */
const LATER_STEPS = `
  const LATER = {
    character: ({ talkDebtUntil, ...rest }) => ({ ...rest, talkDebtEnd: talkDebtUntil }),
    command: (old) => (old.type === 'guild-deposit' ? { ...old, type: 'guild-pay-in' } : old),
  };
  for (const slice of SLICES) if (LATER[slice.name]) slice.steps = [...slice.steps, { up: LATER[slice.name] }];
`;

const root = fileURLToPath(new URL('../..', import.meta.url));
const copy = mkdtempSync(join(tmpdir(), 'muster-later-'));
const later = (...args) => new Program(process.execPath, [join(copy, 'dist/muster.js'), ...args]);
const flags = (data) => ['start', '--data', data, '--port', '0', '--bots', '100'];

function replaceIn(files, old, fresh) {
  const found = files.map((file) => [join(copy, file), readFileSync(join(copy, file), 'utf8')]);
  const changed = found.filter(([, text]) => text.includes(old));
  expect(changed.length, old).toBeGreaterThan(0);
  for (const [file, text] of changed) writeFileSync(file, text.replaceAll(old, fresh));
}

beforeAll(async () => {
  for (const path of ['src', 'packs', 'package.json', 'tsdown.config.ts'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const sources = readdirSync(join(copy, 'src'), { recursive: true }).flatMap((name) =>
    name.endsWith('.ts') ? join('src', name) : [],
  );
  replaceIn(sources, 'talkDebtUntil', 'talkDebtEnd');
  replaceIn(sources, "'guild-deposit'", "'guild-pay-in'");
  replaceIn(['src/game/slices.ts'], 'export const VERSIONS', `${LATER_STEPS}export const VERSIONS`);
  replaceIn(['packs/default/items.yaml'], `bread, price: ${WARE.price},`, `bread, price: ${LATER_PRICE},`);
  execFileSync(join(copy, 'node_modules/.bin/tsdown'), ['--log-level', 'error'], { cwd: copy });
}, 120_000);
afterAll(() => rmSync(copy, { recursive: true }));

/** A realm of this version that was killed in the middle of play. */
async function killedRealm(milliseconds, autosaveSeconds) {
  const data = folderWith({ 'settings.yaml': `autosaveSeconds: ${autosaveSeconds}` });
  const server = new Muster(...flags(data));
  const shoppers = await createShoppers(data, await server.url());
  await line(data, 'speed 4');
  await shopUntilKilled(server, shoppers, milliseconds);
  return { data, shoppers };
}

it(`gives everyone what they were told, and no more, over ${KILLS} kills that an upgrade follows`, {
  timeout: 60_000 + KILLS * 40_000,
}, async () => {
  const random = createRandom(1, 'upgrades');
  let [answers, corrections] = [0, 0];
  for (let kill = 0; kill < KILLS; kill++) {
    const { data, shoppers } = await killedRealm(between(random, 200, 1500), kill % 2 === 0 ? 30 : 0.4);
    // Up to two upgrades are killed in their turn, between the replay and the first save.
    let log = '';
    for (let attempt = 0; attempt < kill % 3; attempt++) {
      const upgrading = later(...flags(data));
      await Promise.race([upgrading.prints(/recovered/, 'stderr'), upgrading.url()]);
      await sleep(between(random, 0, 400));
      log += (await upgrading.stop('SIGKILL')).stderr;
    }

    const server = later(...flags(data));
    await server.url();
    for (const shopper of shoppers) {
      const { told, asked } = shopper;
      const { spent, online, ...found } = await findShopper(data, shopper);
      expect([told, asked], `kill ${kill}`).toContainEqual(found);
      // A purchase that was never answered may have been made under either version.
      const prices = found.bought > told.bought ? [WARE.price, LATER_PRICE] : [0];
      expect(prices, `kill ${kill}`).toContain(spent - told.bought * WARE.price);
      answers += shopper.answers;
    }
    log += (await server.stop('SIGTERM')).stderr;
    if (log.includes('have theirs back')) corrections++;
    const { stdout } = await later('simulate', '--for', '10s', '--json', '--data', data).ended;
    expect(JSON.parse(stdout)).toMatchObject({ bots: 100, violations: [] });
    if (kill === 0)
      expect(await muster('simulate', '--for', '1s', '--data', data)).toMatchObject({
        stderr: expect.stringContaining('saved by a newer Muster'),
      });
  }
  expect(corrections).toBeGreaterThan(0);
  console.info(`${answers} requests were answered, and ${corrections} of ${KILLS} replays had to be set right.`);
});

it('needs the journalled holdings for that: without them, purchases are undone', async () => {
  const { data, shoppers } = await killedRealm(500, 30);
  edit(join(data, 'journal.db'), 'delete from journal_holdings where changes like \'%"bread"%\'');
  await later(...flags(data)).url();
  const [shopper] = shoppers;
  expect((await findShopper(data, shopper)).bought).toBeLessThan(shopper.told.bought);
});
