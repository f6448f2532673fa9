// Takes the manual's pictures in docs/images from the real game. Name those to take: town, wilds, market, siege. With none, all are.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { simulate } from '../dist/index.js';
import { VISITOR, visit } from './visit.mjs';

const COMPANIONS = { Isolde: 'priest', Morwen: 'mage', Sylvi: 'ranger' };
/** Late afternoon, far from any siege's muster. */
const FROM = '2027-01-04T17:40Z';
/** A guild's invitation would cover the view. */
const SETTINGS = 'bots: { guilds: { count: 0 } }';
/** The column of each gate in the castle's outer wall. */
const OUTER_GATES = { 4: 67, 5: 93, 6: 119 };

async function arriveWithParty(guest, level, place) {
  await guest.enter(`level=${level} zen=4000 at=${place}`);
  const hints = guest.page.getByRole('button', { name: 'Turn hints off' });
  if (await hints.isVisible()) await hints.click();
  for (const [name, calling] of Object.entries(COMPANIONS)) {
    await guest.run(`spawn bot ${name} class=${calling} level=${level} sociability=1 loyalty=1 at=${place}`);
    await guest.run(`as ${VISITOR} /invite ${name}`);
    // It may have accepted by itself.
    await guest.realm.console(`as ${name} /accept`);
  }
}

async function shoot({ page }, name) {
  const path = fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 85 });
  console.log(path);
}

function town() {
  return visit({ from: FROM, bots: 450, settings: SETTINGS }, async (guest) => {
    await arriveWithParty(guest, 60, 'free-city/square');
    await guest.run(`as ${VISITOR} /bots stay`);
    await guest.runAll([
      `place ${VISITOR} free-city 55 51`,
      'place Isolde free-city 55 48',
      'place Morwen free-city 59 48',
      'place Sylvi free-city 58 51',
    ]);
    await guest.page.mouse.move(0, 400);
    await guest.page.waitForTimeout(15_000);
    await guest.baked(10);
    await guest.runAll([`as ${VISITOR} /say Well met, all!`, `as ${VISITOR} /wave Morwen`]);
    await guest.page.waitForTimeout(1800);
    await shoot(guest, 'town');
  });
}

function wilds() {
  return visit({ from: FROM, bots: 200, settings: SETTINGS }, async (guest) => {
    await arriveWithParty(guest, 85, 'starfall-coast');
    await guest.run(`place ${VISITOR} starfall-coast 48 43`);
    await guest.page.mouse.move(0, 400);
    await guest.baked(10);
    // The first rounds have the frames of the last one baked.
    for (let round = 0; round < 5; round++) {
      await guest.realm.console(`as ${VISITOR} /attack storm-drake`);
      await guest.page.waitForTimeout(1000);
      const { x, y } = await guest.run(`inspect ${VISITOR}`);
      await guest.runAll([
        `place Isolde starfall-coast ${x + 3} ${y + 3}`,
        `place Morwen starfall-coast ${x - 3} ${y + 4}`,
        `place Sylvi starfall-coast ${x + 5} ${y}`,
      ]);
      await guest.page.waitForTimeout(1200);
    }
    await shoot(guest, 'wilds');
  });
}

/** After some hours of trade, so that the chart has something to show. */
async function market() {
  const data = mkdtempSync(join(tmpdir(), 'muster-market-'));
  await simulate({ data, bots: 100, seed: 1, from: '2027-01-04T11:40Z', seconds: 6 * 3600 });
  await visit({ data }, async (guest) => {
    await guest.enter('level=80 zen=250000 profession=woodwright at=free-city/market');
    await guest.baked(10);
    await guest.page.keyboard.press('v');
    await guest.page.getByLabel('Search').fill('starlit totem');
    await guest.page.getByRole('button', { name: /^Starlit Totem.*on offer/ }).click();
    await guest.page.locator('.price-chart canvas').waitFor();
    await guest.page.mouse.move(0, 400);
    await shoot(guest, 'market');
  }).finally(() => rmSync(data, { recursive: true }));
}

/** Every side is held to one gate, where the fight is thickest. */
function siege() {
  return visit({ from: '2027-01-04T19:58Z', bots: 400 }, async (guest) => {
    await guest.runAll(['siege plan Defense hold', ...[1, 2, 3].map((side) => `siege plan Attack${side} rush`)]);
    await guest.run('speed 30');
    let gate;
    while (!gate) {
      await guest.page.waitForTimeout(500);
      const { structures } = await guest.run('siege status');
      gate = structures.find(({ kind, health, maxHealth }) => kind === 'gate' && health < 0.93 * maxHealth);
    }
    await guest.run('speed 0.3');
    await guest.enter('level=85 class=knight at=castle');
    await guest.run(`as ${VISITOR} /siege enlist Defense`);
    await guest.run(`place ${VISITOR} castle ${OUTER_GATES[gate.number]} 116`);
    await guest.page.mouse.move(0, 400);
    await guest.page.waitForTimeout(3000);
    await guest.baked(30);
    await shoot(guest, 'siege');
  });
}

const PICTURES = { town, wilds, market, siege };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  if (!Object.hasOwn(PICTURES, name)) {
    console.error(`There is no picture "${name}"; choose from ${Object.keys(PICTURES).join(', ')}.`);
    process.exit(2);
  }
  await PICTURES[name]();
}
