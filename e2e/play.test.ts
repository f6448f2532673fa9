import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { arriveIn, button, chatLine, logIn, PATIENCE, type } from './page-support.ts';
import { freshFolder, launchBrowser, startServer } from './play-support.ts';

const MARKUP = '<b>Well met</b> & <img src=x onerror=alert(1)>';

const position = (page: Page) => page.getByTitle('Position').innerText();

async function walkByMap(page: Page, place: RegExp) {
  await page.keyboard.press('m');
  await button(page.getByRole('dialog'), place).click();
}

/** All that the HUD tells of the character. */
async function belongings(page: Page) {
  await page.keyboard.press('b');
  const bags = page.getByRole('dialog', { name: 'Bags and gear' });
  const shown = {
    zen: await bags.getByText(/\d Zen/).innerText(),
    items: await bags.getByRole('button').evaluateAll((buttons) => buttons.map((each) => each.ariaLabel)),
    experience: await page.getByRole('progressbar', { name: 'Experience' }).getAttribute('aria-valuenow'),
    level: await page.getByRole('region', { name: 'You' }).getByTitle('Level').innerText(),
    position: await position(page),
  };
  await page.keyboard.press('b');
  await bags.waitFor({ state: 'hidden' });
  return shown;
}

/** How many colours a strip across the middle of the canvas holds. A blank one has one. */
function coloursDrawn(page: Page) {
  return page.locator('.world canvas').evaluate((canvas: HTMLCanvasElement) => {
    const strip = canvas.getContext('2d')?.getImageData(0, canvas.height / 2, canvas.width, 8);
    return new Set(new Uint32Array(strip?.data.buffer ?? [])).size;
  });
}

async function createCharacter(page: Page) {
  await page.getByLabel('Account').fill('ann');
  await page.getByLabel('Password').fill('correct horse');
  await button(page, 'Create account').click();
  await page.getByRole('radio', { name: 'Ranger' }).check();
  await page.getByLabel('Name').fill('1st');
  await button(page, 'Enter the realm').click();
  expect(await page.getByRole('alert').innerText()).toContain('starts with a letter');
  await page.getByLabel('Name').fill('Annika7');
  await button(page, 'Enter the realm').click();
}

async function walkByKeyAndClick(page: Page) {
  const start = await position(page);
  await page.keyboard.press('s');
  await expect.poll(() => position(page), PATIENCE).not.toBe(start);
  const stepped = await position(page);
  // A click may land on a passer-by, and then selects instead.
  await vi.waitFor(async () => {
    await page.mouse.click(400, 380);
    expect(await position(page)).not.toBe(stepped);
  }, PATIENCE);
}

async function killAndLoot(page: Page) {
  await page.getByText('Safe', { exact: true }).waitFor({ state: 'hidden' });
  await vi.waitFor(async () => {
    await page.keyboard.press('Tab');
    expect(await page.getByRole('region', { name: 'Target' }).isVisible()).toBe(true);
  }, PATIENCE);
  const slain = chatLine(page, /You slay .* and gain \d+ experience/);
  // A bot may get to the monster first, and then the keys pick another.
  await vi.waitFor(async () => {
    if (await slain.isVisible()) return;
    await page.keyboard.press('r');
    await page.keyboard.press('1');
    await slain.waitFor({ timeout: 3000 });
  }, PATIENCE);
  await page.keyboard.press('f');
  await chatLine(page, /You loot .*Zen/).waitFor();
}

test('a newcomer walks, travels, fights, loots and chats, and keeps it all over a restart', {
  timeout: 240_000,
}, async (context) => {
  const browser = await launchBrowser(context);
  const flags = ['--data', freshFolder(), '--bots', '12', '--seed', '1'];
  let server = await startServer([...flags, '--port', '0']);
  onTestFinished(async () => void (await server.stop()));
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await page.goto(new URL('?renderer=canvas', server.url).href);
  await createCharacter(page);
  await arriveIn(page, 'Highmorn');
  await expect.poll(() => coloursDrawn(page), PATIENCE).toBeGreaterThan(200);
  const atFirst = await belongings(page);

  await walkByKeyAndClick(page);
  await walkByMap(page, /^Larkmead/);
  await arriveIn(page, 'Larkmead');
  await walkByMap(page, /^Dewy Hollow/);
  await killAndLoot(page);
  // Back in safety, nothing can change the character between the two looks at it.
  await page.keyboard.press('Escape');
  await type(page, '/walk 24 30');
  await expect.poll(() => position(page), PATIENCE).toBe('24, 30');

  await type(page, MARKUP);
  await chatLine(page, `Annika7: ${MARKUP}`).waitFor();
  await type(page, '/whisper Nobody99 hello');
  await chatLine(page, 'Nobody has that name').waitFor();

  const earned = await belongings(page);
  expect(earned.zen).not.toBe(atFirst.zen);
  expect(earned.experience).not.toBe(atFirst.experience);

  expect(await server.stop()).toBe(0);
  await page.getByText('The connection is lost').waitFor();
  server = await startServer([...flags, '--port', server.url.port]);

  // The open page finds its way back in by itself.
  await page.getByText('The connection is lost').waitFor({ state: 'hidden' });
  await vi.waitFor(async () => {
    await type(page, 'Back again');
    await chatLine(page, 'Annika7: Back again').waitFor({ timeout: 2000 });
  }, PATIENCE);

  // A browser that remembers nothing gets it all from the server.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await logIn(page, 'ann', 'correct horse', 'Annika7');
  await arriveIn(page, 'Larkmead');
  expect(await belongings(page)).toEqual(earned);
  expect(errors).toEqual([]);
});
