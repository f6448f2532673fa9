import type { CDPSession, Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { distance, type Point } from '../../src/kernel/geometry.ts';
import { Muster } from '../cli-support.ts';
import { button, chatLine, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';
import { Witness } from '../witness.ts';

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const FINGER = 40;
/** Those in the chat's lines are words of its text. */
const CONTROLS = ':is(button, input, select):not(.log *):visible';

const fromMiddle = ({ x, y }: Point): Point => ({ x: UPRIGHT.width / 2 + x, y: UPRIGHT.height / 2 + y });

/** Rests a finger on the screen until `seen` resolves. */
async function longPress(screen: CDPSession, at: Point, seen: () => Promise<unknown>) {
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
  try {
    await seen();
  } finally {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}

async function expectControlsInReach(page: Page, screen: { width: number; height: number }) {
  const boxes = await page.locator(CONTROLS).evaluateAll((controls) =>
    controls.map((control) => ({
      html: control.outerHTML.slice(0, 120),
      ...control.getBoundingClientRect().toJSON(),
    })),
  );
  const outside = boxes.filter(
    ({ left, top, right, bottom }) => left < 0 || top < 0 || right > screen.width || bottom > screen.height,
  );
  const small = boxes.filter(({ width, height }) => Math.round(Math.min(width, height)) < FINGER);
  const roles = await page.locator('body').ariaSnapshot();
  const nameless = roles.match(/^ *- (button|textbox|combobox|menuitem|tab|dialog)\b(?! ").*/gm);
  expect(boxes.length).toBeGreaterThan(10);
  expect({ outside, small, nameless }).toEqual({ outside: [], small: [], nameless: null });
}

test('a German phone plays by touch', { timeout: 180_000 }, async (context) => {
  const browser = await launchBrowser(context);
  const server = new Muster('start', '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0');
  const page = await browser.newPage({ viewport: UPRIGHT, hasTouch: true, isMobile: true, locale: 'de-DE' });
  const screen = await page.context().newCDPSession(page);
  const witness = new Witness(page);
  const errors: string[] = [];
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(new URL('?renderer=canvas', await server.url()).href);

  await page.getByLabel('Konto').fill('ann');
  await page.getByLabel('Passwort').fill('correct-horse');
  await button(page, 'Konto anlegen').tap();
  await page.getByLabel('Name').fill('7');
  await page.getByRole('radio', { name: 'Veteran' }).tap();
  await button(page, 'Das Reich betreten').tap();
  await page.getByRole('alert').getByText('Ein Name hat 2 bis 12 lateinische Buchstaben').waitFor();
  await page.getByLabel('Name').fill('Ann');
  await button(page, 'Das Reich betreten').tap();
  await page.getByRole('region', { name: 'Minikarte' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  expect(witness.character('Ann').level).toBe(85);

  server.process.stdin.write('place Ann proving-ground\n');
  await page.getByRole('heading', { name: 'Prüffeld' }).waitFor();
  await page.locator('.curtain.lifted').waitFor({ state: 'attached' });
  const start = witness.character('Ann');
  const ground = fromMiddle({ x: 0, y: 96 });
  await page.touchscreen.tap(ground.x, ground.y);
  await expect.poll(() => distance(start, witness.character('Ann')), PATIENCE).toBeGreaterThan(2);

  server.process.stdin.write('spawn bot Tormund intent=rest\nplace Tormund near Ann 4\n');
  const menu = page.getByRole('menu', { name: 'Tormund' });
  // Either may still be walking, so the press is tried until it lands.
  await vi.waitFor(
    () => longPress(screen, fromMiddle(witness.pixelsBetween('Ann', 'Tormund')), () => menu.waitFor({ timeout: 1500 })),
    PATIENCE,
  );
  await expectControlsInReach(page, UPRIGHT);
  await menu.getByRole('menuitem', { name: 'Winken' }).tap();
  await chatLine(page, 'Ann winkt Tormund.').waitFor();

  await button(page, /^Menü$/).tap();
  await expectControlsInReach(page, UPRIGHT);
  await button(page, 'Taschen und Ausrüstung').tap();
  const bags = page.getByRole('dialog', { name: 'Taschen und Ausrüstung' });
  const worn = bags.locator('.outfit button');
  const [pieces, box] = [await worn.count(), await worn.first().boundingBox()];
  if (!box) throw new Error('Nothing is worn.');
  await longPress(screen, { x: box.x + FINGER / 2, y: box.y + FINGER / 2 }, () =>
    page.getByRole('tooltip').getByText('Das trägst du').waitFor(),
  );
  await expectControlsInReach(page, UPRIGHT);
  await page.setViewportSize(SIDEWAYS);
  await expectControlsInReach(page, SIDEWAYS);
  expect(await worn.count()).toBe(pieces);
  await button(bags, 'Schließen').tap();
  await bags.waitFor({ state: 'detached' });

  // A window that a key opens takes the focus, and the language changes on the spot.
  await page.keyboard.press('h');
  for (const key of ['Tab', 'Tab', 'ArrowUp']) await page.keyboard.press(key);
  await page.getByRole('dialog', { name: 'Help' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
  expect(errors).toEqual([]);
});
