import type { Browser, Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { distance } from '../../src/kernel/geometry.ts';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, chatLine, logIn, PATIENCE, type } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';
import { Witness } from '../witness.ts';

const VIEWPORT = { width: 800, height: 600 };
const PASSWORD = 'correct-horse';
const BOTS = { Tormund: 'knight', Perpetua: 'priest', Merrow: 'mage' };
const EVERYONE = ['Ann', 'Bo', ...Object.keys(BOTS)];
const NEWCOMER = 'level=14 at=hartwood/fairy-ring';
/** Boars of about the party's level, which fight only when they are struck. */
const PASTURE = 'hartwood/truffle-ground';

const menuItem = (page: Page, name: string) => page.getByRole('menuitem', { name, exact: true });
const partyFrame = (page: Page, name: string) => button(page.getByRole('region', { name: 'Party' }), name);

async function spawn(server: Muster, kind: 'human' | 'bot', name: string, keys: string) {
  server.process.stdin.write(`spawn ${kind} ${name} ${keys} ${NEWCOMER}\n`);
  await server.prints(new RegExp(`^id: \\d+\\nname: ${name}$`, 'm'));
}

async function enter(browser: Browser, server: Muster, name: string, errors: Error[]) {
  server.process.stdin.write(`account create ${name} ${PASSWORD}\n`);
  await spawn(server, 'human', name, `class=mage account=${name}`);
  const page = await browser.newPage({ viewport: VIEWPORT });
  const witness = new Witness(page);
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(new URL('?renderer=canvas', await server.url()).href);
  await logIn(page, name, PASSWORD, name);
  await arriveIn(page, 'Hartwood');
  return { page, witness };
}

/** It may be walking, or not be drawn yet, so the click is tried until it lands. */
async function rightClickInScene(page: Page, witness: Witness, player: string, name: string) {
  await vi.waitFor(async () => {
    const { x, y } = witness.pixelsBetween(player, name);
    await page.mouse.click(VIEWPORT.width / 2 + x, VIEWPORT.height / 2 + y, { button: 'right' });
    try {
      await page.getByRole('menu', { name }).waitFor({ timeout: 1500 });
    } catch (missed) {
      await page.keyboard.press('Escape');
      throw missed;
    }
  }, PATIENCE);
}

function gather(server: Muster, names: string[], place: string) {
  for (const name of names) server.process.stdin.write(`place ${name} ${place}\n`);
}

/** Bots never pick a fight with a whole herd, so the console makes the tank strike the first blow. */
async function fightHerd(server: Muster, witness: Witness, pages: Page[]) {
  await vi.waitFor(async () => {
    const { x, y } = witness.herd('bristleback');
    gather(server, ['Tormund'], `hartwood ${x} ${y}`);
    server.process.stdin.write('as Tormund /cast steel-circle\n');
    gather(
      server,
      EVERYONE.filter((name) => name !== 'Tormund'),
      `hartwood ${x} ${y}`,
    );
    await expect.poll(() => witness.monstersFighting(), { timeout: 5000 }).toBeGreaterThan(0);
    await expect.poll(() => distance(witness.character('Bo'), { x, y }), PATIENCE).toBeLessThan(2);
  }, PATIENCE);
  for (const page of pages) await page.keyboard.press('r');
  await expect.poll(() => witness.monstersFighting(), PATIENCE).toBe(0);
}

