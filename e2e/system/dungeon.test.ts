import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { tileToPixel } from '../../client/art/projection.ts';
import { type Point, within } from '../../src/kernel/geometry.ts';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, chatLine, logIn, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser, writePack } from '../play-support.ts';
import { Witness } from '../witness.ts';

const VIEWPORT = { width: 800, height: 600 };
const MINIMAP_SCALE = 1 / 14;
const PASSWORD = 'correct-horse';
const BOTS = { Tormund: 'knight', Perpetua: 'priest', Merrow: 'mage', Wren: 'ranger' };

/** Its least level is Ann's, which makes it the dungeon for her level. */
const PACK = {
  'pack.yaml': 'name: Cellar\nextends: default\n',
  'links.yaml': `- { id: cellar, kind: portal, ends: [yard/hatch, cellar/exit] }
- { id: flight, kind: taxi, ends: [yard/roost, free-city/roost], seconds: 15, fare: 0 }
`,
  'maps/yard.yaml': `id: yard
name: The Yard
kind: wild
territory: neutral
theme: forest
size: [32, 32]
woods: 0
entry: [18, 18]
graveyards: [[22, 22]]
stops: [{ id: hatch, kind: portal, at: [12, 12] }, { id: roost, kind: taxi, at: [26, 8] }]
`,
  'maps/cellar.yaml': `id: cellar
name: The Cellar
kind: dungeon
levels: [14, 16]
theme: cavern
interior: store
difficulties: [{ players: 5 }]
entrance: { id: steps, name: The Steps }
rooms: [{ id: nest, name: The Nest, lies: east, guards: { rat: 2 }, boss: rat-king }]
`,
  'monsters/cellar.yaml': `- { id: rat, name: Rat, creature: wolf, colour: "#555555", rank: trash, toughness: 0.5, ferocity: 0.2 }
- { id: rat-king, name: Rat King, creature: wolf, colour: "#555555", rank: boss, toughness: 4, ferocity: 0.3 }
`,
};

async function spawn(server: Muster, kind: 'human' | 'bot', name: string, keys: string) {
  server.process.stdin.write(`spawn ${kind} ${name} ${keys} level=14 at=yard\n`);
  await server.prints(new RegExp(`^id: \\d+\\nname: ${name}$`, 'm'));
}

/** By the minimap, where a click cannot land on a figure instead of the ground. */
async function walkToward(page: Page, from: Point, to: Point) {
  const box = await page.getByRole('region', { name: 'Minimap' }).locator('canvas').boundingBox();
  if (!box || within(from, to, 3)) return;
  const { x, y } = tileToPixel(to.x - from.x, to.y - from.y);
  await page.mouse.click(box.x + box.width / 2 + x * MINIMAP_SCALE, box.y + box.height / 2 + y * MINIMAP_SCALE);
}

test('a lone player queues, gets a full group, lets the tank lead and sees the boss die', {
  timeout: 240_000,
}, async (context) => {
  const browser = await launchBrowser(context);
  const flags = ['--pack', writePack(PACK), '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0'];
  const server = new Muster('start', ...flags);
  const url = new URL('?renderer=canvas', await server.url());
  server.process.stdin.write(`account create Ann ${PASSWORD}\n`);
  await spawn(server, 'human', 'Ann', 'class=mage account=Ann');
  const page = await browser.newPage({ viewport: VIEWPORT });
  const witness = new Witness(page);
  const errors: Error[] = [];
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url.href);
  await logIn(page, 'Ann', PASSWORD, 'Ann');
  await arriveIn(page, 'The Yard');

  await page.keyboard.press('l');
  const window = page.getByRole('dialog', { name: 'Dungeon browser' });
  await button(window, 'Queue for The Cellar').click();
  await window.getByText('Still missing: 1 tank, 1 healer and 2 damage dealers.').waitFor();
  await button(window, 'Leave the queue').click();
  await button(window, 'Any dungeon for my level').click();
  await button(window, 'Close').click();
  await button(page, /^The Cellar.*Still missing/).waitFor();

  for (const [name, kind] of Object.entries(BOTS)) await spawn(server, 'bot', name, `class=${kind}`);
  await chatLine(page, 'A group is found for The Cellar.').waitFor();
  await arriveIn(page, 'The Cellar');
  for (const name of Object.keys(BOTS)) await button(page.getByRole('region', { name: 'Party' }), name).waitFor();
  const progress = page.getByRole('region', { name: 'Progress' });
  await progress.getByText('Bosses slain: 0 of 1').waitFor();

  const bossBar = page.getByRole('region', { name: 'Boss' });
  await button(page.getByRole('toolbar'), 'Lead').click();
  const followTank = async () => {
    await walkToward(page, witness.character('Ann'), witness.character('Tormund'));
    return bossBar.getByRole('heading', { name: 'Rat King' }).isVisible();
  };
  await expect.poll(followTank, { ...PATIENCE, timeout: 120_000 }).toBe(true);

  await chatLine(page, 'Rat King is slain!').waitFor();
  await chatLine(page, 'The Cellar is cleared!').waitFor();
  await progress.getByText('Cleared').waitFor();
  await bossBar.waitFor({ state: 'detached' });
  const tank = witness.character('Tormund').id;
  const blows = witness.cues.filter(({ type, source }) => type === 'damage' && witness.monsters.has(source));
  expect(blows.some(({ target }) => target === tank)).toBe(true);
  expect(errors).toEqual([]);
});