test('two people wave at a bot, gather three bots, and win a fight with a tank and a healer', {
  timeout: 240_000,
}, async (context) => {
  const browser = await launchBrowser(context);
  const server = new Muster('start', '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0');
  await server.url();
  const errors: Error[] = [];
  const { page: ann, witness } = await enter(browser, server, 'Ann', errors);
  const { page: bo } = await enter(browser, server, 'Bo', errors);
  const spawnBot = (name: keyof typeof BOTS) =>
    spawn(server, 'bot', name, `class=${BOTS[name]} sociability=1 intent=social`);

  await spawnBot('Tormund');
  server.process.stdin.write('place Tormund near Ann 6\n');
  await rightClickInScene(ann, witness, 'Ann', 'Tormund');
  await menuItem(ann, 'Wave').click();
  for (const page of [ann, bo]) {
    await chatLine(page, 'Ann waves at Tormund.').waitFor();
    await chatLine(page, /^Tormund [a-z ]+ Ann\.$/).waitFor();
  }

  // One is invited from the target's frame, one from a name in the chat, and two by typing.
  await button(ann, 'Options for Tormund').click();
  await menuItem(ann, 'Invite to party').click();
  await type(bo, 'Room for one more?');
  await button(ann.getByRole('log'), 'Bo:').click();
  await menuItem(ann, 'Invite to party').click();
  await button(bo.getByRole('alertdialog', { name: 'Invitation' }), 'Accept').click();
  for (const name of ['Perpetua', 'Merrow'] as const) {
    await spawnBot(name);
    await type(ann, `/invite ${name}`);
  }
  for (const name of ['Bo', ...Object.keys(BOTS)]) await partyFrame(ann, name).waitFor();
  await partyFrame(bo, 'Ann').getByRole('img', { name: 'Leader' }).waitFor();

  await bo.getByLabel('Channel').selectOption('party');
  await bo.keyboard.insertText('Ready');
  await bo.keyboard.press('Enter');
  await chatLine(ann, '[Party] Bo: Ready').waitFor();
  await partyFrame(bo, 'Perpetua').click();
  await bo.getByRole('region', { name: 'Target' }).getByRole('heading', { name: 'Perpetua' }).waitFor();
  for (const name of ['Stay', 'Follow']) {
    await button(ann.getByRole('toolbar'), name).click();
    await ann.getByRole('button', { name, pressed: true }).waitFor();
    await bo.getByText(`Order: ${name}`, { exact: true }).waitFor();
  }

  gather(server, EVERYONE, PASTURE);
  // A herd may drift apart just before the blow, and then there is another fight.
  for (let fights = 0; fights < 3 && witness.mostMonstersAtOnce < 3; fights++)
    await fightHerd(server, witness, [ann, bo]);
  const kills = () => witness.events.filter(({ type }) => type === 'KILL' || type === 'SHARED_KILL').length;

  const [tank, healer] = [witness.character('Tormund').id, witness.character('Perpetua').id];
  const blows = witness.cues.filter(({ type, source }) => type === 'damage' && witness.monsters.has(source));
  const heals = witness.cues.filter(
    ({ type, source, target }) => type === 'heal' && source === healer && target !== healer,
  );
  expect(witness.mostMonstersAtOnce).toBeGreaterThanOrEqual(3);
  expect(blows.filter(({ target }) => target === tank).length).toBeGreaterThan(blows.length / 2);
  expect(kills()).toBeGreaterThanOrEqual(witness.mostMonstersAtOnce);
  expect(heals.length).toBeGreaterThan(0);
  for (const name of EVERYONE) expect(witness.character(name).life).toBe('alive');
  for (const page of [ann, bo]) await chatLine(page, /slays? Bristleback.* gain \d+ experience/).waitFor();

  await button(bo, 'Options for Bo').click();
  await menuItem(bo, 'Mark as away').click();
  await partyFrame(ann, 'Bo').getByText('AFK').waitFor();
  await partyFrame(ann, 'Bo').click({ button: 'right' });
  await menuItem(ann, 'Inspect').click();
  await ann
    .getByRole('dialog', { name: 'Bo' })
    .getByText(/Level \d+ Mage/)
    .waitFor();
  await button(bo, 'Options for Bo').click();
  await menuItem(bo, 'Leave party').click();
  await chatLine(ann, 'Bo leaves the party.').waitFor();
  await partyFrame(ann, 'Bo').waitFor({ state: 'detached' });
  expect(errors).toEqual([]);
});
